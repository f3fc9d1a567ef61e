/** Who leads and who has won, in words and as a table. */

import { tileRow } from "../board/tile.js";
import { h, icon } from "../site/dom.js";
import { listed, signed, t, tn } from "../site/i18n.js";
import { totalText } from "./seat-labels.js";
import { publicView } from "./sight.js";
import { isOnlyMine, shownName } from "./state.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {State} from "./state.js" */

/** @param {outgoing.RoomInfo} room */
export function roundTitle({ round, rules, seats }) {
  /** @type {Record<string, unknown>} */
  const lengths = { "round-each": seats.length, rounds: rules.rounds };
  const rounds = Number(lengths[String(rules.match_end)]);
  return rounds ? t("Round {round} of {rounds}", { round, rounds }) : t("Round {round}", { round });
}

/** The sentence that names the winner of the last round, or of the match. @param {State} state */
export function verdict(state) {
  const { room, scores } = state;
  if (room.status !== "finished") {
    const last = scores?.rounds.at(-1);
    if (!last) return "";
    return isOnlyMine(state, last.winner) ? t("You win the round!") : last.text;
  }
  if (scores?.winners.length === 1 && isOnlyMine(state, scores.winners[0])) {
    return t("You win the match!");
  }
  const winners = scores?.winners.map((seat) => room.seats[seat].name) ?? [];
  if (winners.length === 0) return t("The match is over.");
  const names = listed(winners);
  return tn("{names} wins the match!", "{names} win the match!", winners.length, { names });
}

/**
 * Players from first to last, with the latest round and what was left on their racks.
 * @param {State} state
 * @param {outgoing.Scores} scores
 * @param {boolean} detailed
 */
export function standings(state, { rounds, totals, winners, lowest_wins }, detailed) {
  const last = detailed ? rounds.at(-1) : undefined;
  const racks = detailed ? publicView(state).racks : null;
  const byWins = state.room.rules.match_winner === "rounds-won";
  /** @type {(seat: number) => number} */
  const wins = (seat) => rounds.filter(({ winner }) => winner === seat).length;
  const sign = lowest_wins ? -1 : 1;
  const order = [...totals.keys()].sort(
    (a, b) => (byWins ? wins(b) - wins(a) : 0) || sign * (totals[b] - totals[a]),
  );
  const headings = [
    t("Player"),
    last && t("Round {round}", { round: rounds.length }),
    byWins && t("Wins"),
    t("Total"),
  ].flatMap((heading) => (heading ? [h("th", { scope: "col" }, heading)] : []));

  /** @param {number} seat */
  const figures = (seat) => [
    h(
      "th",
      { scope: "row" },
      h("bdi", {}, shownName(state, seat)),
      winners.includes(seat) && icon("trophy"),
    ),
    last && h("td", { class: sign * last.scores[seat] > 0 && "gain" }, signed(last.scores[seat])),
    byWins && h("td", {}, wins(seat)),
    h("td", { class: "total" }, totalText(totals[seat])),
  ];
  const leftOver = { class: "left-over", colspan: headings.length };
  const players = order.map((seat) =>
    h(
      "tbody",
      { class: winners.includes(seat) && "winner", "data-key": seat },
      h("tr", {}, figures(seat)),
      racks?.[seat] && h("tr", {}, h("td", leftOver, tileRow(racks[seat]))),
    ),
  );
  const head = h("thead", {}, h("tr", {}, headings));
  return h("table", { class: "data-table standings" }, head, players);
}
