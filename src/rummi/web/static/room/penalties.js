/** Which timeouts and penalties a player has yet to be shown. */

/** @import {outgoing} from "../host/wire.js" */

/**
 * Those of these seats in this round, as far back as each seat's last move of its own. They come
 * from the log, so neither a reconnect nor the others' moves lose them.
 * @param {outgoing.LogLine[]} log
 * @param {number[]} seats
 */
export function latestPenalties(log, seats) {
  const round = log.slice(log.findLastIndex(({ kind }) => kind === "deal") + 1);
  return seats.flatMap((seat) => {
    const moves = round.filter((line) => line.kind === "move" && line.seat === seat);
    return moves.slice(moves.findLastIndex(({ penalty }) => !penalty) + 1);
  });
}
