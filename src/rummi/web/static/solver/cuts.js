/** Where one set ends and the next begins, among tiles that were entered one after another. */

import { JOKER, LONGEST_SET, numberOf } from "../board/model/faces.js";
import { readSet } from "../board/model/reader.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {SetRules} from "../board/model/reader.js" */

/** @typedef {Face[]} Stroke The tiles of one tap or swipe, which always stay together. */

/**
 * What speaks against a reading. Where all sets are valid either way, fewer sets are likelier, a
 * joker ends a set more often than it begins one, and a run is long more often than a group is full.
 */
const COST = {
  strayTile: 1e6,
  unfinishedTile: 1e4,
  disorder: 100,
  set: 4,
  leadingJoker: 2,
  fullGroup: 1,
};

/**
 * The likeliest rows for these strokes, the last of which may be unfinished.
 * @param {Stroke[]} strokes
 * @param {SetRules} rules
 * @returns {Stroke[][]}
 */
export function cut(strokes, rules) {
  /** The best reading of the first so many strokes. @type {{cost: number, rows: Stroke[][]}[]} */
  const best = [{ cost: 0, rows: [] }];
  for (let end = 1; end <= strokes.length; end++) {
    const readings = best.map((before, start) => {
      const row = strokes.slice(start, end);
      const own = rowCost(row, end === strokes.length, rules);
      return { cost: before.cost + own, rows: [...before.rows, row] };
    });
    best.push(readings.reduce((least, each) => (each.cost < least.cost ? each : least)));
  }
  return best[strokes.length].rows;
}

/**
 * The next way to read one set, or two neighbours, as one or two sets. Null if there is no other.
 * Asked again and again, it comes back to the first.
 * @param {Stroke[][]} rows
 * @param {SetRules} rules
 * @returns {Stroke[][] | null}
 */
export function otherCut(rows, rules) {
  const strokes = rows.flat();
  /** @param {Stroke[][]} reading */
  const cost = (reading) => reading.reduce((sum, row) => sum + rowCost(row, false, rules), 0);
  const now = cost(rows);
  if (now >= COST.strayTile) return null;
  for (let shift = 1; shift < strokes.length; shift++) {
    const at = ((rows[0].length + shift - 1) % strokes.length) + 1;
    const other = [strokes.slice(0, at), strokes.slice(at)].filter((row) => row.length);
    if (cost(other) < now + COST.disorder / 2) return other;
  }
  return null;
}

/** A joker's place says what it stands for, so only rows without one are sorted. @param {Face[]} row @param {SetRules} rules */
export function inOrder(row, rules) {
  const lying = asItLies(row, rules) ?? readSet(row, rules)?.order.map((at) => row[at]);
  return lying ?? (row.includes(JOKER) ? row : row.toSorted((a, b) => numberOf(a) - numberOf(b)));
}

/** The row, if it reads as a set from one end or, as across a table, from the other. @param {Face[]} row @param {SetRules} rules */
function asItLies(row, rules) {
  return [row, row.toReversed()].find((faces) => readSet(faces, rules)?.asItLies);
}

/** @param {Stroke[]} row @param {boolean} isLast It may still grow. @param {SetRules} rules */
function rowCost(row, isLast, rules) {
  const faces = row.flat();
  const isWhole = row.map((stroke) => stroke.length >= 3);
  const joinsSwipedSets = isWhole.some((whole, at) => whole && isWhole[at + 1]);
  if (joinsSwipedSets || faces.length > LONGEST_SET) return Infinity;
  const reading = readSet(faces, rules);
  if (reading) {
    return (
      COST.set +
      (asItLies(faces, rules) ? 0 : COST.disorder) +
      (faces[0] === JOKER ? COST.leadingJoker : 0) +
      (reading.kind === "group" && faces.length === 4 ? COST.fullGroup : 0)
    );
  }
  const couldBeSet = [[JOKER], [JOKER, JOKER]].some((gaps) => readSet([...faces, ...gaps], rules));
  if (!couldBeSet && row.length > 1) return Infinity;
  return faces.length * (couldBeSet && isLast ? COST.unfinishedTile : COST.strayTile);
}
