/** The hint button: first whether a play exists, then which tile, then the steps. */

import { controlButton, enable } from "../../board/controls.js";
import { illustrated } from "../../board/tile.js";
import { fill, h, icon, iconButton } from "../../site/dom.js";
import { t } from "../../site/i18n.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Shell} from "./types.js" */

/** @typedef {import("../../host/wire.js").hints.WrittenHint} Hint */

export class Hints {
  button = controlButton({ name: "hint", label: t("Hint"), key: "H", face: [icon("bulb")] }, () =>
    this.#ask(),
  );
  /** The hints had in this turn. @type {Hint[]} */
  #given = [];
  #waiting = false;
  #card = h("section", {
    class: "sabra-steps",
    "aria-label": t("Hint"),
    tabindex: 0,
    hidden: true,
  });
  #board;
  #shell;

  /** @param {Board} board @param {Shell} shell */
  constructor(board, shell) {
    this.#board = board;
    this.#shell = shell;
    board.aside.append(this.#card);
  }

  /** @param {boolean} shown */
  #showCard(shown) {
    this.#card.hidden = !shown;
    this.#board.element.classList.toggle("with-steps", shown);
  }

  newTurn() {
    this.#given = [];
    this.#showCard(false);
  }

  /** @param {boolean} allowed in this room @param {boolean} now */
  offer(allowed, now) {
    this.button.hidden = !allowed;
    enable(this.button, now);
  }

  async #ask() {
    if (this.#waiting) return;
    const given = this.#given;
    const level = given.length;
    if (given.at(-1)?.more !== false) {
      this.#waiting = true;
      const answer = await this.#shell.hint(level + 1).finally(() => {
        this.#waiting = false;
      });
      if (!answer || given !== this.#given) return;
      given[level] = answer;
    }
    const hint = given[given.length - 1];
    this.#board.advise(hint.steps?.length ? "" : hint.text, hint.tiles);
    if (hint.steps?.length) this.#showSteps(hint);
  }

  /** @param {Hint} hint */
  #showSteps({ text, steps, table }) {
    const close = () => {
      this.#showCard(false);
      this.button.focus();
    };
    const layOut = () => {
      close();
      if (table) this.#board.arrange(table);
    };
    fill(
      this.#card,
      h(
        "ol",
        {},
        steps.map((step) => h("li", {}, illustrated(step))),
      ),
      h(
        "div",
        {},
        iconButton("close", t("Close"), { onclick: close }),
        table && h("button", { class: "button gold", onclick: layOut }, t("Show me")),
      ),
    );
    this.#showCard(true);
    this.#shell.announce([text, ...steps].join(" "));
  }
}
