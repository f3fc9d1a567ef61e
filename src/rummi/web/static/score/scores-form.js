/** Correcting a round that came with its scores, as from a file. */

import { firstSeats, teamOf } from "../setup/teams.js";

/** @import {Form} from "./round-draft.js" */

/** @type {Form["fieldsOf"]} */
export const fieldsOf = ({ entries }, rules) =>
  firstSeats(rules, entries.length).map((seat) => ({ seat, kind: "score" }));

/** @type {Form["roundOf"]} */
export function roundOf({ entries, winner = null, asWritten = false }, rules) {
  const scores = entries.map((_, seat) => Number(entries[teamOf(rules, seat)[0]].score) || 0);
  // Except where melds score, the winner has the best score, so a correction may name another.
  const lowestWins = rules.scoring === "leftovers" || "discard_penalty" in rules;
  const best = lowestWins ? Math.min(...scores) : Math.max(...scores);
  const stays = rules.scoring === "melds" || (winner !== null && scores[winner] === best);
  return { racks: [], scores, winner: stays ? winner : null, as_written: asWritten };
}
