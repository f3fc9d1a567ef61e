/** The steps of a player's turn. Buttons, piles and keys all lead here. The server judges. */

import { parseTiles } from "../../board/model/faces.js";
import { t } from "../../site/i18n.js";
import { oldSetsFirst, ownValue } from "./melds.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Shell, Update} from "../surface.js" */
/** @import {Variant} from "./table.js" */

export class Turn {
  /** The trump lies on the rack, which the server learns only with the move that goes out. */
  holdsTrump;
  /** A move is on its way to the server. */
  #waiting = false;
  /** The winning discard that a second press will throw away. @type {string | null} */
  #warned = null;
  /** The draft that the server has, as JSON. */
  #shared;
  #board;
  #shell;
  #page;

  /**
   * @param {Board} board @param {Shell} shell @param {Variant} variant @param {Update} update
   * @param {{refresh: () => void, trumpMoved: () => void}} page
   */
  constructor(board, shell, variant, update, page) {
    this.#board = board;
    this.#shell = shell;
    this.#page = page;
    this.variant = variant;
    this.update = update;
    this.#shared = JSON.stringify(update.draft ?? null);
    this.holdsTrump = Boolean(update.draft?.trump) && !update.view.must_discard;
  }

  /** @param {Update} update */
  follow(update) {
    if (update.step !== this.update.step) {
      this.holdsTrump = false;
      this.#warned = null;
      this.#shared = "null";
    }
    this.update = update;
  }

  /** What the player is asked to do now. @returns {"take" | "discard" | null} */
  get step() {
    if (!this.update.canMove) return null;
    return this.update.view.must_discard || this.holdsTrump ? "discard" : "take";
  }

  /** Where hands are declared, the trump can complete nothing else. */
  get mayMeld() {
    const { melds, declares } = this.variant;
    return melds && this.step === "discard" && !this.#waiting && !(declares && this.holdsTrump);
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
    if (this.#expect("take")) this.#send({ do: "draw" });
  }

  take() {
    if (this.#expect("take")) this.#send({ do: "take" });
  }

  /** Takes the trump, or puts it back. */
  moveTrump() {
    if (this.#waiting || (!this.holdsTrump && !this.#expect("take"))) return;
    if (!this.holdsTrump && !this.mayTakeTrump) {
      return this.#board.refuse(t("You cannot take the trump in this round."));
    }
    this.holdsTrump = !this.holdsTrump;
    this.#page.trumpMoved();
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
    this.#send({ do: "discard", tile, table, trump: this.holdsTrump });
  }

  /** With no tile picked, it is the best one to win with that goes. */
  declare(tiles = this.picked) {
    const tile = this.#theDiscard(tiles.length === 1 ? tiles : this.winningDiscards.slice(0, 1));
    if (tile) this.#send({ do: "declare", tile, trump: this.holdsTrump });
  }

  showTwin() {
    this.#send({ do: "show" });
  }

  shareDraft() {
    const { turn } = this.#board;
    const begun = turn.touched || this.holdsTrump;
    const draft = begun ? { table: turn.table, trump: this.holdsTrump } : null;
    if (JSON.stringify(draft) === this.#shared) return;
    this.#shared = JSON.stringify(draft);
    this.#shell.draft(draft);
    const opening = { value: ownValue(turn), needed: this.update.rules.opening_value };
    if (!this.opened && opening.value && opening.needed) {
      this.#shell.announce(t("Opening: {value} of {needed}", opening));
    }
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

  /** @param {object} move */
  async #send(move) {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#page.refresh();
    const refusal = await this.#shell.move(move);
    this.#waiting = false;
    this.#page.refresh();
    if (refusal) this.#board.refuse(refusal.reason, refusal.tiles.join(" "));
  }
}
