/** A chart of lines. It goes in an element of the class "chart", which chart.css styles. */

import { svgElement } from "./dom.js";

const MARGIN = { top: 12, right: 78, bottom: 24, left: 40 };
const LABEL_HEIGHT = 15;
const MOST_DOTS = 20;

/** The smallest of 1, 2, 5, 10, 20… that cuts a span into at most so many parts. @param {number} span @param {number} parts */
function niceStep(span, parts) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / parts)));
  return power * ([1, 2, 5].find((factor) => span <= power * factor * parts) ?? 10);
}

/** Heights near the wanted ones at which labels do not overlap. @param {number[]} wanted @param {number} height */
function spread(wanted, height) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let free = MARGIN.top;
  for (const seat of order) {
    placed[seat] = Math.max(placed[seat], free);
    free = placed[seat] + LABEL_HEIGHT;
  }
  free = height - MARGIN.bottom;
  for (const seat of order.reverse()) {
    placed[seat] = Math.min(placed[seat], free);
    free = placed[seat] - LABEL_HEIGHT;
  }
  return placed;
}

/** @param {string} kind a class @param {number} x @param {number} y @param {string} words */
const label = (kind, x, y, words) => svgElement("text", { class: kind, x, y }, words);

/**
 * @param {number[][]} lines Each has its first value, and one after each step.
 * @param {number} width in pixels
 * @param {object} options
 * @param {string} options.label For those who cannot see it.
 * @param {string[]} [options.names] At the lines' ends.
 * @param {(value: number) => string} [options.valueText]
 * @param {boolean} [options.lowestOnTop]
 * @param {number} [options.skipped] The steps before the first value.
 * @param {number} [options.height]
 */
export function chart(lines, width, options) {
  const { names, valueText = String, lowestOnTop = false, skipped = 0, height = 210 } = options;
  const steps = lines[0].length - 1;
  const least = Math.min(...lines.flat());
  const most = Math.max(least + 1, ...lines.flat());
  const gap = niceStep(most - least, 5);
  const [low, high] = [Math.floor(least / gap) * gap, Math.ceil(most / gap) * gap];
  const right = names ? MARGIN.right : MARGIN.top;
  /** @param {number} step */
  const x = (step) => MARGIN.left + (step / steps) * (width - MARGIN.left - right);
  /** @param {number} value */
  const y = (value) =>
    MARGIN.top +
    ((lowestOnTop ? value - low : high - value) / (high - low)) *
      (height - MARGIN.top - MARGIN.bottom);

  const viewBox = `0 0 ${width} ${height}`;
  const svg = svgElement("svg", { viewBox, role: "img", "aria-label": options.label });
  for (let value = low; value <= high; value += gap) {
    const d = `M${x(0)} ${y(value)}H${x(steps)}`;
    svg.append(svgElement("path", { class: value ? "chart-grid" : "chart-grid zero", d }));
    svg.append(label("chart-value", MARGIN.left - 6, y(value), valueText(value)));
  }
  const every = niceStep(steps, 8);
  for (let step = every - (skipped % every); step <= steps; step += every) {
    svg.append(label("chart-step", x(step), height - 8, `${skipped + step}`));
  }
  const ends = lines.map((values) => y(values[steps]));
  const heights = spread(ends, height);
  for (const [seat, values] of lines.entries()) {
    const points = values.map((value, step) => `${x(step)} ${y(value)}`);
    const dotted = points.slice(steps > MOST_DOTS ? -1 : 1);
    const group = svgElement("g", { "data-seat": seat });
    group.append(
      svgElement("path", { class: "chart-line", d: `M${points.join("L")}` }),
      svgElement("path", { class: "chart-dots", d: dotted.map((at) => `M${at}h0`).join("") }),
    );
    if (names) group.append(label("chart-name", x(steps) + 9, heights[seat], names[seat]));
    svg.append(group);
  }
  return svg;
}
