/** Who leads, as a table, with what each figure of a round is made of. */

import { tileRow } from "../board/tile.js";
import { firstSeats, teamOf } from "../setup/teams.js";
import { h, icon } from "../site/dom.js";
import { numberText, signed, t } from "../site/i18n.js";
import { faceOf } from "./seat-labels.js";
import { publicView } from "./sight.js";

/** @import {outgoing, scoring} from "../host/wire.js" */
/** @import {State} from "./state.js" */

/** @param {outgoing.RoomInfo} room */
export function roundTitle({ round, rules, seats }) {
  /** @type {Record<string, unknown>} */
  const lengths = { "round-each": seats.length, rounds: rules.rounds };
  const rounds = Number(lengths[String(rules.match_end)]);
  return rounds ? t("Round {round} of {rounds}", { round, rounds }) : t("Round {round}", { round });
}

/** The rounds that a seat or its partner has won. @param {State} state @param {number} seat */
export const wins = ({ room, scores }, seat) =>
  scores?.rounds.filter(({ winner }) => teamOf(room.rules, seat).includes(winner ?? -1)).length ??
  0;

/**
 * Compares two seats: below 0 if the first is ahead, and 0 if they are level.
 * @param {State} state @param {outgoing.Scores} scores
 * @returns {(a: number, b: number) => number}
 */
export function byRank(state, scores) {
  const { totals, winners, lowest_wins } = scores;
  const byWins = state.room.rules.match_winner === "rounds-won";
  return (a, b) =>
    Number(winners.includes(b)) - Number(winners.includes(a)) ||
    (byWins ? wins(state, b) - wins(state, a) : 0) ||
    (lowest_wins ? -1 : 1) * (totals[b] - totals[a]);
}

/**
 * Players or pairs from first to last. In detail: with the latest round, its parts and what was left on the racks.
 * @param {State} state
 * @param {outgoing.Scores} scores
 * @param {boolean} detailed
 */
export function standings(state, scores, detailed) {
  const { rounds, totals, winners } = scores;
  const last = detailed ? rounds.at(-1) : undefined;
  const view = publicView(state);
  const byWins = state.room.rules.match_winner === "rounds-won";
  const headings = [
    t("Player"),
    last && t("Round {round}", { round: rounds.length }),
    byWins && t("Wins"),
    t("Total"),
  ].flatMap((heading) => (heading ? [h("th", { scope: "col" }, heading)] : []));

  /** @param {number} seat */
  const rows = (seat) => [
    h(
      "tr",
      {},
      nameCell(state, seat, winners.includes(seat)),
      last && scoreCell(scores, last.scores[seat]),
      byWins && h("td", {}, wins(state, seat)),
      h("td", { class: "total" }, numberText(totals[seat])),
    ),
    ...partRows(scores, last?.parts[seat] ?? [], headings.length),
    ...teamOf(state.room.rules, seat)
      .flatMap((each) => (detailed && view.racks?.[each]) || [])
      .map((rack) =>
        h(
          "tr",
          { class: "rack" },
          h("td", { class: "left-over", colspan: headings.length }, tileRow(rack)),
        ),
      ),
  ];
  const players = firstSeats(state.room.rules, totals.length)
    .sort(byRank(state, scores))
    .map((seat) =>
      h("tbody", { class: winners.includes(seat) && "winner", "data-key": seat }, rows(seat)),
    );
  const head = h("thead", {}, h("tr", {}, headings));
  const table = h("table", { class: "data-table standings" }, head, players);
  state.page.tint(table, view);
  return table;
}

/** The rounds before the latest, in a fold; null if there are none. @param {State} state @param {outgoing.Scores} scores */
export function earlierRounds(state, scores) {
  const tables = scores.rounds.slice(0, -1).map((round, index) =>
    h(
      "table",
      { class: "data-table standings", "data-key": index },
      h("caption", {}, h("b", {}, t("Round {round}", { round: index + 1 })), " ", round.text),
      firstSeats(state.room.rules, round.scores.length).map((seat) =>
        h(
          "tbody",
          {},
          h("tr", {}, nameCell(state, seat, false), scoreCell(scores, round.scores[seat])),
          partRows(scores, round.parts[seat], 2),
        ),
      ),
    ),
  );
  if (!tables.length) return null;
  return h(
    "details",
    { class: "fold", "data-key": "earlier" },
    h("summary", {}, t("Earlier rounds")),
    h("div", { class: "stack" }, tables.reverse()),
  );
}

/** @param {State} state @param {number} seat @param {boolean} crowned */
const nameCell = (state, seat, crowned) =>
  h(
    "th",
    { scope: "row" },
    teamOf(state.room.rules, seat).flatMap((each, at) => [
      at > 0 && " & ",
      h(
        "span",
        { class: "member" },
        faceOf(state, each),
        h("bdi", {}, state.room.seats[each].name),
      ),
    ]),
    crowned && icon("trophy"),
  );

/** @param {outgoing.Scores} scores @param {number} score */
const scoreCell = (scores, score) =>
  h("td", { class: score > 0 && !scores.lowest_wins && "gain" }, signed(score, scores.lowest_wins));

/**
 * A part's points stand under the score that they add up to. A lone part would only repeat it.
 * @param {outgoing.Scores} scores @param {scoring.WrittenPart[]} parts @param {number} columns
 */
function partRows(scores, parts, columns) {
  const rest = () => columns > 2 && h("td", { colspan: columns - 2 });
  /** @param {scoring.WrittenPart} part */
  const cells = ({ reason, points }) =>
    parts.length === 1
      ? [h("td", { colspan: columns }, reason)]
      : [h("td", {}, reason), h("td", {}, signed(points, scores.lowest_wins)), rest()];
  return parts.map((part) => h("tr", { class: "part" }, cells(part)));
}
