/** A score sheet: who leads, every round, the chart, and what to do next. */

import { host } from "../host/current.js";
import { byId, fill, h, icon, refill } from "../site/dom.js";
import { listed, t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { playSound } from "../site/sounds.js";
import { totalsChart } from "./chart.js";
import { attempt, openMenu, shareToWatch } from "./menu.js";
import { openRound } from "./round-dialog.js";
import { roundsTable, scoreText, sides } from "./rounds.js";
import { findGame, seatDot } from "./setup.js";
import { openNewSheet, StoredSheet } from "./sheet.js";
import { openTimer, timerIsRunning } from "./timer.js";

const stored = new StoredSheet(await host.sheets.current(), changed);
let before = stored.shown;

const enterRound = () => openRound(stored, stored.shown.outcomes.length);
/** @type {ReturnType<typeof openTimer> | undefined} */
let followInTimer;

function startTimer() {
  followInTimer = openTimer(stored.shown, enterRound);
}

function headline() {
  const { sheet, standing, outcomes, planned_rounds: planned } = stored.shown;
  const { winners } = standing;
  const names = listed(winners.map((seat) => sheet.players[seat]));
  if (sheet.rules.partners && winners.length === 2) return t("{names} win", { names });
  if (winners.length) return tn("{names} wins", "{names} share the win", winners.length, { names });
  const number = outcomes.length + 1;
  return planned
    ? t("Round {number} of {planned}", { number, planned })
    : t("Round {number}", { number });
}

function status() {
  const { sheet, standing, outcomes, starter, lowest_wins: lowestWins } = stored.shown;
  const { match_end: end, target, match_winner: measure = "total" } = sheet.rules;
  const goal = lowestWins ? t("Ends at {target}", { target }) : t("First to {target}", { target });
  const facts = [
    sheet.game !== "sabra" && findGame(sheet.game).title,
    standing.over
      ? tn("After {n} round", "After {n} rounds", outcomes.length)
      : t("{name} starts", { name: sheet.players[starter] }),
    !standing.over && end === "target" && goal,
    measure === "total" && lowestWins && t("Lowest total wins"),
    measure === "rounds-won" && t("Most rounds won counts"),
  ];
  return facts.filter(Boolean).join(" · ");
}

function standings() {
  const { sheet, standing } = stored.shown;
  const { totals, rounds_won: won } = standing;
  const gains = totals.map((total) => (stored.shown.lowest_wins ? -total : total));
  const [first, second] = sheet.rules.match_winner === "rounds-won" ? [won, gains] : [gains, won];
  const ranked = sides(stored.shown).sort(
    ({ seat: a }, { seat: b }) => first[b] - first[a] || second[b] - second[a],
  );
  return ranked.map(({ seat, name }) =>
    h(
      "li",
      { "data-seat": seat, class: standing.winners.includes(seat) ? "winner" : null },
      standing.winners.includes(seat) ? icon("trophy") : seatDot(),
      h("b", {}, name),
      won[seat] > 0 && h("small", {}, tn("{n} win", "{n} wins", won[seat])),
      h("strong", {}, scoreText(stored.shown, totals[seat])),
    ),
  );
}

function playOn() {
  const { rules, stopped } = stored.shown.sheet;
  return stored.change(stopped ? { stopped: false } : { rules: { ...rules, match_end: "host" } });
}

function rematch() {
  const { sheet, starter } = stored.shown;
  return openNewSheet({ ...sheet, rounds: [], stopped: false, first_starter: starter });
}

function actions() {
  /** @param {string} kind @param {string} picture @param {string} label @param {() => unknown} act */
  const button = (kind, picture, label, act) => {
    const attributes = { class: `button large ${kind}`, "data-key": kind || "other" };
    return h("button", { ...attributes, onclick: () => act() }, icon(picture), label);
  };
  if (!stored.shown.is_keeper) {
    return [h("p", { class: "notice" }, icon("eye"), " ", t("You are watching this sheet."))];
  }
  if (stored.shown.standing.over) {
    return [
      button("", "plus", t("Play on"), () => attempt(playOn)),
      button("primary", "reset", t("Rematch"), () => attempt(rematch)),
    ];
  }
  return [
    button("", "clock", t("Timer"), startTimer),
    button("primary", "pencil", t("Score the round"), enterRound),
  ];
}

function drawChart() {
  const card = byId("chart");
  card.hidden = stored.shown.outcomes.length === 0;
  if (card.hidden) return;
  const frame = h("div", { class: "chart" });
  const note = stored.shown.lowest_wins && h("small", {}, t("The lowest total is at the top."));
  fill(card, h("h2", {}, t("Totals after each round")), note, frame);
  frame.append(totalsChart(stored.shown, frame.clientWidth));
}

function draw() {
  const { outcomes, is_keeper: isKeeper } = stored.shown;
  fill(byId("headline"), headline());
  fill(byId("status"), status());
  fill(byId("standings"), standings());
  const correct = isKeeper ? (/** @type {number} */ at) => openRound(stored, at) : undefined;
  const waiting = isKeeper
    ? t("When a round ends, tap in how it ended. The pad does the sums.")
    : t("No round has been played yet.");
  byId("rounds").classList.toggle("played", outcomes.length > 0);
  refill(
    byId("rounds"),
    outcomes.length ? roundsTable(stored.shown, correct) : h("p", { class: "muted" }, waiting),
  );
  drawChart();
  const trouble = stored.trouble && h("p", { class: "notice error" }, stored.trouble);
  refill(byId("actions"), trouble, actions());
}

function changed() {
  const { version, standing } = stored.shown;
  draw();
  if (version === before.version) return;
  followInTimer?.(stored.shown);
  const totals = sides(stored.shown).map(
    ({ name, seat }) => `${name} ${scoreText(stored.shown, standing.totals[seat])}`,
  );
  announce([listed(totals), headline(), status()].join(". "));
  if (standing.over && !before.standing.over) playSound("win");
  before = stored.shown;
}

/** Uses the token of a link to keep score, and wipes it from the address. */
function claim() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  attempt(() => stored.claim(token));
}

byId("share").addEventListener("click", () => attempt(() => shareToWatch(stored)));
byId("more").addEventListener("click", () => openMenu(stored));
addEventListener("resize", drawChart);
addEventListener("hashchange", claim);
draw();
claim();
stored.follow();
if (timerIsRunning(stored.shown)) startTimer();
