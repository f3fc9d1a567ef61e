/** The faces of the tiles, drawn as paths so that they are the same on every device. */

import { colourOf, HIDDEN, JOKER, numberOf } from "./model/faces.js";

/** @import {Face} from "./model/faces.js" */

/** Centre lines of the digits, 16 high and 10 wide; the 1 is narrower. */
const DIGITS = [
  "M5 0C1.7 0 0 3 0 8s1.7 8 5 8 5-3 5-8-1.7-8-5-8z",
  "M0 3 4 0v16",
  "M.4 3.6C.9 1.3 2.6 0 5 0c2.7 0 4.6 1.7 4.6 4.2C9.6 8.4 3.4 11 .4 16H9.9",
  "M.7 2.2C1.6.8 3.1 0 5 0c2.5 0 4.2 1.5 4.2 3.7S7.5 7.5 4.5 7.5c3.3 0 5.3 1.6 5.3 4.2S7.7 16 4.9 16C2.8 16 1.1 15.2.2 13.6",
  "M7.8 16V0L0 11.6h10.4",
  "M9 0H1.7L1 7.1C2 6.3 3.4 5.8 5 5.8c2.9 0 4.8 2.1 4.8 5S7.7 16 4.8 16C2.9 16 1.3 15.2.4 13.8",
  "M7.4 0C3.3 1.6 0 5.8 0 11a5 5 0 1 0 10 0A5 5 0 1 0 0 11",
  "M.2 0H10C6.6 4.6 4.4 10 3.7 16",
  "M5 7.3c2.4 0 4.2-1.4 4.2-3.6S7.4 0 5 0 .8 1.5.8 3.7 2.6 7.3 5 7.3c3 0 5 1.8 5 4.3S7.9 16 5 16s-5-1.9-5-4.4 2-4.3 5-4.3z",
  "M2.6 16C6.7 14.4 10 10.2 10 5A5 5 0 1 0 0 5a5 5 0 1 0 10 0",
];
const DIGIT_SPACE = 5;

/** @type {Record<string, string>} a shape for each colour, around the origin */
const SHAPES = {
  k: "M-2.8-2.8h5.6v5.6h-5.6z",
  b: "M-3.3 0a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0z",
  o: "M0-3.4 3.8 3h-7.6z",
  r: "M0-3.9 3.5 0 0 3.9-3.5 0z",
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
const ROSETTE = "M15 11l2.4 6.1 5.6 2.4-5.6 2.4L15 28l-2.4-6.1L7 19.5l5.6-2.4z";

/** @param {string} name @param {Record<string, string>} attributes */
export function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** @param {string} part a class @param {string} d @param {string} [transform] */
const path = (part, d, transform = "") => svgElement("path", { class: part, d, transform });

/** A number centred on the tile. @param {number} number @param {number} top @param {number} scale */
function numeral(number, top, scale) {
  const digits = [...String(number)].map(Number);
  const widths = digits.map((digit) => (digit === 1 ? 4 : 10));
  const width = widths[0] + (digits.length > 1 ? DIGIT_SPACE + widths[1] : 0);
  return digits.map((digit, place) => {
    const x = 15 + (place * (widths[0] + DIGIT_SPACE) - width / 2 - (number === 1 ? 1 : 0)) * scale;
    return path("tile-numeral", DIGITS[digit], `translate(${x} ${top}) scale(${scale})`);
  });
}

/** @param {Face} face @param {number} standsFor */
function strokes(face, standsFor) {
  if (face === HIDDEN) return [path("tile-shape", ROSETTE)];
  if (face === JOKER) {
    const below = standsFor ? numeral(standsFor, 28, 0.48) : [path("tile-grin", GRIN)];
    return [path("tile-shape", HAT), path("tile-trim", BELLS.join("") + BRIM), ...below];
  }
  const shape = path("tile-shape", SHAPES[colourOf(face)], "translate(15 31.6)");
  return [...numeral(numberOf(face), 6.6, 1), shape];
}

/** @param {Face} face @param {number} [standsFor] the number that a joker counts as */
export function drawFace(face, standsFor = 0) {
  const svg = svgElement("svg", { viewBox: "0 0 30 40", "aria-hidden": "true" });
  svg.append(...strokes(face, standsFor));
  return svg;
}
