/** Melds on a table that is never rearranged, and what American and International count them. */

import { parseTable, parseTiles } from "../../board/model/faces.js";
import { isWild, readSet } from "../../board/model/reader.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Reading, SetRules} from "../../board/model/reader.js" */

const TOP_VALUE = 10;

/** A 1 counts 1 only at the foot of a run. @param {Reading} reading */
function worth({ kind, numbers }) {
  const values = numbers.map((number, place) =>
    number === 1 && (kind === "group" || place > 0) ? TOP_VALUE : Math.min(number, TOP_VALUE),
  );
  return values.reduce((sum, value) => sum + value);
}

/** @type {SetRules} */
export const MELD_RULES = { oneAfterThirteen: true, worth };

/** What the sets laid from the rack alone are worth. @param {Board["turn"]} turn @param {SetRules} rules */
export function ownValue({ sets }, rules) {
  let total = 0;
  for (const { tiles, own } of sets) {
    const faces = parseTiles(tiles);
    // A joker from the table may since have joined such a set.
    if (faces.some((face, at) => !own[at] && !isWild({ face }, rules))) continue;
    const fromRack = faces.filter((_, at) => own[at]);
    total += readSet(fromRack, rules)?.value ?? 0;
  }
  return total;
}

/**
 * The table as a move states it: what became of each old set, in their order, then the new sets.
 * @param {string} before @param {Board["turn"]} turn @param {SetRules} rules
 */
export function oldSetsFirst(before, { sets }, rules) {
  /** The tiles of a set that can never leave it. @param {string[]} faces */
  const anchorOf = (faces) =>
    faces
      .filter((face) => !isWild({ face }, rules))
      .sort()
      .join();
  const rows = [...sets];
  const grown = parseTable(before).flatMap((old) => {
    const wanted = anchorOf(old);
    const { kind, numbers = [] } = readSet(old, rules) ?? {};
    const heirs = rows.filter(
      ({ tiles, own }) => anchorOf(parseTiles(tiles).filter((_, at) => !own[at])) === wanted,
    );
    // Two sets can differ only in where their jokers stand.
    const fits = heirs.filter(
      ({ reading }) => reading?.kind === kind && numbers.every((n) => reading?.numbers.includes(n)),
    );
    const heir = fits.toSorted((a, b) => a.own.length - b.own.length)[0] ?? heirs[0];
    return heir ? rows.splice(rows.indexOf(heir), 1) : [];
  });
  return [...grown, ...rows].map(({ tiles }) => tiles).join(", ");
}

/** @param {string} before @param {string} after */
export function newTiles(before, after) {
  const old = parseTiles(before);
  const isNew = (/** @type {string} */ face) =>
    !old.includes(face) || !old.splice(old.indexOf(face), 1);
  return parseTiles(after).filter(isNew).join(" ");
}
