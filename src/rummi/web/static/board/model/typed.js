/** A move typed in the notation: the sets to make, whose tiles are fetched from table and rack. */

import { COLOURS, JOKER, LONGEST_SET, parseTiles, pull } from "./faces.js";
import { matchSets } from "./identity.js";
import { ordered, take } from "./moves.js";
import { readPieces } from "./reader.js";

/** @import {Face, Piece} from "./faces.js" */
/** @import {BoardState, Obstacle} from "./state.js" */

/** @typedef {Record<string, string[]>} Words By meaning, as in core/typed/words.toml. */

const LONGEST_ENDING = 2;

/** In lower case, with no accents, invisible marks or apostrophes. @param {string} text */
const folded = (text) =>
  text
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’\u05f3]/gu, "");

/** The text with letters for the names of colours and jokers. @param {string} text @param {Words} words */
function inNotation(text, words) {
  const meanings = new Map(
    Object.entries(words).flatMap(([meaning, all]) => all.map((word) => [folded(word), meaning])),
  );
  /** @param {string} word */
  const plain = (word) => {
    for (let ending = 0; ending <= LONGEST_ENDING; ending++) {
      const stem = word.slice(0, word.length - ending);
      // Letters that are tiles themselves are no ending.
      const meaning = !/^[kboryj]+$/.test(word.slice(stem.length)) && meanings.get(stem);
      if (meaning && COLOURS.includes(meaning)) return `<${meaning}>`;
    }
    return { j: "j", and: "" }[meanings.get(word) ?? ""] ?? word;
  };
  return text
    .replace(/\p{L}{2,}|(\s)\p{L}(?=\s)/gu, (word, gap = "") => gap + plain(word.trim()))
    .replace(/(^|[^\w-])([\d-]+)\s*<(\w)>|<(\w)>\s*([\d-]+)/g, "$1 $3$4$2$5")
    .replace(/<(\w)>/g, "$1");
}

/**
 * @param {string} text such as `r3-5, kbo7; 9r red 10 joker`
 * @param {Words} words
 * @returns {{sets: Face[][]} | {unread: string}}
 */
export function parseTyped(text, words) {
  const plain = inNotation(folded(text).replace(/\s*\p{Pd}\s*|−/gu, "-"), words);
  const breaks = /[;|/\n()[\]]/;
  /** @type {Face[][]} */
  const sets = [];
  for (const part of plain.split(breaks.test(plain.trim()) ? breaks : ",")) {
    const tiles = parseTiles(part);
    const unread = tiles.find((word) => !readWord(word).length);
    if (unread) return { unread: unread.normalize() };
    const set = tiles.flatMap(readWord);
    if (set.length > LONGEST_SET) return { unread: part.trim() };
    if (set.length) sets.push(set);
  }
  return { sets };
}

/** @param {string} word @returns {Face[]} none if it is no tile */
function readWord(word) {
  if (["j", "*"].includes(word)) return [JOKER];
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
  const available = [...held, ...sets.flat()];
  const missing = typed.flat().find((face) => !pull(available, face));
  if (missing) return { missing };

  /** @param {Face[]} fromRack the faces that are looked for on the rack first */
  const attempt = (fromRack) => {
    const table = tableWith(typed, fromRack, state);
    const invalid = table.filter((set) => !readPieces(set, rules)).length;
    const idle = table.flat().length > sets.flat().length ? 0 : 0.5;
    return { fromRack, table, faults: state.respects(table) ? invalid + idle : Infinity };
  };
  const faces = [...new Set(typed.flat())];
  const [none, all] = [attempt([]), attempt(faces)];
  let best = all.faults < none.faults ? all : none;
  for (const face of faces) {
    const others = best.fromRack.filter((each) => each !== face);
    const changed = attempt(best.fromRack.includes(face) ? others : [...others, face]);
    if (changed.faults < best.faults) best = changed;
  }
  if (best.faults < Infinity) return { sets: best.table };
  return { obstacle: access === "new" ? "closed" : "fixed" };
}

/** @param {Face[][]} typed whose tiles are all at hand @param {Face[]} fromRack @param {BoardState} state */
function tableWith(typed, fromRack, { rules, draft: { sets, held } }) {
  const rack = [...held];
  const early = typed.map((set) =>
    set.map((face) => (fromRack.includes(face) ? pull(rack, face) : undefined)),
  );
  const wanted = typed.map((set, index) => set.filter((_, place) => !early[index][place]));
  const { found } = matchSets(wanted, sets);
  const made = typed.map((set, index) =>
    set.flatMap(
      (face, place) => early[index][place] ?? found[index].shift() ?? pull(rack, face) ?? [],
    ),
  );
  const rest = sets.flatMap((set) => take(set, made.flat(), rules));
  return [...rest, ...made.map((set) => ordered(set, rules))];
}
