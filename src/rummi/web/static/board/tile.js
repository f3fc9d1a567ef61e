/** Tiles as elements, for the board and for any page that shows some. Styled by tile.css. */

import { drawFace } from "./glyphs.js";
import { JOKER, parseTiles, splitAtTiles } from "./model/faces.js";
import { okeyOfRound, tileNames } from "./words.js";

/** @import {Face} from "./model/faces.js" */

/** Makes an element show a face. @param {HTMLElement} element @param {Face} face @param {number} [standsFor] */
export function paintTile(element, face, standsFor = 0) {
  const { dataset } = element;
  const playsAs = face === JOKER ? okeyOfRound.face : undefined;
  element.classList.toggle("wild", face === okeyOfRound.face);
  const same = dataset.face === face && dataset.playsAs === playsAs;
  if (same && Number(dataset.standsFor ?? 0) === standsFor) return;
  dataset.face = face;
  if (playsAs) dataset.playsAs = playsAs;
  else delete dataset.playsAs;
  if (standsFor) dataset.standsFor = String(standsFor);
  else delete dataset.standsFor;
  element.replaceChildren(drawFace(face, standsFor, playsAs));
}

/** One tile, with no name of its own for screen readers. @param {Face} face @param {"span" | "button"} [tag] */
export function tileElement(face, tag = "span") {
  const element = document.createElement(tag);
  element.className = "tile";
  paintTile(element, face);
  return element;
}

/** A picture of some tiles, each as wide as the CSS property `--tile`. @param {string} tiles such as `r3 r4 J` */
export function tileRow(tiles) {
  const faces = parseTiles(tiles);
  const row = document.createElement("span");
  row.className = "tile-row";
  row.append(...faces.map((face) => tileElement(face)));
  if (faces.length) {
    row.setAttribute("role", "img");
    row.setAttribute("aria-label", tileNames(faces));
  }
  return row;
}

/** Paints pictured tiles again, as the wild tiles of a round ask. @param {Element} root @param {import("./model/reader.js").SetRules} rules */
export function tintWilds(root, { playsAs }) {
  okeyOfRound.face = playsAs?.[JOKER];
  for (const tile of root.querySelectorAll(".tile")) {
    if (tile instanceof HTMLElement) paintTile(tile, tile.dataset.face ?? "");
  }
}

/** A sentence with its notation turned into pictures of tiles. @param {string} text */
export const illustrated = (text) =>
  splitAtTiles(text).map((part, index) => (index % 2 ? tileRow(part) : part));
