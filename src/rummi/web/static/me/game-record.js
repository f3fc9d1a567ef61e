/** My record in one game: the rating and its course, the figures, and whom to play next. */

import { nextOpponent } from "../setup/next-opponent.js";
import { chart } from "../site/chart.js";
import { fill, h, icon } from "../site/dom.js";
import { language, t, tn } from "../site/i18n.js";
import { figures } from "./figures.js";

/** @import {mine} from "../host/wire.js" */
/** @import {Controller, State} from "./page.js" */

/** @param {State} state @param {string} name */
export const findGame = ({ games }, name) => games.find((game) => game.name === name) ?? games[0];

/** @param {State} state @returns {mine.GameRecord | undefined} */
export const shownRecord = ({ overview, game }) =>
  overview?.games.find((record) => record.game === game) ?? overview?.games[0];

/** @param {State} state @param {Controller} controller */
export function gameRecord(state, controller) {
  const record = shownRecord(state);
  if (!state.overview) return state.problem ? [] : [h("p", { class: "waiting" }, t("Counting…"))];
  if (!record) return invitation(state);
  const game = findGame(state, record.game);
  return [
    state.overview.games.length > 1 && gameTabs(state, record, controller),
    h("h2", {}, t("My rating in {game}", { game: game.title })),
    rating(record),
    record.rating && h("div", { id: "ratings", class: "chart" }),
    recordFigures(record),
    nextOpponent(game, record.next_level),
  ];
}

/** @param {State} state */
function invitation({ games: [game] }) {
  return [
    h(
      "div",
      { class: "no-matches" },
      icon("trophy"),
      h("h2", {}, t("Your record starts with your first match")),
      h(
        "p",
        { class: "muted" },
        t(
          "Finish one, and find your rating, your best plays and your record against everyone here.",
        ),
      ),
    ),
    nextOpponent(game, game.default_level),
  ];
}

/** @param {State} state @param {mine.GameRecord} shown @param {Controller} controller */
function gameTabs(state, shown, controller) {
  const played = state.games.filter(({ name }) =>
    state.overview?.games.some(({ game }) => game === name),
  );
  const tabs = played.map(({ name, title }) => {
    const radio = { type: "radio", name: "game", checked: name === shown.game };
    const input = h("input", { ...radio, onchange: () => controller.set({ game: name }) });
    return h("label", {}, input, h("span", {}, title));
  });
  return h("div", { class: "segmented", role: "radiogroup", "aria-label": t("Game") }, tabs);
}

/** @param {mine.GameRecord} record */
function rating({ rating }) {
  const rule = t("Rounds with a hint, a stand-in or a shared device are not rated.");
  if (!rating) return h("p", { class: "muted" }, t("None yet."), " ", rule);
  const { value, margin } = rating;
  const range = t("Your strength most likely lies between {low} and {high}.", {
    low: value - margin,
    high: value + margin,
  });
  return h(
    "div",
    { class: "rating" },
    h("p", {}, h("bdi", {}, h("b", {}, value), ` ±\u00a0${margin}`)),
    h("small", {}, range, " ", rule),
  );
}

/** @param {mine.GameRecord} record */
function recordFigures(record) {
  const { lowest_wins: penalties } = record;
  const number = new Intl.NumberFormat(language, {
    signDisplay: penalties ? "auto" : "exceptZero",
  });
  const points = (/** @type {number} */ gain) =>
    number.format(penalties ? 0 - gain : gain).replace("-", "−");
  const outOf = (/** @type {number} */ count) => t("of {count}", { count });
  const tiles = tn("tile", "tiles", record.largest_play);
  return figures([
    [t("Matches won"), record.wins, outOf(record.matches)],
    [t("Rounds won"), record.rounds_won, outOf(record.rounds)],
    [penalties ? t("Penalty a round") : t("Points a round"), points(record.points_a_round)],
    [t("Best round"), points(record.best_round)],
    [t("Wins in a row"), record.streak, t("best: {count}", { count: record.best_streak })],
    record.largest_play > 0 && [t("Best play"), record.largest_play, tiles],
  ]);
}

/** Apart from the panel, since it needs the width that the panel was given. @param {State} state */
export function drawRatings(state) {
  const [frame, record] = [document.getElementById("ratings"), shownRecord(state)];
  if (!frame || !record) return;
  const { ratings, rated_matches: count } = record;
  const label = t("My rating after each match, from {first} to {last}.", {
    first: ratings[0],
    last: ratings[ratings.length - 1],
  });
  const skipped = count + 1 - ratings.length;
  fill(frame, chart([ratings], frame.clientWidth, { label, skipped, height: 160 }));
}
