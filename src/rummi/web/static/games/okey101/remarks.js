/** What a player's place says: their opening and penalties or, at mine, the running total. */

import { h } from "../../site/dom.js";
import { t, tn } from "../../site/i18n.js";

/** @import {Turn} from "../discard/turn.js" */
/** @import {Turn101} from "./turn.js" */

/** A few characters to see, and a sentence for a pointer or a screen reader. @param {string} look @param {string} short @param {string} title */
const badge = (look, short, title) =>
  h("span", { class: look, role: "img", "aria-label": title, title }, short);

/** @param {string} label @param {{laid: number, size: number, needed: number}} count */
function meter(label, { laid, size, needed }) {
  const value = laid + size;
  const element = h(
    "span",
    { class: value >= needed ? "table-meter reached" : "table-meter" },
    label,
    " ",
    h("b", {}, value),
    `/${needed}`,
  );
  element.style.setProperty("--filled", String(Math.min(1, value / needed)));
  return element;
}

/** @param {Turn} general @param {number} seat */
export function remarksOn(general, seat) {
  const turn = /** @type {Turn101} */ (general);
  const [opening, points] = [turn.view.openings[seat], turn.view.penalties[seat]];
  const { size = 0, kind } = opening ?? {};
  const counts = seat === turn.update.seat && !opening && turn.update.toMove !== null;
  return [
    kind === "sets" &&
      badge("table-opening", `✓${size}`, t("Opened with sets worth {value}", { value: size })),
    kind === "pairs" &&
      badge(
        "table-opening pairs",
        `${size}×2`,
        tn("Opened with {n} pair", "Opened with {n} pairs", size),
      ),
    points > 0 &&
      badge("table-penalty", `+${points}`, t("Discard penalties: {points}", { points })),
    counts &&
      h(
        "span",
        { class: "table-meters" },
        meter(t("Sets"), turn.tally.sets),
        meter(t("Pairs"), turn.tally.pairs),
      ),
  ];
}
