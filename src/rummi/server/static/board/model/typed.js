/** A move typed in the notation: the sets to make, whose tiles are fetched from table and rack. */

import { JOKER, LONGEST_SET, pull } from "./faces.js";
import { matchSets } from "./identity.js";
import { ordered, take } from "./moves.js";
import { readPieces } from "./reader.js";

/** @import {Face, Piece} from "./faces.js" */
/** @import {BoardState, Obstacle} from "./state.js" */

/** @type {Record<string, string>} */
const COLOUR_WORDS = { black: "k", blue: "b", orange: "o", yellow: "o", red: "r" };

/**
 * @param {string} text such as `r3-5, kbo7; 9r red 10 joker`
 * @returns {{sets: Face[][]} | {unread: string}}
 */
export function parseTyped(text) {
  const plain = text
    .toLowerCase()
    .replace(/\s*\p{Pd}\s*|−/gu, "-")
    .replace(/\b(black|blue|orange|yellow|red)\s*(?=\d)/g, (_, word) => COLOUR_WORDS[word]);
  const breaks = /[;|/\n()[\]]/;
  /** @type {Face[][]} */
  const sets = [];
  for (const part of plain.split(breaks.test(plain.trim()) ? breaks : ",")) {
    const words = part.split(/[\s,]+/).filter(Boolean);
    const unread = words.find((word) => !readWord(word).length);
    if (unread) return { unread };
    const set = words.flatMap(readWord);
    if (set.length > LONGEST_SET) return { unread: part.trim() };
    if (set.length) sets.push(set);
  }
  return { sets };
}

/** @param {string} word @returns {Face[]} none if it is no tile */
function readWord(word) {
  if (["j", "joker", "*"].includes(word)) return [JOKER];
  const lettersFirst = word.replace(/^([\d-]+)([a-z]+)$/, "$2$1").replaceAll("y", "o");
  const [, colours = "", first, last = first] =
    /^([kbor]+)(\d\d?)(?:-(\d\d?))?$/.exec(lettersFirst) ?? [];
  const [low, high] = [Number(first), Number(last)].sort((a, b) => a - b);
  if (!(low >= 1 && high <= 13) || (colours.length > 1 && low < high)) return [];
  const numbers = [...Array(high - low + 1).keys()].map((step) => low + step);
  return [...colours].flatMap((colour) => numbers.map((number) => colour + number));
}

/**
 * The table with the typed sets made. A tile that is both on the rack and on the table is taken
 * from where it leaves the table in better order.
 * @param {Face[][]} typed
 * @param {BoardState} state
 * @returns {{sets: Piece[][]} | {missing: Face} | {obstacle: Obstacle}}
 */
export function gather(typed, state) {
  const { rules, access } = state;
  const { sets, held } = state.draft;
  const tables = [];
  for (const rackFirst of [false, true]) {
    const rack = [...held];
    const early = typed.map((set) => set.map((face) => (rackFirst ? pull(rack, face) : undefined)));
    const wanted = typed.map((set, index) => set.filter((_, place) => !early[index][place]));
    const { found } = matchSets(wanted, sets);
    /** @type {Piece[][]} */
    const made = typed.map(() => []);
    for (const [index, set] of typed.entries()) {
      for (const [place, face] of set.entries()) {
        const piece = early[index][place] ?? found[index].shift() ?? pull(rack, face);
        if (!piece) return { missing: face };
        made[index].push(piece);
      }
    }
    const rest = sets.flatMap((set) => take(set, made.flat(), rules));
    tables.push([...rest, ...made.map((set) => ordered(set, rules))]);
  }
  /** @param {Piece[][]} table */
  const faults = (table) =>
    table.filter((set) => !readPieces(set, rules)).length +
    (table.flat().length > sets.flat().length ? 0 : 0.5);
  const [best] = tables
    .filter((table) => state.respects(table))
    .sort((a, b) => faults(a) - faults(b));
  return best ? { sets: best } : { obstacle: access === "new" ? "closed" : "fixed" };
}
