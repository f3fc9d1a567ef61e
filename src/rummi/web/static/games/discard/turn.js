/** The steps of a player's turn. Buttons, piles and keys all lead here. The server judges. */

import { parseTiles } from "../../board/model/faces.js";
import { t } from "../../site/i18n.js";
import { oldSetsFirst, ownValue } from "./melds.js";

/** @import {Joined} from "./types.js" */
/** @import {Variant} from "./table.js" */

export class Turn {
  /** The trump lies on the rack, which the server learns only with the move that goes out. */
  holdsTrump;
  #onTrumpMoved;

  /** @param {Joined} joined @param {Variant} variant @param {() => void} onTrumpMoved */
  constructor(joined, variant, onTrumpMoved) {
    const { draft, view } = joined.update;
    this.joined = joined;
    this.board = joined.board;
    this.#onTrumpMoved = onTrumpMoved;
    this.variant = variant;
    this.holdsTrump = Boolean(draft?.trump) && !view.must_discard;
  }

  get update() {
    return this.joined.update;
  }

  get setRules() {
    return this.variant.setRules(this.update.view);
  }

  /** The table of the half-made turn, as a move states it. */
  get table() {
    return oldSetsFirst(this.update.view.table, this.board.turn, this.setRules);
  }

  /** What the sets of this turn are worth as an opening; 0 for a player who has opened. */
  get openingValue() {
    return this.opened ? 0 : ownValue(this.board.turn, this.setRules);
  }

  /** Whether the turn so far is short of the opening that it needs. */
  get isShort() {
    return !this.opened && this.openingValue < this.update.rules.opening_value;
  }

  /** Whether the discard on offer is worth pointing out. */
  get isInvited() {
    return this.step === "take" && this.update.view.may_take;
  }

  /** Whether taking the discard is plainly better than drawing. */
  get shouldTake() {
    return this.isInvited && !this.update.view.stock_size;
  }

  /** False while a taken tile must first be melded or put back. */
  get mayDiscard() {
    return true;
  }

  /** Forgets what belonged to the step before. */
  nextStep() {
    this.holdsTrump = false;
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
      melds && this.step === "discard" && !this.joined.waiting && !(declares && this.holdsTrump)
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
    const { winning_discards, trump_discards } = this.update.view;
    return parseTiles((this.holdsTrump ? trump_discards : winning_discards) ?? "");
  }

  /** The hand wins, and a discard would only play on. */
  get wouldWasteWin() {
    const { rack, sets } = this.board.turn;
    const melded = parseTiles(rack).length === 1 && sets.every(({ reading }) => reading);
    return this.winningDiscards.length > 0 && !melded;
  }

  /** The trump wins, or the last discard does where the stock is empty. */
  get winOnOffer() {
    const { trump_discards, may_take, stock_size } = this.update.view;
    return this.step === "take" && (Boolean(trump_discards) || (may_take && !stock_size));
  }

  /** The half-made turn, if the browser can see no reason why a discard should not end it. */
  get completeDraft() {
    const { turn } = this.board;
    const { canMove } = this.update;
    const left = parseTiles(turn.rack).length;
    if (!canMove || !turn.touched || !left || turn.sets.some(({ reading }) => !reading))
      return null;
    if (left > 1 && (this.isShort || this.holdsTrump)) return null;
    return { table: this.table, trump: this.holdsTrump };
  }

  /** The tiles picked, or the one that a warning is about, or the last one on the rack. */
  get picked() {
    const { selected, rack, warning } = this.board.turn;
    const warned = warning?.startsWith("discard ") && warning.slice("discard ".length);
    return parseTiles(selected || warned || (rack.includes(" ") ? "" : rack));
  }

  /** Only the button can confirm, since a double tap on the felt is two presses. @param {"button" | "stock"} by */
  draw(by) {
    if (!this.#expect("take")) return;
    if (this.winOnOffer) {
      const warning = t(
        "You could win with the tile on offer. To do without it, press {button} now.",
        {
          button: this.update.view.stock_size ? t("Draw") : t("Pass"),
        },
      );
      if (!this.board.confirm("draw", warning) || by === "stock") return;
    }
    this.joined.send({ do: "draw" });
  }

  take() {
    if (this.#expect("take")) this.joined.send({ do: "take" });
  }

  putBack() {
    this.moveTrump();
  }

  /** Takes the trump, or puts it back. */
  moveTrump() {
    if (this.joined.waiting || (!this.holdsTrump && !this.#expect("take"))) return;
    if (!this.holdsTrump && !this.mayTakeTrump) {
      return this.board.refuse(t("You cannot take the trump in this round."));
    }
    this.holdsTrump = !this.holdsTrump;
    this.#onTrumpMoved();
  }

  discard(tiles = this.picked) {
    if (this.holdsTrump && this.mayDeclare) return this.declare(tiles);
    const tile = this.#theDiscard(tiles);
    if (!tile) return;
    const warning = this.warningFor(tile);
    if (warning && !this.board.confirm(`discard ${tile}`, warning, this.wouldWasteWin ? "" : tile))
      return;
    const table = this.board.turn.touched ? this.table : undefined;
    this.joined.send({ do: "discard", tile, table, trump: this.holdsTrump });
  }

  /** Why a discard needs a second press, if it does. @param {string} _tile */
  warningFor(_tile) {
    return this.wouldWasteWin && t("That hand wins: press Declare. Or discard again to play on.");
  }

  /** Unless the one picked tile wins too, it is the best one to win with that goes. */
  declare(tiles = this.picked) {
    const winning = this.winningDiscards;
    const chosen = !winning.length || (tiles.length === 1 && winning.includes(tiles[0]));
    const tile = this.#theDiscard(chosen ? tiles : winning.slice(0, 1));
    if (tile) this.joined.send({ do: "declare", tile, trump: this.holdsTrump });
  }

  showTwin() {
    this.joined.send({ do: "show" });
  }

  shareDraft() {
    const { turn } = this.board;
    const begun = turn.touched || this.holdsTrump;
    const draft = begun ? { table: turn.table, trump: this.holdsTrump } : null;
    this.joined.shareDraft(draft, this.openingValue);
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
    this.board.refuse(t("Pick the one tile to discard."));
    return null;
  }

  /** Says why not, if it is not the time for a step. @param {"take" | "discard"} step */
  #expect(step) {
    const reason = this.#whyNot(step);
    if (reason) this.board.refuse(reason);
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
