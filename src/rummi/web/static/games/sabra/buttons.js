/** Everything around the board that a seated player has: prompt, Draw, Done, hints, a new deal. */

import { addControls, controlButton, enable } from "../../board/controls.js";
import { tileElement } from "../../board/tile.js";
import { fill, h } from "../../site/dom.js";
import { t, tn } from "../../site/i18n.js";
import { Hints } from "./hints.js";
import { assess, promptFor } from "./prompt.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Move, Shell, Update} from "./types.js" */

/** Shows how many tiles are left to draw. @param {HTMLElement} element @param {number | null} size */
export function showPool(element, size) {
  element.hidden = size === null;
  element.setAttribute("role", "img");
  element.setAttribute(
    "aria-label",
    tn("{n} tile in the pool", "{n} tiles in the pool", size ?? 0),
  );
  fill(element, tileElement("?"), h("span", {}, size));
}

export class Buttons {
  /** The costly move that a second press will make. @type {string | null} */
  #warned = null;
  /** @type {Update | undefined} */
  #update;
  #drawLabel = h("span");
  #board;
  #send;
  #controls;
  #hints;
  #draw;
  #done;
  #redeal;

  /** @param {Board} board @param {Shell} shell @param {HTMLElement} pool @param {(move: Move) => void} send */
  constructor(board, shell, pool, send) {
    this.#board = board;
    this.#send = send;
    this.#controls = addControls(board, { onTyped: () => this.#endTurn() });
    this.#hints = new Hints(board, shell);
    this.#draw = controlButton(
      { name: "draw", label: t("Draw"), key: "D", kind: "action", face: [this.#drawLabel, pool] },
      () => this.#drawTile(),
    );
    this.#done = controlButton({ name: "done", label: t("Done"), key: "E", kind: "action" }, () =>
      this.#endTurn(),
    );
    this.#redeal = h(
      "button",
      { class: "button on-felt sabra-redeal", onclick: () => send({ do: "redeal" }) },
      t("Three pairs: ask for a new deal"),
    );
    this.#controls.actions.append(this.#draw, this.#done);
    this.#controls.history.prepend(this.#hints.button);
    board.aside.append(this.#redeal);
  }

  /** @param {Update} update */
  refresh(update) {
    const { view } = update;
    const { turn } = this.#board;
    if (update.step !== this.#update?.step) this.#hints.newTurn();
    this.#update = update;
    this.#warn(null);
    this.#controls.say(...promptFor(update, turn));
    this.#hints.offer(update.hints, turn.mayPlay);
    this.#drawLabel.textContent = view.pool_size ? t("Draw") : t("Pass");
    enable(this.#draw, turn.mayPlay);
    enable(this.#done, turn.mayPlay && turn.touched);
    this.#draw.classList.toggle("primary", turn.mayPlay && !turn.laid);
    this.#done.classList.toggle("primary", turn.mayPlay && assess(update, turn).ready);
    this.#draw.hidden = view.pool_size === null;
    this.#redeal.hidden = !(turn.mayPlay && view.may_redeal);
  }

  #drawTile() {
    const warning = t("That takes back the tiles that you laid. Press again if you mean it.");
    if (!this.#board.turn.laid || this.#confirmed("draw", warning)) this.#send({ do: "draw" });
  }

  #endTurn() {
    const update = this.#update;
    const { turn } = this.#board;
    if (!update) return;
    const risky = update.rules.illegal_table === "penalty" && !assess(update, turn).ready;
    const warning = tn(
      "This turn is not legal. Press Done again to take it back and draw {n} penalty tile.",
      "This turn is not legal. Press Done again to take it back and draw {n} penalty tiles.",
      Math.max(1, update.rules.penalty_tiles),
    );
    if (!risky || this.#confirmed("done", warning)) this.#send({ do: "play", table: turn.table });
  }

  /** @param {string} move @param {string} warning shown at the first press */
  #confirmed(move, warning) {
    if (this.#warned === move) return true;
    this.#warn(move);
    this.#board.advise(warning);
    return false;
  }

  /** A new meaning keeps a double tap from confirming its own warning. @param {string | null} move */
  #warn(move) {
    this.#warned = move;
    this.#draw.dataset.meaning = move === "draw" ? "confirm" : "";
    this.#done.dataset.meaning = move === "done" ? "confirm" : "";
  }
}
