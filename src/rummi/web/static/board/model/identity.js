/** Decides which pieces a new position is made of, so that as few as possible have to move. */

import { HIDDEN, pull } from "./faces.js";

/** @import {Face, Piece} from "./faces.js" */

let nextId = 0;

/** @param {Face} face @returns {Piece} */
export const newPiece = (face) => ({ id: nextId++, face });

/**
 * Finds each face of `table` among the old sets, the most alike sets first.
 * @param {Face[][]} table @param {Piece[][]} oldSets
 * @returns {{found: (Piece | undefined)[][], left: Piece[][]}} `left` is parallel to `oldSets`
 */
export function matchSets(table, oldSets) {
  const left = oldSets.map((set) => [...set]);
  /** @type {(Piece | undefined)[][]} */
  const found = table.map((set) => set.map(() => undefined));
  const pairs = table.flatMap((faces, now) =>
    oldSets
      .map((set, old) => ({ now, old, score: likeness(faces, set) - Math.abs(now - old) / 1000 }))
      .filter(({ score }) => score > 0),
  );
  for (const { now, old } of pairs.sort((a, b) => b.score - a.score)) {
    found[now] = found[now].map((piece, place) => piece ?? pull(left[old], table[now][place]));
  }
  return { found, left };
}

/** @param {Face[]} faces @param {Piece[]} set */
function likeness(faces, set) {
  const rest = [...set];
  const shared = faces.filter((face) => pull(rest, face)).length;
  if (rest.length || !shared) return shared;
  if (shared < faces.length) return shared + 0.5;
  return set.every((piece, place) => piece.face === faces[place]) ? 200 : 100;
}

/**
 * Pieces for a new position. A face-down piece is turned up where a new tile has taken its place.
 * @param {{table: Face[][], rack: Face[]}} position
 * @param {{sets: Piece[][], held: Piece[]}} old
 * @returns {{sets: Piece[][], held: Piece[], laid: Piece[]}} `laid` were not face up on the table
 */
export function identify({ table, rack }, old) {
  const { found, left } = matchSets(table, old.sets);
  const spareRack = [...old.held];
  const spareTable = left.flat();
  const held = rack.map(
    (face) => pull(spareRack, face) ?? pull(spareTable, face) ?? newPiece(face),
  );
  /** @type {Piece[]} */
  const laid = [];
  const sets = found.map((set, index) => {
    const covered = coveredPieces(set, old.sets, left);
    return set.map((known, place) => {
      if (known) return known;
      const face = table[index][place];
      const piece = pull(spareRack, face) ?? covered.shift() ?? newPiece(face);
      piece.face = face;
      laid.push(piece);
      return piece;
    });
  });
  return { sets, held, laid };
}

/**
 * Claims the face-down pieces of the old set that this one grew from.
 * @param {(Piece | undefined)[]} set @param {Piece[][]} oldSets @param {Piece[][]} left
 */
function coveredPieces(set, oldSets, left) {
  const missing = set.filter((piece) => !piece).length;
  const hidden = left.map((rest) => rest.filter((piece) => piece.face === HIDDEN));
  const source = oldSets.findIndex(
    (old, index) =>
      hidden[index].length > 0 &&
      (old.some((piece) => set.includes(piece)) ||
        (missing === set.length && hidden[index].length === old.length)),
  );
  if (source < 0) return [];
  const claimed = hidden[source].slice(0, missing);
  left[source] = left[source].filter((piece) => !claimed.includes(piece));
  return claimed;
}

/**
 * A piece for each face. Of twins, a `likely` one is chosen, else the one among more of the faces.
 * @param {Face[]} faces @param {Piece[][]} sets @param {Piece[]} likely
 */
export function locate(faces, sets, likely) {
  /** @param {Piece[]} set */
  const share = (set) => set.filter((piece) => faces.includes(piece.face)).length / set.length;
  const all = sets.toSorted((a, b) => share(b) - share(a)).flat();
  const candidates = [...new Set([...likely.filter((piece) => all.includes(piece)), ...all])];
  return faces.flatMap((face) => pull(candidates, face) ?? []);
}
