/** Pictures of tiles, some of them marked. */

import { tileRow } from "../board/tile.js";

/** @param {string} notation */
const facesIn = (notation) => notation.split(/[ ,]+/).filter(Boolean);

/**
 * @param {string} tiles
 * @param {string} others
 * @returns {string} The tiles less one copy of each of the others.
 */
export function without(tiles, others) {
  const rest = facesIn(tiles);
  for (const face of facesIn(others)) if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  return rest.join(" ");
}

/**
 * A row for each set, with the last copy of each `marked` tile in gold.
 * @param {string} sets
 * @param {string} [marked]
 */
export function picture(sets, marked = "") {
  const rows = sets.split(",").map((set) => tileRow(set.trim()));
  const tiles = rows.flatMap((row) => [...row.children]);
  for (const face of facesIn(marked)) {
    tiles
      .findLast((tile) => tile.matches(`[data-face="${face}"]:not(.shown)`))
      ?.classList.add("shown");
  }
  return rows;
}

/** Fills each element that has `data-tiles`, marking the tiles that its `data-before` lacks. */
export function drawPictures() {
  for (const element of document.body.querySelectorAll("[data-tiles]")) {
    const sets = element.getAttribute("data-tiles") ?? "";
    element.append(...picture(sets, without(sets, element.getAttribute("data-before") ?? sets)));
  }
}
