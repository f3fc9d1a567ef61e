/** Adding rack tiles to the sets on the table, and swapping them for its okeys. */

import { isWild, readSet } from "../../board/model/reader.js";

/** @import {Face} from "../../board/model/faces.js" */
/** @import {SetRules} from "../../board/model/reader.js" */

/** @typedef {{faces: Face[], front: number, back: number}} Row With the tiles that each end may still take. */

/** The set with the tile at one end, if it then goes on meaning what it did. @param {Face[]} set @param {Face} face @param {"front" | "back"} end @param {SetRules} rules */
function grown(set, face, end, rules) {
  const faces = end === "front" ? [face, ...set] : [...set, face];
  const [before, after] = [readSet(set, rules), readSet(faces, rules)];
  const at = end === "front" ? -1 : 0;
  const same = before?.kind === after?.kind && before?.numbers.at(at) === after?.numbers.at(at);
  return after?.asItLies && same ? faces : null;
}

/** Whether a numbered tile could be added to a set. @param {Face} face @param {Face[][]} table @param {SetRules} rules */
export const fits = (face, table, rules) =>
  !isWild({ face }, rules) &&
  table.some((set) => grown(set, face, "back", rules) || grown(set, face, "front", rules));

/** The set with the tile in an okey's place, if it may free one. @param {Face[]} set @param {Face} face @param {SetRules} rules */
function swapped(set, face, rules) {
  const before = readSet(set, rules);
  if (!before || isWild({ face }, rules) || (before.kind === "group" && set.length < 4))
    return null;
  const tries = set.flatMap((old, at) =>
    isWild({ face: old }, rules) ? [set.with(at, face)] : [],
  );
  const keepsItsMeaning = (/** @type {Face[]} */ faces) => {
    const after = readSet(faces, rules);
    return after?.asItLies && after.kind === before.kind && after.value === before.value;
  };
  return tries.find(keepsItsMeaning) ?? null;
}

/**
 * The table once every numbered tile that fits has been laid, but for one to discard. Swaps come
 * first, then runs, where one tile makes room for the next.
 * @param {Row[]} table @param {Face[]} rack Those that come first are laid first.
 * @param {number} held The size of the whole rack. @param {SetRules} rules
 */
export function addAll(table, rack, held, rules) {
  const rows = table.map((row) => ({ ...row }));
  const left = rack.filter((face) => !isWild({ face }, rules));
  let room = held - 1;
  /** @param {Row} row @param {Face} face */
  const swap = (row, face) => {
    const faces = swapped(row.faces, face, rules);
    return faces && Object.assign(row, { faces });
  };
  /** @param {string} kind @returns {(row: Row, face: Face) => unknown} */
  const addTo = (kind) => (row, face) =>
    /** @type {const} */ (["back", "front"]).some((end) => {
      const faces = room > 0 && row[end] > 0 && grown(row.faces, face, end, rules);
      if (!faces || readSet(faces, rules)?.kind !== kind) return false;
      Object.assign(row, { faces, [end]: row[end] - 1 });
      room--;
      return true;
    });
  /** @param {(row: Row, face: Face) => unknown} way */
  const layOne = (way) => {
    const at = left.findIndex((face) => rows.some((row) => way(row, face)));
    return at >= 0 && left.splice(at, 1);
  };
  let count = 0;
  while ([swap, addTo("run"), addTo("group")].some(layOne)) count++;
  return { table: rows.map(({ faces }) => faces), count };
}
