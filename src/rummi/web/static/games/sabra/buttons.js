/** Everything around the board that a seated player has: prompt, Draw, Done, hints, a new deal. */

import { addControls, controlButton, enable } from "../../board/controls.js";
import { tileElement } from "../../board/tile.js";
import { fill, h } from "../../site/dom.js";
import { t, tc, tn } from "../../site/i18n.js";
import { Hints } from "./hints.js";
import { assess, promptFor } from "./prompt.js";

/** @import {Joined, Shell} from "./types.js" */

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
  /** @type {number | undefined} */
  #step;
  #drawLabel = h("span");
  #board;
  #joined;
  #controls;
  #hints;
  #draw;
  #done;
  #redeal;

  /** @param {Joined} joined @param {Shell} shell @param {HTMLElement} pool */
  constructor(joined, shell, pool) {
    const { board } = joined;
    this.#board = board;
    this.#joined = joined;
    this.#controls = addControls(board, { onTyped: () => this.#endTurn() });
    this.#hints = new Hints(board, shell);
    this.#draw = controlButton(
      { name: "draw", label: t("Draw"), key: "D", kind: "action", face: [this.#drawLabel, pool] },
      () => this.#drawTile(),
    );
    this.#done = controlButton(
      { name: "done", label: tc("ends the turn", "Done"), key: "E", kind: "action" },
      () => this.#endTurn(),
    );
    this.#redeal = h(
      "button",
      { class: "button on-felt sabra-redeal", onclick: () => joined.send({ do: "redeal" }) },
      t("Three pairs: ask for a new deal"),
    );
    board.guard(this.#draw);
    board.guard(this.#done);
    this.#controls.actions.append(this.#draw, this.#done);
    this.#controls.history.prepend(this.#hints.button);
    board.aside.append(this.#redeal);
  }

  refresh() {
    const { update } = this.#joined;
    const { view } = update;
    const { turn } = this.#board;
    if (update.step !== this.#step) this.#hints.newTurn();
    this.#step = update.step;
    const complete = update.canMove && assess(update, turn).complete;
    const standing = this.#joined.standing(complete ? { table: turn.table } : null);
    if (standing !== "awaited") {
      this.#controls.say(...promptFor(update, turn, standing));
      this.#done.classList.toggle("primary", turn.mayPlay && standing === "legal");
    }
    this.#hints.offer(update.hints, turn.mayPlay);
    this.#drawLabel.textContent = view.pool_size ? t("Draw") : t("Pass");
    enable(this.#draw, turn.mayPlay);
    enable(this.#done, turn.mayPlay && turn.touched);
    this.#draw.classList.toggle("primary", turn.mayPlay && !turn.laid);
    this.#draw.hidden = view.pool_size === null;
    this.#redeal.hidden = !(turn.mayPlay && view.may_redeal);
  }

  #drawTile() {
    const warning = t("That takes back the tiles that you laid. Press again if you mean it.");
    if (!this.#board.turn.laid || this.#board.confirm("draw", warning)) {
      this.#joined.send({ do: "draw" });
    }
  }

  /** Where a mistake costs tiles, the move waits for its verdict, even through an outage. */
  async #endTurn() {
    const { table } = this.#board.turn;
    if (this.#joined.update.rules.illegal_table === "penalty") {
      const verdict = await this.#joined.verdict({ table });
      if (!verdict) return;
      const { reason, tiles, penalty = null } = verdict.objection ?? {};
      const warning = penalty !== null && `${reason}\n${penaltyWarning(penalty)}`;
      if (warning && !this.#board.confirm("done", warning, tiles)) return;
    }
    this.#joined.send({ do: "play", table });
  }
}

/** @param {number} tiles */
function penaltyWarning(tiles) {
  if (!tiles) return t("Press Done again to take this turn back and lose it.");
  return tn(
    "Press Done again to take this turn back and draw {n} penalty tile.",
    "Press Done again to take this turn back and draw {n} penalty tiles.",
    tiles,
  );
}
