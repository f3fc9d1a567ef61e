/** The fields for a sheet's players and rules, for a new sheet and for changing one. */

import { rulesForm } from "../setup/rules-form.js";
import { fill, h, icon, iconButton, pageData } from "../site/dom.js";
import { dropdown, fieldRow } from "../site/fields.js";
import { t } from "../site/i18n.js";

/** @import {Sheet} from "../host/answers.js" */

/** @typedef {import("../host/wire.js").catalog.Game & {form: import("../host/wire.js").forms.RulesForm}} Game */

/** @type {{games: Game[], name_length: number}} */
const setup = pageData("setup");

/** @param {string} [name] */
export const findGame = (name) => setup.games.find((each) => each.name === name) ?? setup.games[0];

const PLAY = /** @type {const} */ ("play");

/** The other rules are the players' own business: they change neither score nor clock. */
const USED = new Set([
  ...["joker_penalty", "copies", "jokers", "penalty_tiles"],
  ...["blocked_round", "never_opened", "scoring", "match_winner"],
  ...["partners", "starting_points", "double_bonus", "winners", "most_rounds"],
  ...["no_winner", "discard_penalty"],
]);

/** @param {string} game @param {Sheet["rules"]} chosen @param {(rules: Sheet["rules"]) => void} onChange */
export function rulesFields(game, chosen, onChange) {
  const { form } = findGame(game);
  // Families differ in how they score, so here that rule is not folded away.
  const switches = form.switches
    .filter(({ key, group }) => group === "match" || USED.has(key))
    .map((each) => (each.key === "scoring" ? { ...each, group: PLAY } : each));
  return rulesForm({ ...form, game: `${game}.score`, switches }, chosen, onChange);
}

/** The preset, and the rules that decide who wins. @param {string} game @param {Sheet["rules"]} rules */
export function rulesInWords(game, rules) {
  const { presets, switches } = findGame(game).form;
  if (!rules.scoring) return findGame(game).title;
  const { title } = presets.find(({ name }) => name === rules.preset) ?? presets[0];
  const [scoring, winner] = ["scoring", "match_winner"].map((wanted) => {
    const choices = switches.find(({ key }) => key === wanted)?.choices;
    return choices?.find(({ value }) => value === rules[wanted])?.label ?? "";
  });
  return t("Rules: {title}. {scoring}. Match winner: {winner}.", { title, scoring, winner });
}

/**
 * @param {Pick<Sheet, "game" | "players" | "first_starter">} given
 * @param {boolean} mayResize whether players can still come and go
 */
export function playerFields(given, mayResize) {
  const { min_seats: least, max_seats: most } = findGame(given.game);
  const typed = [...given.players];
  let starter = given.first_starter;
  const list = h("ol", { class: "plain-list player-fields" });
  const starterRow = h("div");

  /** @param {number} seat */
  const unnamed = (seat) => t("Player {number}", { number: seat + 1 });
  const names = () => typed.map((name, seat) => name.trim() || unnamed(seat));
  /** @param {number} seat */
  const focus = (seat) => list.querySelectorAll("input")[seat]?.focus();

  function drawStarter() {
    const options = names().map((label, seat) => ({ value: String(seat), label }));
    const select = dropdown(options, String(starter), (seat) => {
      starter = Number(seat);
    });
    fill(starterRow, fieldRow(t("Who starts"), select));
  }

  /** @param {string} value @param {number} seat */
  function row(value, seat) {
    const input = h("input", {
      value,
      maxlength: setup.name_length,
      placeholder: unnamed(seat),
      "aria-label": unnamed(seat),
      autocapitalize: "words",
      enterkeyhint: "next",
    });
    input.addEventListener("input", () => {
      typed[seat] = input.value;
      drawStarter();
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (seat + 1 < typed.length) focus(seat + 1);
      else input.blur();
    });
    const remove = () => {
      typed.splice(seat, 1);
      if (starter >= seat && starter > 0) starter -= 1;
      draw();
      add.focus();
    };
    const label = t("Remove player {number}", { number: seat + 1 });
    const removable = mayResize && typed.length > least;
    const button = removable && iconButton("close", label, { onclick: remove });
    return h("li", { class: "input-group", "data-seat": seat }, seatDot(), input, button);
  }

  function draw() {
    fill(list, typed.map(row));
    add.hidden = !mayResize || typed.length >= most;
    drawStarter();
  }

  const onclick = () => {
    typed.push("");
    draw();
    focus(typed.length - 1);
  };
  const add = h("button", { type: "button", class: "button quiet", onclick });
  fill(add, icon("plus"), t("Add a player"));
  draw();
  const heading = h("h2", {}, t("Players, in the order of play"));
  return {
    element: h("div", { class: "stack player-setup" }, heading, list, add, starterRow),
    value: () => ({ players: names(), first_starter: starter }),
    typed,
  };
}

/** Takes the colour of the nearest `data-seat`. */
export const seatDot = () => h("span", { class: "seat-dot" });
