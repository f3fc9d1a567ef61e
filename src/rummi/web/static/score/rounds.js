/** The table of rounds, as on paper. */

import { firstSeats, teamOf } from "../setup/teams.js";
import { h, icon } from "../site/dom.js";
import { signed, t } from "../site/i18n.js";
import { shortNames } from "../site/short-names.js";

/** @import {Scored} from "../host/answers.js" */

/** A score as text. Penalties, and points that are counted down, are no gain and have no plus. @param {Scored} scored @param {number} score */
export const scoreText = ({ lowest_wins, sheet }, score) =>
  signed(score, lowest_wins || Boolean(sheet.rules.starting_points));

/** Each player, or each pair of partners, with the seat that holds its scores. @param {Scored} scored */
export const sides = ({ sheet: { rules, players } }) =>
  firstSeats(rules, players.length).map((seat) => {
    const seats = teamOf(rules, seat);
    return { seat, seats, name: seats.map((each) => players[each]).join(" & ") };
  });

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
  const { outcomes, standing } = scored;
  const columns = sides(scored);
  /** @param {(typeof outcomes)[number]} outcome @param {number} index */
  function row({ scores, winner }, index) {
    const number = index + 1;
    const label = t("Correct round {number}", { number });
    const attributes = { type: "button", "aria-label": label, "data-key": `round-${number}` };
    const head = onCorrect ? h("button", attributes, number, icon("pencil")) : number;
    const cells = columns.map(({ seat, seats }) =>
      h(
        "td",
        {},
        h(seats.includes(winner ?? -1) ? "b" : "span", {}, scoreText(scored, scores[seat])),
      ),
    );
    const onclick = onCorrect && (() => onCorrect(index));
    return h(
      "tr",
      { class: onclick && "correctable", onclick },
      h("th", { scope: "row" }, head),
      cells,
    );
  }

  const names = headings(columns.map(({ name }) => name));
  const totals = columns.map(({ seat }) => h("td", {}, scoreText(scored, standing.totals[seat])));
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
