/** Tiles as the notation writes them. */

/** @typedef {string} Face `r5`, `J`, or `?` for a tile that lies face down. */

/**
 * One physical tile. Twins share a face but not a piece, so each keeps its own place.
 * @typedef {{id: number, face: Face}} Piece
 */

export const JOKER = "J";
export const HIDDEN = "?";
/** 1 to 13, and a 1 after it. */
export const LONGEST_SET = 14;
export const COLOURS = ["k", "b", "o", "r"];

/** Tiles in a row, or else a whole word, so that no match begins in the middle of one. */
const TILES_OR_WORD =
  /((?:[kbor](?:1[0-3]|[1-9])|J)(?: (?:[kbor](?:1[0-3]|[1-9])|J))*(?![\p{L}\d]))|[\p{L}\d]+/gu;

/** A sentence in parts: words at the even places, and rows of tiles at the odd. @param {string} text */
export function splitAtTiles(text) {
  const parts = [];
  let from = 0;
  for (const { 1: tiles, index } of text.matchAll(TILES_OR_WORD)) {
    if (!tiles) continue;
    parts.push(text.slice(from, index), tiles);
    from = index + tiles.length;
  }
  return [...parts, text.slice(from)];
}

/** @param {Face} face */
export const colourOf = (face) => face.charAt(0);

/** @param {Face} face @returns {number} 0 for a joker or a hidden tile */
export const numberOf = (face) => Number(face.slice(1));

/** @param {string} text @returns {Face[]} */
export const parseTiles = (text) => text.split(/[\s,]+/).filter(Boolean);

/** Breaks up a heap that is longer than any set, so that it fits the felt. @template T @param {T[]} tiles */
export const inRows = (tiles) =>
  Array.from({ length: Math.ceil(tiles.length / LONGEST_SET) }, (_, row) =>
    tiles.slice(row * LONGEST_SET, (row + 1) * LONGEST_SET),
  );

/** @param {string} text @returns {Face[][]} */
export const parseTable = (text) => text.split(",").map(parseTiles).flatMap(inRows);

/** @param {Piece[]} pieces */
export const facesOf = (pieces) => pieces.map((piece) => piece.face);

/** @param {Piece[]} pieces */
export const writeTiles = (pieces) => facesOf(pieces).join(" ");

/** @param {Face[][]} rows */
export const writeRows = (rows) => rows.map((faces) => faces.join(" ")).join(", ");

/** @param {Piece[][]} sets */
export const writeTable = (sets) => writeRows(sets.map(facesOf));

/** Equal for two sets of the same pieces in the same order. @param {Piece[]} set */
export const keyOf = (set) => set.map((piece) => piece.id).join();

/** Removes and returns the first piece that shows `face`. @param {Piece[]} pieces @param {Face} face */
export function pull(pieces, face) {
  const at = pieces.findIndex((piece) => piece.face === face);
  return at < 0 ? undefined : pieces.splice(at, 1)[0];
}
