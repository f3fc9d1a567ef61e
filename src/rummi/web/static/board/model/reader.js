/** Reads one set as `rummi.core.sets.read_set` does, so that dragging never waits for the server. */

import { colourOf, HIDDEN, JOKER, numberOf } from "./faces.js";

/** @import {Face, Piece} from "./faces.js" */

/**
 * @typedef {object} SetRules
 * @property {boolean} [oneAfterThirteen]
 * @property {Record<Face, Face>} [playsAs] faces that count as others, such as Okey's wild tiles
 * @property {boolean} [pairs] two identical tiles, or one and a wild tile, are a set
 * @property {boolean} [keepsWilds] a wild tile that is swapped for its tile goes to the rack
 * @property {(reading: Reading) => number} [worth] a set's value, where it is not the sum of its numbers
 */

/**
 * @typedef {object} Reading
 * @property {"run" | "group" | "pair"} kind
 * @property {number[]} order indices of the given tiles, in the order in which they belong
 * @property {number[]} numbers what each of them counts as, in that order
 * @property {number} value
 * @property {boolean} asItLies the given order already made sense
 */

/** @param {Face[]} given @param {SetRules} [rules] @returns {Reading | null} */
export function readSet(given, { oneAfterThirteen = false, playsAs = {}, pairs, worth } = {}) {
  if (given.length < (pairs ? 2 : 3) || given.includes(HIDDEN)) return null;
  const faces = given.map((face) => playsAs[face] ?? face);
  if (faces.length === 2) {
    const isPair = faces[0] === faces[1] || faces.includes(JOKER);
    return isPair ? { kind: "pair", order: [0, 1], numbers: [], value: 0, asItLies: true } : null;
  }
  const runs = readRuns(faces, oneAfterThirteen ? 14 : 13);
  const group = readGroup(faces);
  if (worth) for (const reading of group ? [...runs, group] : runs) reading.value = worth(reading);
  const lying = runs.filter((run) => run.asItLies);
  return highest(group ? [...lying, group] : lying) ?? highest(runs);
}

/** @param {Piece[]} pieces @param {SetRules} rules */
export const readPieces = (pieces, rules) =>
  readSet(
    pieces.map((piece) => piece.face),
    rules,
  );

/** @param {{face: Face}} piece @param {SetRules} rules */
export const isWild = ({ face }, { playsAs }) => (playsAs?.[face] ?? face) === JOKER;

/** Whether the pieces are a set, or one tile short of one. @param {Piece[]} pieces @param {SetRules} rules */
export function isPromising(pieces, rules) {
  const faces = pieces.map(({ face }) => rules.playsAs?.[face] ?? face);
  const plain = { ...rules, playsAs: {}, pairs: false };
  return Boolean(readPieces(pieces, rules) ?? readSet([...faces, JOKER], plain));
}

/** The first of the highest value. @param {Reading[]} readings */
function highest(readings) {
  return readings.toSorted((a, b) => b.value - a.value)[0] ?? null;
}

/** @param {Face[]} faces @returns {Reading | null} */
function readGroup(faces) {
  const plain = faces.filter((face) => face !== JOKER);
  const number = plain.length ? numberOf(plain[0]) : 13;
  if (faces.length > 4 || new Set(plain).size < plain.length) return null;
  if (plain.some((face) => numberOf(face) !== number)) return null;
  const numbers = faces.map(() => number);
  const order = [...faces.keys()];
  return { kind: "group", order, numbers, value: number * faces.length, asItLies: true };
}

/** Every run that the tiles can form, in any order. @param {Face[]} faces @param {number} top */
function readRuns(faces, top) {
  /** @type {Reading[]} */
  const runs = [];
  if (new Set(faces.filter((face) => face !== JOKER).map(colourOf)).size !== 1) return runs;
  for (let first = 1; first + faces.length - 1 <= top; first++) {
    const numbers = faces.map((_, place) => ((first + place - 1) % 13) + 1);
    const asItLies = faces.every((face, at) => face === JOKER || numberOf(face) === numbers[at]);
    /** @type {(number | null)[]} a joker is 0, a tile that has found its place null */
    const waiting = faces.map(numberOf);
    const order = numbers.map((number, place) => {
      if (asItLies) return place;
      const index = waiting.indexOf(waiting.includes(number) ? number : 0);
      if (index >= 0) waiting[index] = null;
      return index;
    });
    if (order.includes(-1)) continue;
    const value = numbers.reduce((sum, number) => sum + number);
    runs.push({ kind: "run", order, numbers, value, asItLies });
  }
  return runs;
}
