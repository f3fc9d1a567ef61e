/** The turn timer: one button, as large as the screen, that passes the turn. */

import { fill, h, icon, iconButton } from "../site/dom.js";
import { language, t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { shortNames } from "../site/short-names.js";
import { overruleSilentSwitch, playSound, vibrate } from "../site/sounds.js";
import { load, save } from "../site/storage.js";
import { allowed, elapsed, newClock, passed, paused, phase, running } from "./turn-clock.js";
import { keepAwake } from "./wake-lock.js";

/** @import {Clock} from "./turn-clock.js" */
/** @import {Shown} from "../host/answers.js" */

const KEY = "score.timer";
const TICK_MS = 100;
/** A second touch this soon is a bounce, not the next player's whole turn. */
const BOUNCE_MS = 400;
const TAKEN_BACK_AT_MOST = 8;
const NAME_LETTERS = 12;
const HOUR = 3600;

/** Tells one round's clock from another's. @param {Shown} shown */
const identify = ({ code, sheet, starter }) =>
  [code, sheet.rounds.length, sheet.players.length, starter, sheet.rules.bank_seconds].join();

/** Whether the page was left while this round's timer ran. @param {Shown} shown */
export function timerIsRunning(shown) {
  const saved = load(KEY);
  return saved?.identity === identify(shown) && saved.clock.since !== null;
}

/** "1:05" below an hour, and then "2 hr 30 min" or "6 days 23 hr". @param {number} seconds */
function timeText(seconds) {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / HOUR)];
  if (!hours) return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  const parts = {
    day: Math.floor(hours / 24),
    hour: hours % 24,
    minute: hours < 24 ? minutes % 60 : 0,
  };
  return Object.entries(parts)
    .filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(language, { style: "unit", unit }))
    .join("\n");
}

/** This round's clock as the page left it, or a new one. @param {Shown} shown @returns {Clock} */
function clockFor(shown) {
  const saved = load(KEY);
  if (saved?.identity === identify(shown)) return saved.clock;
  return newClock(shown.sheet.rules, shown.sheet.players.length, shown.starter);
}

/**
 * @param {Shown} shown
 * @param {() => void} onRoundOver
 * @returns {(latest: Shown) => void} makes the timer follow a sheet that has changed
 */
export function openTimer(shown, onRoundOver) {
  let { players, rules } = shown.sheet;
  let clock = clockFor(shown);
  /** @type {Clock[]} */
  let earlier = [];
  let lastPhase = phase(clock, rules, Date.now());

  const name = h("span", { class: "timer-name" });
  const time = h("span", { class: "timer-time", role: "timer" });
  const hint = h("span", { class: "timer-hint" });
  const dial = h("span", { class: "timer-dial" }, time);
  const button = h("button", { class: "timer-button", autofocus: true, onclick: press });
  const back = iconButton("undo", t("Back to the previous turn"), { onclick: takeBack });
  const pause = iconButton("pause", t("Pause"), { onclick: () => set(paused(clock, Date.now())) });
  const mayLock = h(
    "p",
    { class: "timer-may-lock", hidden: true },
    t("The screen may lock, which silences the timer. To be sure, switch off Auto-Lock."),
  );
  const finish = () => {
    dialog.close();
    onRoundOver();
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "timer felt", "aria-label": t("Turn timer") },
    fill(button, name, dial, hint),
    mayLock,
    h(
      "div",
      { class: "timer-bar" },
      iconButton("close", t("Close"), { onclick: () => dialog.close() }),
      back,
      pause,
      h("button", { class: "button on-felt", onclick: finish }, icon("check"), t("Round over")),
    ),
    h("div", { class: "visually-hidden", "aria-live": "polite", "data-voice": true }),
  );

  /** @param {Clock} next */
  function set(next) {
    clock = next;
    save(KEY, { identity: identify(shown), clock });
    draw();
  }

  function press() {
    const now = Date.now();
    if (clock.since === null) return set(running(clock, now));
    if (now - clock.since < BOUNCE_MS) return;
    earlier = [...earlier, paused(clock, now)].slice(-TAKEN_BACK_AT_MOST);
    set(passed(clock, rules, now));
    playSound("place");
    announce(t("{name}’s turn", { name: players[clock.seat] }));
  }

  function takeBack() {
    const previous = earlier.pop();
    if (previous) set(running(previous, Date.now()));
  }

  /** @param {ReturnType<typeof phase>} now */
  function hintFor(now) {
    if (now === "ready")
      return t("Tap to start round {number}", { number: shown.outcomes.length + 1 });
    if (now === "paused") return t("Paused. Tap to go on");
    const next = players[(clock.seat + 1) % players.length];
    if (now !== "over") return t("Tap to pass to {name}", { name: next });
    if (rules.penalty_tiles === undefined) return t("Time is up.");
    return tn(
      "Time is up. A legal play stands. If nothing was laid, draw a tile. Restore an illegal table and draw {n} tile.",
      "Time is up. A legal play stands. If nothing was laid, draw a tile. Restore an illegal table and draw {n} tiles.",
      Math.max(1, rules.penalty_tiles),
    );
  }

  /** @param {ReturnType<typeof phase>} now @param {number} seconds */
  function alert(now, seconds) {
    if (now === "warning") {
      playSound("warn");
      vibrate([120, 80, 120]);
      announce(tn("{n} second left", "{n} seconds left", seconds));
    } else if (now === "over") {
      playSound("refuse");
      vibrate(700);
      announce(hintFor(now));
    }
  }

  function draw() {
    const [spent, limit] = [elapsed(clock, Date.now()), allowed(clock, rules)];
    const now = phase(clock, rules, Date.now());
    const counted = Number.isFinite(limit) ? Math.ceil((limit - spent) / 1000) : spent / 1000;
    const seconds = Math.max(0, Math.floor(counted));
    if (now !== lastPhase) alert(now, seconds);
    lastPhase = now;
    dialog.dataset.phase = now;
    dial.style.setProperty("--left", String(Math.max(0, 1 - spent / limit)));
    write(name, shortNames(players, NAME_LETTERS)[clock.seat]);
    write(time, timeText(seconds));
    time.classList.toggle("in-words", seconds >= HOUR);
    write(hint, hintFor(now));
    back.disabled = earlier.length === 0;
    pause.disabled = clock.since === null;
  }

  document.body.append(dialog);
  dialog.showModal();
  draw();
  const ticker = setInterval(draw, TICK_MS);
  const letSleep = keepAwake(dialog, (isSure) => {
    mayLock.hidden = isSure;
  });
  overruleSilentSwitch(true);
  dialog.addEventListener("close", () => {
    set(paused(clock, Date.now()));
    clearInterval(ticker);
    letSleep();
    overruleSilentSwitch(false);
    dialog.remove();
  });
  return (latest) => {
    if (!dialog.open) return;
    if (identify(latest) !== identify(shown)) [clock, earlier] = [clockFor(latest), []];
    shown = latest;
    ({ players, rules } = latest.sheet);
    if (latest.standing.over) dialog.close();
    else draw();
  };
}

/** Screen readers would repeat text that is set again. @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
