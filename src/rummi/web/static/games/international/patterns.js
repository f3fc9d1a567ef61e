/** The ways to win and the table of patterns in force, to look up during play. */

import { parseTable } from "../../board/model/faces.js";
import { tileRow } from "../../board/tile.js";
import { openDialog } from "../../site/dialogs.js";
import { h, icon } from "../../site/dom.js";
import { t, tc, tn } from "../../site/i18n.js";

/** @typedef {import("../../host/wire.js").international.WrittenView} View */
/** @typedef {import("../discard/types.js").Update<View>} Update */

/**
 * @typedef {object} Pattern
 * @property {string} name
 * @property {number[]} scores by the number of jokers used
 * @property {"sets" | "runs" | "groups" | "pairs"} parts
 * @property {number} [count]
 * @property {number} [colours]
 * @property {number[]} [numbers]
 * @property {string} [example]
 */

/** A host's own names are shown as they were written. @param {string} name @param {View} view */
export function patternName(name, view) {
  /** @type {Record<string, string>} */
  const ours = {
    "Any sets": t("Any sets"),
    "Runs only": t("Runs only"),
    "Three long runs": t("Three long runs"),
    "Groups only": t("Groups only"),
    "Low sets": t("Low sets"),
    "High sets": t("High sets"),
    "Runs in two colours": t("Runs in two colours"),
    "Seven pairs": t("Seven pairs"),
    "Low runs in two colours": t("Low runs in two colours"),
    "Odd groups": t("Odd groups"),
    "Two long runs": t("Two long runs"),
    "Even groups": t("Even groups"),
    "Seven pairs in two colours": t("Seven pairs in two colours"),
    "Runs in one colour": t("Runs in one colour"),
    "Three high runs in three colours": t("Three high runs in three colours"),
    "The full run": t("The full run"),
    "Seven pairs in one colour": t("Seven pairs in one colour"),
  };
  return view.our_patterns ? ours[name] : name;
}

/** @param {Update} update */
export function patternsButton(update) {
  return h(
    "button",
    { type: "button", class: "discard-place patterns-button", onclick: () => openPatterns(update) },
    h("span", { class: "discard-spot" }, icon("book")),
    h("span", { class: "discard-caption" }, h("bdi", {}, t("Patterns"))),
  );
}

/** @param {Update} update */
function openPatterns({ view, rules }) {
  const ways = [
    t("Open: meld on the table and go out. It scores 100, or 200 if nobody else melded."),
    t("Foot: go out in one turn, with sets of your own and a tile added to another's, for 200."),
    t("Hand: go out in one turn with 14 tiles that form one of the patterns below."),
    t("A joker as the last discard doubles every score."),
  ];
  const source = view.our_patterns
    ? t("This table is Rummi's own, not the book's. The rarer a pattern, the more it scores.")
    : t("This table is the host's own.");
  const jokers = [t("No joker"), t("One joker"), t("Two jokers")];
  openDialog(
    t("Patterns"),
    h("p", { class: "notice" }, source),
    h(
      "details",
      { class: "fold" },
      h("summary", {}, t("The three ways to win")),
      h(
        "ul",
        { class: "board-tips" },
        ways.map((way) => h("li", {}, way)),
      ),
    ),
    h(
      "table",
      { class: "patterns" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          [t("Pattern"), ...jokers].map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      rules.patterns.map((/** @type {Pattern} */ pattern) => rowsFor(pattern, view)),
    ),
  );
}

/** @param {Pattern} pattern @param {View} view */
function rowsFor(pattern, view) {
  const sets = parseTable(pattern.example ?? "").map((set) => tileRow(set.join(" ")));
  return h(
    "tbody",
    {},
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, patternName(pattern.name, view))),
      pattern.scores.map((score) => h("td", {}, score)),
    ),
    h(
      "tr",
      {},
      h(
        "td",
        { colspan: 4, class: "pattern-detail" },
        h("p", { class: "muted" }, conditions(pattern).join(" · ")),
        h("div", {}, sets),
      ),
    ),
  );
}

/** @param {Pattern} pattern */
function conditions({ parts, count, colours, numbers }) {
  const kinds = {
    sets: count ? tn("{n} set", "{n} sets", count) : t("Runs or groups"),
    runs: count ? tn("{n} run", "{n} runs", count) : tc("a pattern holds", "Runs"),
    groups: count ? tn("{n} group", "{n} groups", count) : tc("a pattern holds", "Groups"),
    pairs: t("Identical pairs"),
  };
  return [
    kinds[parts],
    colours && tn("exactly {n} colour", "exactly {n} colours", colours),
    numbers && t("only {numbers}", { numbers: numbers.join(", ") }),
  ].filter(Boolean);
}
