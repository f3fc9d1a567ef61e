/** Okey 101's own buttons and prompts. */

import { controlButton } from "../../board/controls.js";
import { tileName } from "../../board/words.js";
import { t, tn } from "../../site/i18n.js";
import { Buttons, offerButton } from "../discard/buttons.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Prompt} from "../discard/prompt.js" */
/** @import {Turn} from "../discard/turn.js" */
/** @import {Standing} from "../joined-board.js" */
/** @import {Turn101} from "./turn.js" */

export class Buttons101 extends Buttons {
  #turn;
  #open;
  #add;

  /** @param {Board} board @param {Turn} turn @param {HTMLElement} ownPile */
  constructor(board, turn, ownPile) {
    super(board, turn, ownPile);
    this.#turn = /** @type {Turn101} */ (turn);
    const looks = { key: "O", kind: "action" };
    this.#open = controlButton({ name: "open", label: t("Open"), ...looks }, () =>
      this.#turn.open(),
    );
    this.#add = controlButton({ name: "add", label: t("Add"), ...looks }, () => this.#turn.add());
    this.actions.prepend(this.#open, this.#add);
  }

  /** @param {Standing} standing @returns {Prompt} */
  prompt(standing) {
    const { step, owed, isInvited, opened, isShort, opening, board } = this.#turn;
    const usual = super.prompt(standing);
    if (step === "take") {
      return [usual[0], isInvited ? t("You can meld the discard") : t("From the stock")];
    }
    if (owed)
      return [t("Meld the {tile} now", { tile: tileName(owed) }), t("Or put it back, and draw")];
    // The running total is at the player's place, so the prompt needs no meter.
    if (opened || !(usual[1] instanceof Node)) return usual;
    if (opening) return [t("You can open"), t("Or discard, and wait")];
    if (!isShort) return [usual[0], t("That is an opening")];
    if (board.turn.touched) return [t("That is no opening yet"), t("Change it, or undo")];
    return [t("Discard a tile"), t("You cannot open yet")];
  }

  /** @param {Standing} standing @param {boolean} mayEnd */
  refresh(standing, mayEnd) {
    const turn = this.#turn;
    const { mayMeld, isShort, board, picked } = turn;
    const count = mayMeld && !isShort ? turn.adding.count : 0;
    this.#add.textContent = tn("Add {n}", "Add {n}", count);
    offerButton(this.#open, Boolean(turn.opening), true, picked.length !== 1);
    offerButton(this.#add, count > 0, true, picked.length !== 1);
    board.fitting = turn.update.toMove === null ? [] : turn.fitting;
    super.refresh(standing, mayEnd);
  }
}
