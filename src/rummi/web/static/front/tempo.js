/** The choice between playing together now, and a move every day or three. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @import {Rules} from "../host/answers.js" */

const DAY = 86_400;
/** As in the service's clock. */
const SLOW_TURN = 3600;

/** @param {Rules} rules Every switch of the clock. */
export function isSlow({ clock, turn_seconds, bank_seconds, delay_seconds }) {
  if (clock === "bank") return Number(bank_seconds) + Number(delay_seconds) >= SLOW_TURN;
  return clock === "turn" && Number(turn_seconds) >= SLOW_TURN;
}

/**
 * None is picked for a slow clock of another length.
 * @param {Rules} rules Every switch of the clock.
 * @param {(clock: Rules) => void} onChange Given the changes to the preset's clock.
 */
export function tempoPicks(rules, onChange) {
  /** @type {(label: string, days: number) => HTMLElement} */
  const pick = (label, days) => {
    const clock = days ? { clock: "turn", turn_seconds: days * DAY } : {};
    const checked = days
      ? rules.clock === "turn" && rules.turn_seconds === days * DAY
      : !isSlow(rules);
    const input = h("input", {
      type: "radio",
      name: "tempo",
      checked,
      "data-key": label,
      onchange: () => onChange(clock),
    });
    return h("label", { class: "pick" }, input, h("b", {}, label));
  };
  return h(
    "div",
    { class: "picks tempo", role: "radiogroup", "aria-label": t("When you play") },
    pick(t("Live"), 0),
    pick(t("A move a day"), 1),
    pick(t("A move in three days"), 3),
  );
}
