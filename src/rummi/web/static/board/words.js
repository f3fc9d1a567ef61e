/** Tiles and sets in words, for screen readers and messages. */

import { t } from "../site/i18n.js";
import { colourOf, HIDDEN, JOKER, numberOf, parseTiles, splitAtTiles } from "./model/faces.js";

/** @import {Face} from "./model/faces.js" */
/** @import {Reading} from "./model/reader.js" */

/** @param {Face} face */
export function tileName(face) {
  const number = numberOf(face);
  switch (colourOf(face)) {
    case JOKER:
      return t("joker");
    case HIDDEN:
      return t("face-down tile");
    case "k":
      return t("black {number}", { number });
    case "b":
      return t("blue {number}", { number });
    case "o":
      return t("orange {number}", { number });
    default:
      return t("red {number}", { number });
  }
}

/** @param {Face[]} faces */
export const tileNames = (faces) => faces.map(tileName).join(", ");

/** @param {Face[]} faces @param {Reading | null} reading */
export function setName(faces, reading) {
  const tiles = tileNames(faces);
  if (faces.includes(HIDDEN)) return tiles;
  if (!reading) return t("Not a set yet: {tiles}", { tiles });
  return reading.kind === "run" ? t("Run: {tiles}", { tiles }) : t("Group: {tiles}", { tiles });
}

/** @param {Face[]} faces */
export const pairName = (faces) => t("Pair: {tiles}", { tiles: tileNames(faces) });

/** A sentence with its notation put into words. @param {string} text */
export const spoken = (text) =>
  splitAtTiles(text)
    .map((part, index) => (index % 2 ? tileNames(parseTiles(part)) : part))
    .join("");
