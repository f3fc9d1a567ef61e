/** The table of rounds, as on paper. */

import { h, icon } from "../site/dom.js";
import { signed, t } from "../site/i18n.js";

/**
 * @param {import("../host/answers.js").Scored} scored
 * @param {(index: number) => void} [onCorrect]
 */
export function roundsTable({ sheet, outcomes, standing }, onCorrect) {
  /** @param {(typeof outcomes)[number]} outcome @param {number} index */
  function row({ scores, winner }, index) {
    const number = index + 1;
    const label = t("Correct round {number}", { number });
    const attributes = { type: "button", "aria-label": label, "data-key": `round-${number}` };
    const head = onCorrect ? h("button", attributes, number, icon("pencil")) : number;
    const cells = scores.map((score, seat) =>
      h("td", {}, h(seat === winner ? "b" : "span", {}, signed(score))),
    );
    const onclick = onCorrect && (() => onCorrect(index));
    return h(
      "tr",
      { class: onclick && "correctable", onclick },
      h("th", { scope: "row" }, head),
      cells,
    );
  }

  const names = sheet.players.map((name) => h("th", { scope: "col" }, h("span", {}, name)));
  const totals = standing.totals.map((total) => h("td", {}, signed(total)));
  const table = h(
    "table",
    { class: "data-table round-scores" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("Round")), names)),
    h("tbody", {}, outcomes.map(row)),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("Total")), totals)),
  );
  table.classList.toggle("four-or-more", names.length >= 4);
  table.classList.toggle("five-or-more", names.length >= 5);
  const region = { role: "group", tabindex: 0, "aria-label": t("Scores by round") };
  return h("div", { class: "table-scroll", ...region }, table);
}
