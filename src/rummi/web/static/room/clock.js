/** Reads the host's clock. Only the host ends a turn. */

import { t } from "../site/i18n.js";

/** @import {State} from "./state.js" */

const WARNING_SECONDS = 10;
const HOUR = 3600;

/** The seconds left in the turn, or until the next deal; 0 without a clock. @param {State} state */
export function secondsLeft({ clock, clockAt, now }) {
  if (!clock) return 0;
  return Math.max(0, clock.left - (clock.running ? (now - clockAt) / 1000 : 0));
}

/** Whether time is about to run out. @param {State} state */
export function isUrgent(state) {
  const { clock } = state;
  return clock !== null && secondsLeft(state) <= Math.min(WARNING_SECONDS, clock.total / 3);
}

/** Such as "1:05", "90 min", "71 h" or "6 d". @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  if (whole >= 96 * HOUR) return t("{days} d", { days: Math.floor(whole / (24 * HOUR)) });
  if (whole >= 2 * HOUR) return t("{hours} h", { hours: Math.floor(whole / HOUR) });
  if (whole > HOUR) return t("{minutes} min", { minutes: Math.floor(whole / 60) });
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
