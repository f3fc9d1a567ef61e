/** The running total of a player's opening. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @import {Board} from "./board.js" */

/**
 * What the sets from the rack alone are worth, counting those that have since been added to.
 * @param {Board["turn"]} turn
 */
export function openingValue({ sets }) {
  let total = 0;
  for (const { reading, own } of sets) {
    if (!reading) continue;
    /** @type {number[][]} */
    const stretches = [[]];
    reading.numbers.forEach((number, place) => {
      if (own[reading.order[place]]) stretches[stretches.length - 1].push(number);
      else if (reading.kind === "run") stretches.push([]);
    });
    for (const number of stretches.filter((stretch) => stretch.length >= 3).flat()) total += number;
  }
  return total;
}

/** @param {number} value @param {number} needed */
export function openingMeter(value, needed) {
  const bar = h("span", { class: "board-meter-bar" });
  bar.style.setProperty("--filled", String(Math.min(1, value / needed)));
  const text = t("Opening: {value} of {needed}", { value, needed });
  return h("span", { class: value >= needed ? "board-meter reached" : "board-meter" }, text, bar);
}
