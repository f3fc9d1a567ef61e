/** Orders for the rack: by runs, by groups, or with the sets that it holds lifted out. */

import { COLOURS, colourOf, JOKER, numberOf, pull } from "./faces.js";
import { readPieces, readSet } from "./reader.js";

/** @import {Face, Piece} from "./faces.js" */
/** @import {SetRules} from "./reader.js" */

/** Bounds the search on a rack of dozens of tiles, where the best sets found so far will do. */
const SEARCH_BUDGET = 20_000;
/** So many tiles, as in Okey 101, are always searched to the end. */
const EXACT_RACK = 22;

/** @param {Face} face */
const colourRank = (face) => COLOURS.indexOf(colourOf(face));

/** @param {Face} face */
const runRank = (face) => (face === JOKER ? 999 : colourRank(face) * 20 + numberOf(face));

/** @param {Face} face */
const groupRank = (face) => (face === JOKER ? 999 : numberOf(face) * 4 + colourRank(face));

/** @param {Piece} piece @param {SetRules} rules */
const playedFace = ({ face }, rules) => rules.playsAs?.[face] ?? face;

/**
 * The pieces in clusters: one for each colour, or one for each number held in several colours.
 * @param {Piece[]} pieces @param {"runs" | "groups"} by @param {SetRules} rules
 */
export function sortRack(pieces, by, rules) {
  const [rank, kindOf] = by === "runs" ? [runRank, colourOf] : [groupRank, numberOf];
  /** @param {Piece} piece */
  const face = (piece) => playedFace(piece, rules);
  const sorted = pieces.toSorted((a, b) => rank(face(a)) - rank(face(b)));
  const kinds = [...new Set(sorted.map((piece) => kindOf(face(piece))))];
  const clusters = kinds.map((kind) => sorted.filter((piece) => kindOf(face(piece)) === kind));
  if (by === "runs") return clusters;
  /** @type {Piece[][]} */
  const merged = [];
  clusters.forEach((cluster, index) => {
    const loose = index > 0 && cluster.length < 3 && clusters[index - 1].length < 3;
    if (loose) merged[merged.length - 1].push(...cluster);
    else merged.push([...cluster]);
  });
  return merged;
}

/**
 * The sets of the highest total value that the pieces make by themselves.
 * @param {Piece[]} pieces @param {SetRules} rules @returns {Piece[][]}
 */
export function findSets(pieces, rules) {
  const plain = { ...rules, playsAs: {}, pairs: false };
  /** @type {Map<string, {value: number, sets: Face[][]}>} */
  const known = new Map();

  /** @param {Face[]} faces sorted, so the first is the lowest and jokers come last */
  function best(faces) {
    let result = known.get(faces.join()) ?? { value: 0, sets: [] };
    if (faces.length < 3 || faces[0] === JOKER || known.has(faces.join())) return result;
    if (known.size > SEARCH_BUDGET && pieces.length > EXACT_RACK) return result;
    for (const set of [...setsFromLowest(faces, plain), faces.slice(0, 1)]) {
      const rest = [...faces];
      for (const face of set) rest.splice(rest.indexOf(face), 1);
      const value = readSet(set, plain)?.value ?? 0;
      const tail = best(rest);
      if (value + tail.value <= result.value) continue;
      result = { value: value + tail.value, sets: value ? [set, ...tail.sets] : tail.sets };
    }
    known.set(faces.join(), result);
    return result;
  }

  const rest = pieces.map((piece, id) => ({ id, face: playedFace(piece, rules) }));
  const faces = rest.map(({ face }) => face).sort((a, b) => groupRank(a) - groupRank(b));
  return best(faces).sets.map((set) => {
    const found = set.flatMap((face) => pull(rest, face) ?? []).map(({ id }) => pieces[id]);
    return readPieces(found, rules)?.order.map((index) => found[index]) ?? found;
  });
}

/** The sets that use the first face, which is the lowest. @param {Face[]} faces @param {SetRules} rules */
function* setsFromLowest(faces, rules) {
  const [lowest] = faces;
  const jokers = faces.filter((face) => face === JOKER).length;
  const mates = [...new Set(faces)].filter((f) => f !== lowest && numberOf(f) === numberOf(lowest));
  const number = numberOf(lowest);
  /** @param {number} from @param {number} step */
  const stretches = (from, step) => {
    /** @type {Face[][]} */
    const found = [];
    const run = [lowest];
    for (let next = from; next > 1 && next <= 13; next += step) {
      const face = colourOf(lowest) + next;
      run.push(faces.includes(face) ? face : JOKER);
      found.push(step > 0 ? [...run] : run.toReversed());
    }
    return found;
  };
  const cores = [
    ...stretches(number + 1, 1),
    ...(rules.oneAfterThirteen && number === 1 ? stretches(13, -1) : []),
    ...[...Array(2 ** mates.length).keys()].map((mask) => [
      lowest,
      ...mates.filter((_, bit) => mask & (1 << bit)),
    ]),
  ];
  for (const core of cores) {
    const spare = jokers - core.filter((face) => face === JOKER).length;
    for (let added = 0; added <= spare; added++) {
      const set = [...core, ...Array(added).fill(JOKER)];
      if (readSet(set, rules)) yield set;
    }
  }
}
