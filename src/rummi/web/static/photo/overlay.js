/** The reading drawn over the photo. The sets below it say the same to a keyboard and a screen reader. */

import { JOKER, numberOf } from "../board/model/faces.js";
import { svgElement } from "../site/dom.js";

/** @typedef {import("../host/wire.js").photos.SeenTile} SeenTile */

/** A tile's corners in the picture's pixels. @param {SeenTile} seen @param {HTMLCanvasElement} picture */
export const cornersOf = ({ outline }, { width, height }) =>
  outline.map(([x, y]) => ({ x: x * width, y: y * height }));

/** @param {HTMLCanvasElement} picture @param {SeenTile[]} tiles @param {(seen: SeenTile) => void} onTap */
export function overlay(picture, tiles, onTap) {
  const marks = tiles.map((seen) => {
    const corners = cornersOf(seen, picture);
    const [a, b, , d] = corners;
    const size = Math.hypot(b.x - a.x, b.y - a.y);
    // At the tile's foot, where it leaves the real number in sight.
    const [x, y] = [(a.x + b.x) / 2 + (d.x - a.x) * 0.92, (a.y + b.y) / 2 + (d.y - a.y) * 0.92];
    const text = seen.tile === JOKER ? "J" : String(numberOf(seen.tile));
    const mark = svgElement(
      "g",
      { class: seen.doubtful ? "doubtful" : "", "data-ink": seen.tile.charAt(0) },
      svgElement("polygon", {
        points: corners.map((corner) => `${corner.x},${corner.y}`).join(" "),
      }),
      svgElement("circle", { cx: x, cy: y, r: size * 0.4 }),
      svgElement("text", { x, y, dy: "0.36em", "font-size": size * 0.56 }, text),
    );
    mark.addEventListener("click", () => onTap(seen));
    return mark;
  });
  const viewBox = `0 0 ${picture.width} ${picture.height}`;
  return svgElement("svg", { viewBox, "aria-hidden": "true" }, ...marks);
}
