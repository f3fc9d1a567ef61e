/** Ways to find a spot for every set, from the least disturbing to the most. */

import { cheapest, GAP } from "./rows.js";

/** @import {Piece} from "./faces.js" */
/** @import {Rows, Spot} from "./rows.js" */

/** The rank of a set that lay at its spot just as it is now; a changed set's is lower. */
export const UNCHANGED = 100;

/** @typedef {{index: number, rank: number, spot?: Spot}} Claim */

/** Gives each set the free spot nearest to its claim. @param {Piece[][]} sets @param {Claim[]} claims @param {Rows} rows */
export function settle(sets, claims, rows) {
  /** @type {Spot[]} */
  const spots = [];
  // Those that can stay put go first, so that no displaced set takes the place of one.
  for (const { index, rank, spot } of claims) {
    const { length } = sets[index];
    if (spot && rank >= UNCHANGED && rows.isFree(spot, length))
      spots[index] = rows.fill(spot, length);
  }
  for (const { index, spot } of claims) {
    if (spots[index]) continue;
    const { length } = sets[index];
    const free = spot ? rows.nearest(spot, length) : (rows.inLane(length) ?? rows.snug(length));
    if (!free) return null;
    spots[index] = rows.fill(free, length);
  }
  return spots;
}

/**
 * Slides sets along their rows to make room, and moves the short ones that a row cannot hold.
 * @param {Piece[][]} sets @param {Claim[]} claims @param {Rows} rows
 */
export function closeRanks(sets, claims, rows) {
  const longestFirst = claims.toSorted((a, b) => sets[b.index].length - sets[a.index].length);
  return slide(sets, claims, rows) ?? slide(sets, longestFirst, rows);
}

/** @param {Piece[][]} sets @param {Claim[]} claims @param {Rows} rows */
function slide(sets, claims, { count, width }) {
  const lines = [...Array(count).keys()].map((row) => ({
    row,
    room: width + GAP,
    /** @type {{index: number, x: number}[]} */
    members: [],
  }));
  const waiting = new Set(claims);
  for (const atHome of [true, false]) {
    for (const claim of waiting) {
      const { index, spot } = claim;
      const need = sets[index].length + GAP;
      const open = lines.filter(({ row, room }) => room >= need && (!atHome || row === spot?.row));
      const line = cheapest(open, ({ room }) => room);
      if (!line) continue;
      line.room -= need;
      line.members.push({ index, x: spot?.x ?? width });
      waiting.delete(claim);
    }
  }
  if (waiting.size) return null;
  /** @type {Spot[]} */
  const spots = [];
  for (const { row, room, members } of lines) {
    let [left, slack] = [0, room];
    for (const { index, x } of members.sort((a, b) => a.x - b.x)) {
      const skipped = Math.max(0, Math.min(x - left, slack));
      spots[index] = { row, x: left + skipped };
      left += skipped + sets[index].length + GAP;
      slack -= skipped;
    }
  }
  return spots;
}

/** Starts again: the longest sets first, each in the first row with room. @param {Piece[][]} sets @param {Rows} rows */
export function pack(sets, rows) {
  /** @type {Spot[]} */
  const spots = [];
  for (const index of [...sets.keys()].sort((a, b) => sets[b].length - sets[a].length)) {
    const free = rows.first(sets[index].length);
    if (!free) return null;
    spots[index] = rows.fill(free, sets[index].length);
  }
  return spots;
}

/** One after another, like words. @param {Piece[][]} sets @param {Rows} rows */
export function flow(sets, { count, width }) {
  let [row, x] = [0, 0];
  const spots = sets.map(({ length }) => {
    if (x > 0 && x + length > width) [row, x] = [row + 1, 0];
    const spot = { row, x };
    x += length + GAP;
    return spot;
  });
  return row < count ? spots : null;
}
