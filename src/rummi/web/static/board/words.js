/** Tiles and sets in words, for screen readers and messages. */

import { t } from "../site/i18n.js";
import { colourOf, HIDDEN, JOKER, numberOf, parseTiles, splitAtTiles } from "./model/faces.js";

/** @import {Face} from "./model/faces.js" */
/** @import {Reading} from "./model/reader.js" */

/**
 * The wild tile of the round on show, in games where it is a numbered one. The joker tiles are then
 * false okeys, in every sentence and picture of the page.
 * @type {{face?: Face}}
 */
export const okeyOfRound = {};

/** @param {Face} face */
export function tileName(face) {
  const number = numberOf(face);
  switch (colourOf(face)) {
    case JOKER:
      return okeyOfRound.face ? t("false okey") : t("joker");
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
  if (reading.kind === "pair") return t("Pair: {tiles}", { tiles });
  return reading.kind === "run" ? t("Run: {tiles}", { tiles }) : t("Group: {tiles}", { tiles });
}

/** A sentence with its notation put into words. @param {string} text */
export const spoken = (text) =>
  splitAtTiles(text)
    .map((part, index) => (index % 2 ? tileNames(parseTiles(part)) : part))
    .join("");
