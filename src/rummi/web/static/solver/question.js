/** What the solver is asked, and its forms in the address and on the wire. */

import { COLOURS, JOKER, writeRows } from "../board/model/faces.js";
import { pageData } from "../site/dom.js";

/** @import {Face} from "../board/model/faces.js" */

/**
 * @typedef {object} Question
 * @property {Face[][]} table its rows need not be sets yet
 * @property {Face[]} rack
 * @property {boolean} opened
 * @property {Record<string, any>} rules as in a rules file
 * @property {Written["goal"]} goal
 * @property {Face[]} keep
 * @property {boolean} keep_jokers
 * @property {string} must_play
 */

/** @typedef {Required<import("../host/wire.js").solver.Question>} Written */

/** The switches that decide whether a turn is legal, or what it sheds. */
const USED = new Set([
  ...["opening_value", "opening_table", "one_after_thirteen", "joker_penalty"],
  ...["table_jokers", "group_joker", "freed_joker", "copies", "jokers"],
]);

/** @type {import("../host/wire.js").forms.RulesForm} */
const whole = pageData("rules-form");
const switches = whole.switches.filter(({ key }) => USED.has(key));
export const RULES_FORM = { ...whole, game: "sabra.solver", switches };

export const NUMBERED = COLOURS.flatMap((colour) =>
  Array.from({ length: 13 }, (_, at) => `${colour}${at + 1}`),
);

/** @type {Question} */
export const BLANK = {
  table: [],
  rack: [],
  opened: true,
  rules: {},
  goal: "tiles",
  keep: [],
  keep_jokers: false,
  must_play: "",
};

/** Every switch's value. @param {Question} question @returns {Record<string, any>} */
function inForce({ rules }) {
  const preset = whole.presets.find(({ name }) => name === rules.preset) ?? whole.presets[0];
  return { ...preset.values, ...rules };
}

/** @param {Question} question */
export const setRules = (question) => ({ oneAfterThirteen: inForce(question).one_after_thirteen });

/** How many of a tile are in sight nowhere. @param {Question} question @param {Face} face */
export function left(question, face) {
  const copies = inForce(question)[face === JOKER ? "jokers" : "copies"];
  const seen = [...question.table.flat(), ...question.rack].filter((each) => each === face);
  return Math.max(0, (copies === "auto" ? 2 : copies) - seen.length);
}

/** Drops the options about tiles that the rack no longer holds. @param {Question} question @returns {Question} */
export function settled(question) {
  const offered = [...question.rack];
  const keep = question.keep.filter(
    (face) => offered.includes(face) && offered.splice(offered.indexOf(face), 1),
  );
  const { must_play: wanted, keep_jokers: keepJokers } = question;
  const mayPlay = offered.includes(wanted) && !(keepJokers && wanted === JOKER);
  return { ...question, keep, must_play: mayPlay ? wanted : "" };
}

/** @param {Question} question @returns {Written} */
export const written = (question) => ({
  ...question,
  table: writeRows(question.table),
  rack: question.rack.join(" "),
  keep: question.keep.join(" "),
});

/** The query of an address, with whatever is at its default left out. @param {Question} question */
export function toQuery(question) {
  const { table, rack, opened, goal, keep, keep_jokers, must_play, rules } = written(question);
  const { preset = "standard", ...changes } = rules;
  const fields = {
    table: table.replaceAll(", ", ","),
    rack,
    opening: opened ? "" : "yes",
    goal: goal === BLANK.goal ? "" : goal,
    keep,
    keep_jokers: keep_jokers ? "yes" : "",
    play: must_play,
    rules: preset === "standard" ? "" : preset,
    ...changes,
  };
  const given = Object.entries(fields).flatMap(([key, value]) =>
    value === "" ? [] : [[key, String(value)]],
  );
  return String(new URLSearchParams(given)).replaceAll("%2C", ",");
}

/** Tiles stay as they were typed, for the server to read. @param {string} text @returns {Written} */
export function fromQuery(text) {
  const query = new URLSearchParams(text);
  /** @param {string} key */
  const isOn = (key) => query.has(key) && !/^(no|false|0)$/i.test(query.get(key) ?? "");
  /** @type {Question["rules"]} */
  const rules = { preset: query.get("rules")?.toLowerCase() ?? "standard" };
  for (const { key, kind } of switches) {
    const value = query.get(key);
    if (value === null) continue;
    rules[key] = kind === "flag" ? isOn(key) : /^\d+$/.test(value) ? Number(value) : value;
  }
  return {
    table: query.get("table") ?? "",
    rack: query.get("rack") ?? "",
    opened: !isOn("opening"),
    goal: query.get("goal") === "points" ? "points" : "tiles",
    keep: query.get("keep") ?? "",
    keep_jokers: isOn("keep_jokers"),
    must_play: query.get("play") ?? "",
    rules,
  };
}
