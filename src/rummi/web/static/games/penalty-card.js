/** Says at the foot of the felt what a timeout or a penalty has cost, and by which rule. */

import { illustrated } from "../board/tile.js";
import { fill, h, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @import {Board} from "../board/board.js" */
/** @import {outgoing} from "../host/wire.js" */

export class PenaltyCard {
  #card = h("section", { class: "board-penalty", "aria-label": t("What happened"), hidden: true });
  /** The number of the last log line that was on the card. */
  #latest = -1;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.aside.append(this.#card);
  }

  /**
   * The card stays until it is closed or there are no lines. Returns whether a line is new.
   * @param {outgoing.LogLine[]} lines
   */
  show(lines) {
    const latest = Math.max(-1, ...lines.map(({ number }) => number));
    if (!lines.length) this.#card.hidden = true;
    if (latest <= this.#latest) return false;
    this.#latest = latest;
    const texts = lines.map(({ text }) => text);
    const sentences = [...new Set(texts)].map((text) => {
      const times = texts.filter((each) => each === text).length;
      return h("p", {}, times > 1 && h("b", {}, `${times} × `), illustrated(text));
    });
    const close = () => {
      this.#card.hidden = true;
      this.#board.element.focus({ preventScroll: true });
    };
    fill(
      this.#card,
      h("div", { tabindex: 0 }, sentences),
      iconButton("close", t("Close"), { onclick: close }),
    );
    this.#card.hidden = false;
    return true;
  }
}
