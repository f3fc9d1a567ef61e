/** The prompt, and a button for each thing that the player can do in this step of the turn. */

import { addControls, controlButton, enable } from "../../board/controls.js";
import { tileRow } from "../../board/tile.js";
import { fill } from "../../site/dom.js";
import { t } from "../../site/i18n.js";
import { pairsButton } from "./pairs.js";
import { promptFor } from "./prompt.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Standing} from "../joined-board.js" */
/** @import {Turn} from "./turn.js" */

export class Buttons {
  #board;
  #turn;
  #controls;
  #buttons;

  /** @param {Board} board @param {Turn} turn @param {HTMLElement} ownPile */
  constructor(board, turn, ownPile) {
    const { melds, tips, pairsWin } = turn.variant;
    this.#board = board;
    this.#turn = turn;
    this.#controls = addControls(board, {
      table: melds,
      tips: [
        t("Press the stock or the discard on offer to take it, or drag it to your rack."),
        t("Drag a tile to your own pile to discard it, or pick it and press Discard."),
        t("Press a pile to look through the discards."),
        ...tips(),
      ],
    });
    if (pairsWin?.(turn.update.rules)) {
      const { help, history } = this.#controls;
      help.replaceWith(pairsButton(board));
      history.append(help);
    }
    /** @param {string} name @param {string} label @param {string} key @param {() => void} action */
    const button = (name, label, key, action) =>
      controlButton({ name, label, key, kind: "action" }, action);
    // By way of the pile, the board knows which of two twins is the one to leave.
    const discard = () => (board.turn.selected ? ownPile.click() : turn.discard());
    this.#buttons = {
      draw: button("draw", t("Draw"), "D", () => turn.draw("button")),
      take: button("take", t("Take"), "A", () => turn.take()),
      putBack: button("put-back", t("Put back"), "P", () => turn.putBack()),
      declare: button("declare", t("Declare"), "W", () => turn.declare()),
      discard: button("discard", t("Discard"), "E", discard),
      twin: button("twin", t("Show the indicator's twin"), "I", () => turn.showTwin()),
    };
    const { twin, ...actions } = this.#buttons;
    this.#controls.actions.append(...Object.values(actions));
    twin.classList.add("primary", "discard-twin");
    board.shelf.append(twin);
    board.guard(actions.draw);
    board.guard(actions.discard);
  }

  /** The row of buttons, to which a game may add its own. */
  get actions() {
    return this.#controls.actions;
  }

  /** @param {Standing} standing */
  prompt(standing) {
    return promptFor(this.#turn, this.#board.turn, standing);
  }

  /** @param {Standing} standing @param {boolean} mayEnd A discard would be allowed, and would waste no win. */
  refresh(standing, mayEnd) {
    const turn = this.#turn;
    const { step, holdsTrump, mayDeclare, picked, variant } = turn;
    const { view, seat } = turn.update;
    const { draw, take, putBack, declare, discard, twin } = this.#buttons;
    const taking = step !== "discard";
    const offer =
      view.may_take && step
        ? view.piles
            .at(Number(seat) - 1)
            ?.split(" ")
            .at(-1)
        : "";
    const wins = turn.winningDiscards.length > 0;
    const focused = document.activeElement;
    this.#controls.say(...this.prompt(standing));
    this.#controls.prompt.classList.toggle("discard-asked", step !== null);
    draw.textContent = view.stock_size || !step ? t("Draw") : t("Pass");
    fill(take, t("Take"), offer && tileRow(offer));
    offerButton(
      draw,
      taking,
      step === "take",
      step === "take" && !turn.winOnOffer && !turn.shouldTake,
    );
    offerButton(take, taking, Boolean(offer), Boolean(offer) && turn.shouldTake);
    offerButton(putBack, holdsTrump || !turn.mayDiscard, true, variant.declares && !wins);
    offerButton(declare, mayDeclare, true, wins);
    const discards = !taking && !(holdsTrump && variant.declares);
    offerButton(discard, discards && turn.mayDiscard, true, mayEnd && picked.length === 1);
    twin.hidden = !(step && view.may_show);
    if (focused instanceof HTMLElement && focused.hidden) {
      this.#board.element.focus({ preventScroll: true });
    }
  }
}

/** @param {HTMLElement} button @param {boolean} shown @param {boolean} enabled @param {boolean} primary */
export function offerButton(button, shown, enabled, primary) {
  button.hidden = !shown;
  enable(button, enabled);
  button.classList.toggle("primary", primary);
}
