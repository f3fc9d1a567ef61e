/** The steps of a player's turn. Buttons, piles and keys all lead here. The server judges. */

import { parseTiles } from "../../board/model/faces.js";
import { t } from "../../site/i18n.js";
import { oldSetsFirst, ownValue } from "./melds.js";

/** @import {Joined} from "./types.js" */
/** @import {Variant} from "./table.js" */

export class Turn {
  /** The trump lies on the rack, which the server learns only with the move that goes out. */
  holdsTrump;
  /** The winning discard that a second press will throw away. @type {string | null} */
  #warned = null;
  #joined;
  #board;
  #onTrumpMoved;

  /** @param {Joined} joined @param {Variant} variant @param {() => void} onTrumpMoved */
  constructor(joined, variant, onTrumpMoved) {
    const { draft, view } = joined.update;
    this.#joined = joined;
    this.#board = joined.board;
    this.#onTrumpMoved = onTrumpMoved;
    this.variant = variant;
    this.holdsTrump = Boolean(draft?.trump) && !view.must_discard;
  }

  get update() {
    return this.#joined.update;
  }

  /** Forgets what belonged to the step before. */
  nextStep() {
    this.holdsTrump = false;
    this.#warned = null;
  }

  /** What the player is asked to do now. @returns {"take" | "discard" | null} */
  get step() {
    if (!this.update.canMove) return null;
    return this.update.view.must_discard || this.holdsTrump ? "discard" : "take";
  }

  /** Where hands are declared, the trump can complete nothing else. */
  get mayMeld() {
    const { melds, declares } = this.variant;
    return (
      melds && this.step === "discard" && !this.#joined.waiting && !(declares && this.holdsTrump)
    );
  }

  get opened() {
    const { view, seat } = this.update;
    return seat !== null && Boolean(view.opened?.[seat]);
  }

  get mayDeclare() {
    return this.variant.declares && this.step === "discard" && !this.opened;
  }

  get mayTakeTrump() {
    const allowed =
      this.update.rules.trump === "to-go-out" && !(this.variant.declares && this.opened);
    return allowed && this.step === "take";
  }

  /** The discards that leave a winning hand, the best first. */
  get winningDiscards() {
    return parseTiles(this.update.view.winning_discards ?? "");
  }

  /** The tiles picked, or the last one on the rack. */
  get picked() {
    const { selected, rack } = this.#board.turn;
    return parseTiles(selected || (rack.includes(" ") ? "" : rack));
  }

  draw() {
    if (this.#expect("take")) this.#joined.send({ do: "draw" });
  }

  take() {
    if (this.#expect("take")) this.#joined.send({ do: "take" });
  }

  /** Takes the trump, or puts it back. */
  moveTrump() {
    if (this.#joined.waiting || (!this.holdsTrump && !this.#expect("take"))) return;
    if (!this.holdsTrump && !this.mayTakeTrump) {
      return this.#board.refuse(t("You cannot take the trump in this round."));
    }
    this.holdsTrump = !this.holdsTrump;
    this.#onTrumpMoved();
  }

  discard(tiles = this.picked) {
    if (this.holdsTrump && this.mayDeclare) return this.declare(tiles);
    const tile = this.#theDiscard(tiles);
    if (!tile) return;
    const { turn } = this.#board;
    if (!turn.touched && this.winningDiscards.includes(tile) && this.#warned !== tile) {
      this.#warned = tile;
      return this.#board.advise(t("That hand wins: press Declare. Or discard again to play on."));
    }
    const table = turn.touched ? oldSetsFirst(this.update.view.table, turn) : undefined;
    this.#joined.send({ do: "discard", tile, table, trump: this.holdsTrump });
  }

  /** With no tile picked, it is the best one to win with that goes. */
  declare(tiles = this.picked) {
    const tile = this.#theDiscard(tiles.length === 1 ? tiles : this.winningDiscards.slice(0, 1));
    if (tile) this.#joined.send({ do: "declare", tile, trump: this.holdsTrump });
  }

  showTwin() {
    this.#joined.send({ do: "show" });
  }

  shareDraft() {
    const { turn } = this.#board;
    const begun = turn.touched || this.holdsTrump;
    const draft = begun ? { table: turn.table, trump: this.holdsTrump } : null;
    this.#joined.shareDraft(draft, this.opened ? 0 : ownValue(turn));
  }

  whyNoMelding() {
    if (!this.variant.melds) return t("In Okey nothing is melded.");
    if (this.holdsTrump) return t("The trump may only complete a Hand.");
    return this.#whyNot("discard");
  }

  /** @param {string[]} tiles */
  #theDiscard(tiles) {
    if (!this.#expect("discard")) return null;
    if (tiles.length === 1) return tiles[0];
    this.#board.refuse(t("Pick the one tile to discard."));
    return null;
  }

  /** Says why not, if it is not the time for a step. @param {"take" | "discard"} step */
  #expect(step) {
    const reason = this.#whyNot(step);
    if (reason) this.#board.refuse(reason);
    return !reason;
  }

  /** @param {"take" | "discard"} step */
  #whyNot(step) {
    if (this.step === step) return undefined;
    if (this.step === "take") return t("Take a tile first.");
    if (this.step === "discard") return t("You have your tile for this turn. Now discard one.");
    if (this.update.toMove === null) return t("The round is over.");
    return this.update.paused ? t("Paused") : t("It is not your turn.");
  }
}
