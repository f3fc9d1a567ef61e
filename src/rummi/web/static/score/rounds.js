/** The table of rounds, as on paper. */

import { h, icon } from "../site/dom.js";
import { signed, t } from "../site/i18n.js";
import { shortNames } from "../site/short-names.js";

/** @import {Scored} from "../host/answers.js" */

/** A score as text. Where the lowest total wins it is no gain, and has no plus. @param {Scored} scored @param {number} score */
export const scoreText = (scored, score) =>
  scored.lowest_wins && score > 0 ? String(score) : signed(score);

/** The names as headings, cut so that the columns fit a phone. @param {string[]} players */
function headings(players) {
  const [widest, roundColumn, letter, fewest] = [520, 110, 8, 4];
  const width = (Math.min(innerWidth, widest) - roundColumn) / players.length;
  const short = shortNames(players, Math.max(fewest, Math.floor(width / letter) - 1));
  return players.map((name, seat) =>
    h(
      "th",
      { scope: "col", title: name },
      h("span", { class: "short-name", "aria-hidden": true }, short[seat]),
      h("span", { class: "whole-name visually-hidden" }, name),
    ),
  );
}

/**
 * @param {Scored} scored
 * @param {(index: number) => void} [onCorrect]
 */
export function roundsTable(scored, onCorrect) {
  const { sheet, outcomes, standing } = scored;
  /** @param {(typeof outcomes)[number]} outcome @param {number} index */
  function row({ scores, winner }, index) {
    const number = index + 1;
    const label = t("Correct round {number}", { number });
    const attributes = { type: "button", "aria-label": label, "data-key": `round-${number}` };
    const head = onCorrect ? h("button", attributes, number, icon("pencil")) : number;
    const cells = scores.map((score, seat) =>
      h("td", {}, h(seat === winner ? "b" : "span", {}, scoreText(scored, score))),
    );
    const onclick = onCorrect && (() => onCorrect(index));
    return h(
      "tr",
      { class: onclick && "correctable", onclick },
      h("th", { scope: "row" }, head),
      cells,
    );
  }

  const names = headings(sheet.players);
  const totals = standing.totals.map((total) => h("td", {}, scoreText(scored, total)));
  const table = h(
    "table",
    { class: "data-table round-scores" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("Round")), names)),
    h("tbody", {}, outcomes.map(row)),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("Total")), totals)),
  );
  table.classList.toggle("five-or-more", names.length >= 5);
  const region = { role: "group", tabindex: 0, "aria-label": t("Scores by round") };
  return h("div", { class: "table-scroll", ...region }, table);
}
