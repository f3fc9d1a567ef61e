/** Sorting the rack by pairs. */

import { sortButton } from "../../board/controls.js";
import { numberOf } from "../../board/model/faces.js";
import { isWild } from "../../board/model/reader.js";
import { t } from "../../site/i18n.js";

/** @import {Piece} from "../../board/model/faces.js" */
/** @import {SetRules} from "../../board/model/reader.js" */

/** As many pairs as there can be: twins, then the highest single tiles with the wild ones. @param {Piece[]} pieces @param {SetRules} rules */
export function findPairs(pieces, rules) {
  const number = (/** @type {Piece} */ { face }) => numberOf(rules.playsAs?.[face] ?? face);
  const wild = pieces.filter((piece) => isWild(piece, rules));
  const plain = pieces
    .filter((piece) => !wild.includes(piece))
    .sort((a, b) => number(a) - number(b) || a.face.localeCompare(b.face));
  const pairs = plain.flatMap((piece, at) =>
    piece.face === plain[at + 1]?.face ? [[piece, plain[at + 1]]] : [],
  );
  const singles = plain.filter((piece) => !pairs.flat().includes(piece));
  while (wild.length && singles.length + wild.length > 1) {
    pairs.push([...(singles.length ? singles : wild).splice(-1), ...wild.splice(-1)]);
  }
  return pairs;
}

/** @param {import("../../board/board.js").Board} board */
export const pairsButton = (board) =>
  sortButton("pairs", t("Sort by pairs"), "S", "r5 r5", t("Pairs"), () =>
    board.lift(findPairs, t("Your rack holds no pair.")),
  );
