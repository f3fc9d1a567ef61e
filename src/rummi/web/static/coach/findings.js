/** What a review lists: facts and costly decisions, each of which opens to show its details. */

import { h, icon } from "../site/dom.js";
import { language, t } from "../site/i18n.js";
import { picture } from "./pictures.js";
import { sorted } from "./viewer.js";

/** @import {estimates, exercises, replay} from "../host/wire.js" */
/** @import {Child} from "../site/dom.js" */

/**
 * @typedef {object} Finding
 * @property {string} key
 * @property {string} kind
 * @property {number} move
 * @property {number} at The scene that shows it.
 * @property {number} player Who could lay `tiles` there, in the position of `exercise`.
 * @property {string} tiles
 * @property {exercises.WrittenExercise} exercise
 * @property {string} headline
 * @property {string} [cost]
 * @property {() => Child[]} details
 * @property {replay.WrittenMark} [mark] A fact's, which can be tried.
 */

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** @param {string} rack @param {string} marked */
const rackWith = (rack, marked) =>
  h("div", { class: "review-rack" }, picture(sorted(rack), marked));

/** @param {replay.WrittenMark} mark @param {replay.Report} report @returns {Finding} */
export const ofMark = (mark, { advice }) => ({
  ...mark,
  key: `${mark.kind}-${mark.move}`,
  headline: mark.fact,
  mark,
  details: () => [
    rackWith(mark.exercise.rack, mark.tiles),
    h("p", { class: "review-advice" }, h("b", {}, t("Advice")), " ", advice[mark.kind]),
  ],
});

/** @param {estimates.WrittenDecision} decision @param {number} seat @returns {Finding} */
export function ofDecision(decision, seat) {
  const { move, laid, tiles, chance_made: made, chance_better: better } = decision;
  /** @param {string} label @param {string} row @param {number} chance */
  const option = (label, row, chance) => [
    h("dt", {}, label),
    h("dd", {}, row ? picture(sorted(row)) : t("No tile")),
    h("dd", {}, percent(chance)),
  ];
  const margin = percent(decision.margin);
  return {
    ...decision,
    key: `decision-${move}`,
    kind: "decision",
    at: move - 1,
    player: seat,
    headline: `${decision.made} ${decision.better}`,
    cost: `−${percent(better - made)}`,
    details: () => [
      h(
        "dl",
        { class: "review-options" },
        option(t("Laid"), laid, made),
        option(t("Better"), tiles, better),
      ),
      h("small", {}, t("The chance to win after each, give or take {margin}.", { margin })),
      decision.reason && h("p", {}, h("b", {}, t("Fact")), " ", decision.reason),
    ],
  };
}

/**
 * @param {Finding} finding
 * @param {(Child | Child[])[] | null} opened What it shows below its details, or null if closed.
 * @param {() => void} onclick
 */
export function findingItem({ key, kind, move, headline, cost, details }, opened, onclick) {
  return h(
    "li",
    { class: opened ? "open" : null, "data-key": key },
    h(
      "button",
      { type: "button", class: "review-head", "aria-expanded": opened !== null, onclick },
      h("span", { class: "visually-hidden" }, t("Move")),
      h("b", { "data-kind": kind }, move),
      h("span", {}, headline),
      cost && h("strong", {}, cost),
    ),
    opened && h("div", { class: "review-details" }, details(), ...opened),
  );
}

/** @param {string} key @param {string} symbol @param {string} label @param {() => void} onclick */
export const action = (key, symbol, label, onclick) =>
  h("button", { type: "button", class: "button", "data-key": key, onclick }, icon(symbol), label);
