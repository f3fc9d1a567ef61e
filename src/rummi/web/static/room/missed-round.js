/** In a slow game the next round may be dealt before a player has seen how the last one ended. */

import { load, save } from "../site/storage.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

const SEEN = "results-seen";
const KEPT = 30;

/** Opens the scores for such a player, once. @param {State} state @param {Controller} controller */
export function showMissedRound({ room, you, scores, log, dialogs }, controller) {
  if (!room.slow || !scores?.rounds.length || you.seats.length === 0) return;
  const result = `${room.code} ${scores.rounds.length}`;
  /** @type {string[]} */
  const seen = load(SEEN) ?? [];
  if (seen.includes(result)) return;
  if (dialogs.includes("scores")) {
    if (!document.hidden) save(SEEN, [...seen.slice(-KEPT), result]);
    return;
  }
  const round = log.slice(log.findLastIndex(({ kind }) => kind === "deal") + 1);
  const hasMoved = round.some(
    ({ kind, seat, penalty }) => kind === "move" && !penalty && you.seats.includes(seat ?? -1),
  );
  if (room.status === "playing" && !hasMoved) queueMicrotask(() => controller.open("scores"));
}
