/** How a match went, and a rating, in words. */

import { h } from "../site/dom.js";
import { isolated, signed, t } from "../site/i18n.js";

/** @import {mine} from "../host/wire.js" */

/** "Won 3–0", by rounds. A match that the points decided against the rounds has no such score. @param {mine.Outcome} outcome */
export function outcomeWords({ ending, rounds_won: won, rounds_lost: lost }) {
  const words = { won: t("Won"), lost: t("Lost"), drawn: t("Drawn"), left: t("Left early") };
  const agrees = { won: won > lost, lost: won < lost, drawn: false, left: false }[ending];
  const tally = isolated(`${won}–${lost}`);
  return agrees && won + lost > 1 ? `${words[ending]} ${tally}` : words[ending];
}

/** @param {mine.RatingInfo} rating */
export const ratingWords = ({ value, margin }) => isolated(`${value}\u00a0±\u00a0${margin}`);

/** Null where nothing has changed that could be named. @param {mine.RatingChange | null} rating */
export function ratingChange(rating) {
  if (typeof rating?.change !== "number") return null;
  const label = h("span", { class: "visually-hidden" }, `${t("Rating")} `);
  const look = rating.change < 0 ? "badge fall" : "badge";
  return h("span", { class: look }, label, rating.change ? signed(rating.change) : isolated("±0"));
}
