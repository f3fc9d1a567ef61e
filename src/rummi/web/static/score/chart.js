/** The totals after each round, as lines. Each ends in its player's name, so colour is not the only cue. */

import { t } from "../site/i18n.js";
import { shortNames } from "../site/short-names.js";
import { scoreText } from "./rounds.js";

const HEIGHT = 210;
const MARGIN = { top: 12, right: 78, bottom: 24, left: 40 };
const LABEL_HEIGHT = 15;
const NAME_LETTERS = 9;
const MOST_DOTS = 20;

/** The smallest of 1, 2, 5, 10, 20… that cuts a span into at most so many parts. @param {number} span @param {number} parts */
function niceStep(span, parts) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, span / parts)));
  return power * ([1, 2, 5].find((factor) => span <= power * factor * parts) ?? 10);
}

/** Heights near the wanted ones at which labels do not overlap. @param {number[]} wanted */
function spread(wanted) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let free = MARGIN.top;
  for (const seat of order) {
    placed[seat] = Math.max(placed[seat], free);
    free = placed[seat] + LABEL_HEIGHT;
  }
  free = HEIGHT - MARGIN.bottom;
  for (const seat of order.reverse()) {
    placed[seat] = Math.min(placed[seat], free);
    free = placed[seat] - LABEL_HEIGHT;
  }
  return placed;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.append(...children);
  return made;
}

/** @param {string} kind a class @param {number} x @param {number} y @param {string} words */
const label = (kind, x, y, words) => shape("text", { class: kind, x, y }, words);

/** @param {import("../host/answers.js").Scored} scored @param {number} width in pixels */
export function chart(scored, width) {
  const { sheet, outcomes, lowest_wins: lowestWins } = scored;
  const rounds = outcomes.length;
  const lines = sheet.players.map((_, seat) => {
    const totals = [0];
    for (const { scores } of outcomes) totals.push(totals[totals.length - 1] + scores[seat]);
    return totals;
  });
  const [least, most] = [Math.min(...lines.flat()), Math.max(1, ...lines.flat())];
  const step = niceStep(most - least, 5);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  /** @param {number} round */
  const x = (round) => MARGIN.left + (round / rounds) * (width - MARGIN.left - MARGIN.right);
  /** The best total is at the top. @param {number} total */
  const y = (total) =>
    MARGIN.top +
    ((lowestWins ? total - low : high - total) / (high - low)) *
      (HEIGHT - MARGIN.top - MARGIN.bottom);

  const svg = shape("svg", {
    viewBox: `0 0 ${width} ${HEIGHT}`,
    role: "img",
    "aria-label": t("A chart of the totals. The table of rounds has the numbers."),
  });
  for (let total = low; total <= high; total += step) {
    const d = `M${x(0)} ${y(total)}H${x(rounds)}`;
    svg.append(shape("path", { class: total ? "chart-grid" : "chart-grid zero", d }));
    svg.append(label("chart-total", MARGIN.left - 6, y(total), scoreText(scored, total)));
  }
  const every = niceStep(rounds, 8);
  for (let round = every; round <= rounds; round += every) {
    svg.append(label("chart-round", x(round), HEIGHT - 8, `${round}`));
  }
  const heights = spread(lines.map((totals) => y(totals[rounds])));
  for (const [seat, totals] of lines.entries()) {
    const points = totals.map((total, round) => `${x(round)} ${y(total)}`);
    const dotted = points.slice(rounds > MOST_DOTS ? -1 : 1);
    const group = shape("g", { "data-seat": seat });
    group.append(
      shape("path", { class: "chart-line", d: `M${points.join("L")}` }),
      shape("path", { class: "chart-dots", d: dotted.map((at) => `M${at}h0`).join("") }),
      label(
        "chart-name",
        x(rounds) + 9,
        heights[seat],
        shortNames(sheet.players, NAME_LETTERS)[seat],
      ),
    );
    svg.append(group);
  }
  return svg;
}
