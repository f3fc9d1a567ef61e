/** The turn timer: one button, as large as the screen, that passes the turn. */

import { fill, h, icon, iconButton } from "../site/dom.js";
import { t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { playSound, vibrate } from "../site/sounds.js";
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

/** Tells one round's clock from another's. @param {Shown} shown */
const identify = ({ code, sheet, starter }) =>
  [code, sheet.rounds.length, sheet.players.length, starter, sheet.rules.bank_seconds].join();

/** Whether the page was left while this round's timer ran. @param {Shown} shown */
export function timerIsRunning(shown) {
  const saved = load(KEY);
  return saved?.identity === identify(shown) && saved.clock.since !== null;
}

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Shown} shown @param {() => void} onRoundOver */
export function openTimer(shown, onRoundOver) {
  const { players, rules } = shown.sheet;
  const saved = load(KEY);
  /** @type {Clock} */
  let clock =
    saved?.identity === identify(shown)
      ? saved.clock
      : newClock(rules, players.length, shown.starter);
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
  const finish = () => {
    dialog.close();
    onRoundOver();
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "timer felt", "aria-label": t("Turn timer") },
    fill(button, name, dial, hint),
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
    if (now === "ready") return t("Tap to start");
    if (now === "paused") return t("Paused. Tap to go on");
    const next = players[(clock.seat + 1) % players.length];
    if (now !== "over") return t("Tap to pass to {name}", { name: next });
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
    write(name, players[clock.seat]);
    write(time, minutes(seconds));
    write(hint, hintFor(now));
    back.disabled = earlier.length === 0;
    pause.disabled = clock.since === null;
  }

  document.body.append(dialog);
  dialog.showModal();
  draw();
  const ticker = setInterval(draw, TICK_MS);
  const letSleep = keepAwake(dialog);
  dialog.addEventListener("close", () => {
    set(paused(clock, Date.now()));
    clearInterval(ticker);
    letSleep();
    dialog.remove();
  });
}

/** Screen readers would repeat text that is set again. @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
