/** How a round or the match has ended for this device: the words and the picture above the scores. */

import { tileElement } from "../board/tile.js";
import { teamOf } from "../setup/teams.js";
import { h, icon } from "../site/dom.js";
import { listed, t, tn } from "../site/i18n.js";
import { faceOf } from "./seat-labels.js";
import { byRank, roundTitle, wins } from "./standings.js";
import { isOnlyMine } from "./state.js";

/** @import {State} from "./state.js" */

/** Whether a seat of this device won the latest round. @param {State} state */
export const wonRound = ({ room, scores, you }) =>
  you.seats.some((seat) => teamOf(room.rules, seat).includes(scores?.rounds.at(-1)?.winner ?? -1));

/** @param {State} state */
export const wonMatch = ({ scores, you }) =>
  you.seats.some((seat) => scores?.winners.includes(seat));

/** The sentence that names the winner of the last round, or of the match. @param {State} state */
export function verdict(state) {
  const { room, scores } = state;
  if (room.status !== "finished") return roundVerdict(state);
  const winners = scores?.winners ?? [];
  if (!winners.length) return t("The match is over.");
  const others = winners.filter((seat) => !isOnlyMine(state, seat));
  if (!others.length) return t("You win the match!");
  const names = listed(others.map((seat) => room.seats[seat].name));
  if (others.length < winners.length) return t("You win the match, with {names}!", { names });
  return tn("{names} wins the match!", "{names} win the match!", winners.length, { names });
}

/** @param {State} state */
function roundVerdict(state) {
  const last = state.scores?.rounds.at(-1);
  if (!last) return "";
  const team = last.winner === null ? [] : teamOf(state.room.rules, last.winner);
  const others = team.filter((seat) => !isOnlyMine(state, seat));
  const names = listed(others.map((seat) => state.room.seats[seat].name));
  if (team.length < 2) return others.length < team.length ? t("You win the round!") : last.text;
  return others.length < team.length
    ? t("You win the round, with {names}!", { names })
    : t("{names} win the round.", { names });
}

/** A true and friendly word on where this device's one player stands; else empty. @param {State} state */
function remark(state) {
  const { room, scores, you } = state;
  if (!scores?.rounds.length || you.seats.length !== 1) return "";
  const [mine] = you.seats;
  const compare = byRank(state, scores);
  const others = [...scores.totals.keys()].filter((s) => !teamOf(room.rules, mine).includes(s));
  const gaps = others.map((seat) => compare(seat, mine));
  if (room.status !== "finished") {
    if (gaps.every((gap) => gap > 0)) return t("You lead the match.");
    return wonRound(state) ? "" : t("New tiles, new luck in the next round.");
  }
  const won = wins(state, mine);
  if (wonMatch(state)) return t("Well played!");
  if (!won) return t("The tiles fall differently next time. Thanks for playing!");
  return tn("Well played: you won {n} round.", "Well played: you won {n} rounds.", won);
}

/** A fan of tiles in gold rays, with the cup for a match. @param {boolean} match */
function picture(match) {
  const middle = match ? icon("trophy") : tileElement("J");
  const fan = [tileElement("b13"), middle, tileElement("r13")];
  return h("div", { class: "result-picture", "aria-hidden": true }, fan);
}

/** @param {State} state */
export function resultHeading(state) {
  const finished = state.room.status === "finished";
  const won = finished ? wonMatch(state) : wonRound(state);
  const words = h(
    "div",
    {},
    !finished && h("small", {}, roundTitle(state.room)),
    h("h3", {}, verdict(state)),
    remark(state) && h("p", {}, remark(state)),
  );
  const winner = finished ? state.scores?.winners[0] : state.scores?.rounds.at(-1)?.winner;
  const other =
    (typeof winner === "number" && faceOf(state, winner)) || (finished && icon("trophy"));
  const look = ["result", (won || finished) && "felt", won && "won"].filter(Boolean).join(" ");
  return h("div", { class: look }, won ? picture(finished) : other, words);
}
