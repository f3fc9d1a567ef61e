/** Each player's chance to win, as lines across the moves of a round. */

import { h, svgElement } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @typedef {import("../host/wire.js").estimates.Point} Point */

/**
 * @typedef {object} GraphState
 * @property {Point[]} points
 * @property {number} last The number of moves.
 * @property {number} at The move on show.
 * @property {number} seat Whose line stands out.
 * @property {number[]} dots The moves to mark on that line.
 */

/** Between two points it lies on the line that joins them. @param {Point[]} points @param {number} at @param {number} seat */
export function chanceAt(points, at, seat) {
  const after = points.find((point) => point.at >= at) ?? points[points.length - 1];
  const before = points[Math.max(points.indexOf(after) - 1, 0)];
  const share = (at - before.at) / (after.at - before.at || Number.POSITIVE_INFINITY);
  return before.chances[seat] + share * (after.chances[seat] - before.chances[seat]);
}

/**
 * The slider below the table is its counterpart for keyboards and screen readers.
 * @param {GraphState} state @param {(at: number) => void} onPick
 */
export function chanceGraph({ points, last, at, seat, dots }, onPick) {
  const x = (/** @type {number} */ move) => (100 * move) / (last || 1);
  /** @param {number} move @param {number} whose */
  const y = (move, whose) => 100 - 100 * chanceAt(points, move, whose);
  /** @param {number} whose */
  const path = (whose) =>
    [0, ...points.map((point) => point.at)].map((move) => `${x(move)},${y(move, whose)}`).join(" ");
  /** @param {number} whose */
  const line = (whose) =>
    svgElement("polyline", {
      class: whose === seat ? "line own" : "line",
      "data-seat": whose,
      points: path(whose),
    });
  const others = [...(points[0]?.chances.keys() ?? [])].filter((whose) => whose !== seat);
  /** @param {string} kind @param {number} move */
  const pin = (kind, move) => {
    const element = h("span", { class: kind, "data-kind": "decision" });
    element.style.cssText = `--x: ${x(move)}%; --y: ${y(move, seat)}%`;
    return element;
  };
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const pick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.round((last * (clientX - left)) / width));
  };
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  const onpointermove = (event) => event.buttons && event.pointerType === "mouse" && pick(event);
  const label = t("Chance to win");
  return h(
    "div",
    { class: "chance-graph", role: "img", "aria-label": label, onclick: pick, onpointermove },
    points.length > 0 && [
      svgElement(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svgElement("polygon", { "data-seat": seat, points: `0,100 ${path(seat)} 100,100` }),
        svgElement("path", { class: "even", d: "M0 50H100" }),
        ...[...others, seat].map(line),
      ),
      pin("chance-now", at),
      ...dots.map((move) => pin("chance-dot", move)),
    ],
    h("small", {}, label),
  );
}
