/** The hint button: first whether a play exists, then which tile, then the steps. */

import { controlButton, enable } from "../../board/controls.js";
import { illustrated } from "../../board/tile.js";
import { fill, h, icon, iconButton } from "../../site/dom.js";
import { t } from "../../site/i18n.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Shell} from "./types.js" */

/** @typedef {import("../../host/wire.js").hints.WrittenHint} Hint */

const LEVELS = 3;

export class Hints {
  button = controlButton({ name: "hint", label: t("Hint"), key: "H", face: [icon("bulb")] }, () =>
    this.#ask(),
  );
  /** How many hints were had in this turn, and the advice that came with the first. */
  #turn = { hints: 0, advice: "" };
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
    this.#turn = { hints: 0, advice: "" };
    this.#showCard(false);
  }

  /** @param {boolean} allowed in this room @param {boolean} now */
  offer(allowed, now) {
    this.button.hidden = !allowed;
    enable(this.button, now);
  }

  /** Asks afresh each time, since the answer depends on what has been laid meanwhile. */
  async #ask() {
    if (this.#waiting) return;
    const turn = this.#turn;
    const level = Math.min(turn.hints + 1, LEVELS);
    this.#waiting = true;
    const hint = await this.#shell.hint(level).finally(() => {
      this.#waiting = false;
    });
    if (!hint || turn !== this.#turn) return;
    const hasSteps = hint.steps.length > 0;
    const numbered = t("Hint {level} of 3: {text}", { level, text: hint.text });
    // One that only says that there is no play is the last word, not the first of three.
    if (hint.more || hasSteps) turn.hints = level;
    this.button.dataset.meaning = String(turn.hints); // So that a double tap spends only one.
    turn.advice ||= hint.advice ?? "";
    if (hasSteps) this.#showSteps({ ...hint, text: numbered });
    else this.#showCard(false);
    const said = `${hint.more ? numbered : hint.text} ${hint.advice ?? ""}`.trim();
    this.#board.advise(hasSteps ? "" : said, hint.tiles);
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
        this.#turn.advice && h("li", { class: "sabra-advice" }, this.#turn.advice),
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
