/** What becomes of sets when tiles are taken from them, dropped on them, or laid on the felt. */

import { colourOf, inRows, numberOf } from "./faces.js";
import { isPromising, isWild, readPieces } from "./reader.js";

/** @import {Piece} from "./faces.js" */
/** @import {SetRules} from "./reader.js" */

/** The pieces in the order of their reading, if they have one. @param {Piece[]} set @param {SetRules} rules */
export function ordered(set, rules) {
  return readPieces(set, rules)?.order.map((index) => set[index]) ?? set;
}

/**
 * What is left of a set. A run falls in two where a tile leaves its middle.
 * @param {Piece[]} set @param {Piece[]} taken @param {SetRules} rules @returns {Piece[][]}
 */
export function take(set, taken, rules) {
  const rest = set.filter((piece) => !taken.includes(piece));
  if (rest.length === set.length) return [set];
  if (!rest.length) return [];
  const reading = readPieces(rest, rules);
  if (reading?.asItLies) return [rest];
  /** @type {Piece[][]} */
  const stretches = [[]];
  for (const piece of set) {
    if (taken.includes(piece)) stretches.push([]);
    else stretches[stretches.length - 1].push(piece);
  }
  const parts = stretches.filter((part) => part.length);
  if (parts.every((part) => readPieces(part, rules))) return parts;
  if (reading) return [ordered(rest, rules)];
  // The hole that a joker leaves is about to be filled, so the run stays in one piece.
  const awaitsTile = set.some((piece) => isWild(piece, rules) && taken.includes(piece));
  return readPieces(set, rules)?.kind === "run" && rest.length > 3 && !awaitsTile ? parts : [rest];
}

/**
 * Drops pieces on a set, near `index`. They find their place if they have one.
 * @param {Piece[]} set @param {Piece[]} pieces @param {number} index @param {SetRules} rules
 * @returns {Piece[][]} two sets where a twin splits a run or a joker is pushed out
 */
export function join(set, pieces, index, rules) {
  const block = ordered(pieces, rules);
  const places = [...Array(set.length + 1).keys()];
  places.sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
  const attempts = places.map((place) => set.toSpliced(place, 0, ...block));
  const fitting = attempts.find((attempt) => readPieces(attempt, rules)?.asItLies);
  if (fitting) return [fitting];
  const [dropped] = attempts;
  if (readPieces(dropped, rules)) return [ordered(dropped, rules)];
  const parted = splitAtTwin(set, pieces, rules) ?? swapJoker(set, pieces, rules);
  return parted ?? [sortedIfOneColour(dropped)];
}

/** @param {Piece[]} set @param {Piece[]} pieces @param {SetRules} rules */
function splitAtTwin(set, [piece, ...more], rules) {
  const twin = set.findIndex(({ face }) => face === piece.face);
  if (more.length || isWild(piece, rules) || twin < 0 || readPieces(set, rules)?.kind !== "run")
    return null;
  return [[...set.slice(0, twin), piece], set.slice(twin)];
}

/** @param {Piece[]} set @param {Piece[]} pieces @param {SetRules} rules */
function swapJoker(set, [piece, ...more], rules) {
  if (more.length || isWild(piece, rules) || !readPieces(set, rules)) return null;
  for (const [place, other] of set.entries()) {
    const swapped = set.with(place, piece);
    const reading = isWild(other, rules) ? readPieces(swapped, rules) : null;
    if (reading?.asItLies) return rules.keepsWilds ? [swapped] : [swapped, [other]];
  }
  return null;
}

/**
 * Like `join`, for a set that may grow or give up a joker, but must go on meaning what it did.
 * @param {Piece[]} set @param {Piece[]} pieces @param {number} index @param {SetRules} rules
 */
export function extend(set, pieces, index, rules) {
  const [grown, ...parted] = join(set, pieces, index, rules);
  const [before, after] = [readPieces(set, rules), readPieces(grown, rules)];
  const same =
    !before ||
    !after ||
    (before.kind === after.kind &&
      set.every((piece, at) => before.numbers[at] === after.numbers[grown.indexOf(piece)]));
  return same && !parted.length ? [grown] : swapJoker(set, pieces, rules);
}

/** @param {Piece[]} pieces */
function sortedIfOneColour(pieces) {
  const colours = new Set(pieces.map((piece) => colourOf(piece.face)));
  return colours.size > 1 ? pieces : pieces.toSorted((a, b) => numberOf(a.face) - numberOf(b.face));
}

/**
 * New sets from pieces put on the felt together: several, where they lie as several sets.
 * @param {Piece[]} pieces @param {SetRules} rules @returns {Piece[][]}
 */
export function lay(pieces, rules) {
  const sets = cutIntoSets(pieces, rules);
  return sets ?? inRows(sortedIfOneColour(pieces));
}

/** @param {Piece[]} pieces @param {SetRules} rules */
function cutIntoSets(pieces, rules) {
  /** @type {Piece[][][]} the sets that the tiles from each index onwards make */
  const tails = [];
  tails[pieces.length] = [];
  for (let start = pieces.length - 2; start >= 0; start--) {
    for (let end = pieces.length; end >= start + 2 && !tails[start]; end--) {
      const head = pieces.slice(start, end);
      if (tails[end] && readPieces(head, rules))
        tails[start] = [ordered(head, rules), ...tails[end]];
    }
  }
  return tails.at(0);
}

/** Whether a drop made sense: only sets, or a pair on its way to one. @param {Piece[][]} sets @param {SetRules} rules */
export function makesSense(sets, rules) {
  if (sets.length === 1 && sets[0].length === 2) return isPromising(sets[0], rules);
  return Boolean(readPieces(sets[0], rules)) && sets.every((set) => isSetOrJoker(set, rules));
}

/** @param {Piece[]} set @param {SetRules} rules */
function isSetOrJoker(set, rules) {
  return readPieces(set, rules) || (set.length === 1 && isWild(set[0], rules));
}
