/** The sets and pairs that lie together on the rack. Its two rows leave little room for gaps. */

import { readPieces } from "../../board/model/reader.js";

/** @import {Piece} from "../../board/model/faces.js" */
/** @import {SetRules} from "../../board/model/reader.js" */

/** @typedef {{size: number, rows: Piece[][]}} Lying `size`: the sets' value, or the number of pairs. */

/** The best way to cut stretches of tiles. @param {Piece[][]} clusters @param {(row: Piece[]) => number} sizeOf */
function cut(clusters, sizeOf) {
  /** @type {Lying} */
  let best = { size: 0, rows: [] };
  for (const cluster of clusters) {
    const upTo = [best];
    for (let end = 1; end <= cluster.length; end++) {
      for (let start = 0; start < end - 1; start++) {
        const row = cluster.slice(start, end);
        const size = upTo[start].size + sizeOf(row);
        if (size > best.size) best = { size, rows: [...upTo[start].rows, row] };
      }
      upTo[end] = best;
    }
  }
  return best;
}

/** `shown` is whichever of the two holds more tiles. @param {Piece[][]} clusters @param {SetRules} rules */
export function lyingTogether(clusters, rules) {
  const sets = cut(clusters, (row) => {
    const reading = readPieces(row, rules);
    return reading?.asItLies ? reading.value : 0;
  });
  const pairs = cut(clusters, (row) => Number(row.length === 2 && !!readPieces(row, rules)));
  const shown = pairs.rows.flat().length > sets.rows.flat().length ? pairs.rows : sets.rows;
  return { sets, pairs, shown };
}
