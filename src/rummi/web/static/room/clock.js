/** Shows the server's clock. Only the server ends a turn. */

import { byId } from "../site/dom.js";
import { t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { playSound, vibrate } from "../site/sounds.js";
import { seatElement } from "./seats.js";
import { ownSeatToMove } from "./state.js";

const TICK_MS = 250;
const WARNING_SECONDS = 10;
const HOUR = 3600;

/** @param {number} seconds */
function clockText(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 48 * HOUR) return t("{days} d", { days: Math.floor(whole / (24 * HOUR)) });
  if (whole >= 2 * HOUR) return t("{hours} h", { hours: Math.floor(whole / HOUR) });
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * @param {Element | null | undefined} element
 * @param {string} text
 */
function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/** @param {import("./client.js").Client} client */
export function startClock(client) {
  let receivedAt = 0;
  let warnedInTurn = -1;
  /** @type {number | undefined} */
  let ticker;

  function tick() {
    const { clock, room, play } = client.state;
    const passed = clock?.running ? (performance.now() - receivedAt) / 1000 : 0;
    const left = Math.max(0, (clock?.left ?? 0) - passed);
    const urgent = !!clock && left <= Math.min(WARNING_SECONDS, clock.total / 3);
    room.seats.forEach((_, seat) => {
      const element = seatElement(seat);
      const timed = clock?.seat === seat;
      const seconds = timed ? left : clock?.banks?.[seat];
      write(element?.querySelector(".seat-clock"), seconds === undefined ? "" : clockText(seconds));
      element?.classList.toggle("urgent", timed && urgent);
      element?.style.setProperty("--time-left", timed ? (left / clock.total).toFixed(3) : "0");
    });
    const time = clock?.seat === null ? clockText(left) : "";
    write(
      byId("spoken-clock"),
      clock && clock.seat !== null ? t("Time left: {time}", { time: clockText(left) }) : "",
    );
    for (const countdown of document.querySelectorAll(".countdown")) {
      write(countdown, time && t("The next round starts in {time}.", { time }));
    }
    if (urgent && play && warnedInTurn !== play.turn && ownSeatToMove(client.state) !== null) {
      warnedInTurn = play.turn;
      playSound("warn");
      vibrate([60, 80, 60]);
      announce(tn("{n} second left.", "{n} seconds left.", Math.ceil(left)));
    }
  }

  client.watch(["clock"], ({ clock }) => {
    receivedAt = performance.now();
    clearInterval(ticker);
    if (clock?.running) ticker = setInterval(tick, TICK_MS);
  });
  client.watch(["clock", "room", "you", "play", "presence", "scores"], tick);
}
