/** The totals after each round. Each line ends in its player's name, so colour is not the only cue. */

import { chart } from "../site/chart.js";
import { t } from "../site/i18n.js";
import { shortNames } from "../site/short-names.js";
import { scoreText } from "./rounds.js";

const NAME_LETTERS = 9;

/** @param {import("../host/answers.js").Scored} scored @param {number} width in pixels */
export function totalsChart(scored, width) {
  const lines = scored.sheet.players.map((_, seat) => {
    const totals = [0];
    for (const { scores } of scored.outcomes) totals.push(totals[totals.length - 1] + scores[seat]);
    return totals;
  });
  return chart(lines, width, {
    label: t("A chart of the totals. The table of rounds has the numbers."),
    names: shortNames(scored.sheet.players, NAME_LETTERS),
    valueText: (total) => scoreText(scored, total),
    lowestOnTop: scored.lowest_wins,
  });
}
