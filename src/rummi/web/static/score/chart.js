/** The totals after each round. Each line ends in its player's name, so colour is not the only cue. */

import { chart } from "../site/chart.js";
import { t } from "../site/i18n.js";
import { shortNames } from "../site/short-names.js";
import { scoreText, sides } from "./rounds.js";

const NAME_LETTERS = 9;

/** @param {import("../host/answers.js").Scored} scored @param {number} width in pixels */
export function totalsChart(scored, width) {
  const lines = sides(scored).map(({ seat }) => {
    const totals = [scored.sheet.rules.starting_points ?? 0];
    for (const { scores } of scored.outcomes) totals.push(totals[totals.length - 1] + scores[seat]);
    return totals;
  });
  return chart(lines, width, {
    label: t("A chart of the totals. The table of rounds has the numbers."),
    names: shortNames(
      sides(scored).map(({ name }) => name),
      NAME_LETTERS + (scored.sheet.rules.partners ? 4 : 0),
    ),
    valueText: (total) => scoreText(scored, total),
    lowestOnTop: scored.lowest_wins,
  });
}
