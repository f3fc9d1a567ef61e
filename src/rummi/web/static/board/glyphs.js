/** The faces of the tiles, drawn as paths so that they are the same on every device. */

import { svgElement } from "../site/dom.js";
import { colourOf, HIDDEN, JOKER, numberOf } from "./model/faces.js";

/** @import {Face} from "./model/faces.js" */

/**
 * Centre lines of the digits, 16 high and 10 wide; the 1 is narrower. These paths are relative, so
 * that they can be placed without a transform, which would make every frame of a drag dearer.
 */
const DIGITS = [
  "m5 0c-3.3 0-5 3-5 8s1.7 8 5 8s5-3 5-8s-1.7-8-5-8z",
  "m0 3l4-3v16",
  "m.4 3.6c.5-2.3 2.2-3.6 4.6-3.6c2.7 0 4.6 1.7 4.6 4.2c0 4.2-6.2 6.8-9.2 11.8h9.5",
  "m.7 2.2c.9-1.4 2.4-2.2 4.3-2.2c2.5 0 4.2 1.5 4.2 3.7s-1.7 3.8-4.7 3.8c3.3 0 5.3 1.6 5.3 4.2s-2.1 4.3-4.9 4.3c-2.1 0-3.8-.8-4.7-2.4",
  "m7.8 16v-16l-7.8 11.6h10.4",
  "m9 0h-7.3l-.7 7.1c1-.8 2.4-1.3 4-1.3c2.9 0 4.8 2.1 4.8 5s-2.1 5.2-5 5.2c-1.9 0-3.5-.8-4.4-2.2",
  "m7.4 0c-4.1 1.6-7.4 5.8-7.4 11a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "m.2 0h9.8c-3.4 4.6-5.6 10-6.3 16",
  "m5 7.3c2.4 0 4.2-1.4 4.2-3.6s-1.8-3.7-4.2-3.7s-4.2 1.5-4.2 3.7s1.8 3.6 4.2 3.6c3 0 5 1.8 5 4.3s-2.1 4.4-5 4.4s-5-1.9-5-4.4s2-4.3 5-4.3z",
  "m2.6 16c4.1-1.6 7.4-5.8 7.4-11a5 5 0 1 0-10 0a5 5 0 1 0 10 0",
];
const DIGIT_SPACE = 5;

/** @type {Record<string, string>} a shape for each colour, around the origin */
const SHAPES = {
  k: "m-2.8-2.8h5.6v5.6h-5.6z",
  b: "m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0z",
  o: "m0-3.4l3.8 6.4h-7.6z",
  r: "m0-3.9l3.5 3.9l-3.5 3.9l-3.5-3.9z",
};

const HAT =
  "M8.5 21C8.5 16.5 7 14 4.3 13.8 7 10.3 11 11.3 12.4 15 12 11.5 13 8.5 15 6.3 17 8.5 18 11.5 17.6 15 19 11.3 23 10.3 25.7 13.8 23 14 21.5 16.5 21.5 21z";
const BELLS = [
  [4.3, 16],
  [15, 5],
  [25.7, 16],
].map(([x, y]) => `M${x - 1.8} ${y}a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0z`);
const BRIM = "M8.5 22h13a1.2 1.2 0 0 1 0 2.4h-13a1.2 1.2 0 0 1 0-2.4z";
const GRIN = "M11.8 28.2v.6M18.2 28.2v.6M10.4 32.2q4.6 4.4 9.2 0";
const CLOVER = "M15 11.5c-9-11 9-11 0 0c11-9 11 9 0 0c9 11-9 11 0 0c-11 9-11-9 0 0z";
const ROSETTE = "M15 11l2.4 6.1 5.6 2.4-5.6 2.4L15 28l-2.4-6.1L7 19.5l5.6-2.4z";

/** @param {string} part a class @param {string} d */
const path = (part, d) => svgElement("path", { class: part, d });

/** A number centred on the tile. @param {number} number */
function numeral(number) {
  const digits = [...String(number)].map(Number);
  const widths = digits.map((digit) => (digit === 1 ? 4 : 10));
  const width = widths[0] + (digits.length > 1 ? DIGIT_SPACE + widths[1] : 0);
  const left = 15 - width / 2 - (number === 1 ? 1 : 0);
  const lines = digits.map(
    (digit, place) => `M${left + place * (widths[0] + DIGIT_SPACE)} 6.6${DIGITS[digit]}`,
  );
  return path("tile-numeral", lines.join(""));
}

/** @param {Face} face @param {number} standsFor @param {Face} [okey] */
function strokes(face, standsFor, okey) {
  if (face === HIDDEN) return [path("tile-shape", ROSETTE)];
  if (face === JOKER) {
    const number = okey ? numberOf(okey) : standsFor;
    const below = number ? numeral(number) : path("tile-grin", GRIN);
    const small = okey ? "translate(4.5 20) scale(0.7)" : "translate(6.75 23.9) scale(0.55)";
    if (number) below.setAttribute("transform", small);
    if (okey) return [path("tile-shape", CLOVER), below];
    return [path("tile-shape", HAT), path("tile-trim", BELLS.join("") + BRIM), below];
  }
  return [numeral(numberOf(face)), path("tile-shape", `M15 31.6${SHAPES[colourOf(face)]}`)];
}

/**
 * @param {Face} face @param {number} [standsFor] the number that a joker counts as
 * @param {Face} [okey] makes a joker a false okey: a clover, over the number that it plays as
 */
export function drawFace(face, standsFor = 0, okey = undefined) {
  const svg = svgElement("svg", { viewBox: "0 0 30 40", "aria-hidden": "true" });
  svg.append(...strokes(face, standsFor, okey));
  return svg;
}
