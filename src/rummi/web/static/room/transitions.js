/** What follows by itself from a change of the state, or from the passing of time. All pure. */

import { roughUnit } from "../site/durations.js";
import { secondsLeft } from "./clock.js";
import { holding } from "./sight.js";
import { chatInSight, incomingChat, missingSeat } from "./state.js";

/** @import {State} from "./state.js" */

const TICK_MS = 250;
/** With more time than this, the clock shows no seconds. */
const LONG_SECONDS = 3700;
const SLOW_TICK_MS = 15_000;
/** A reload should not make anyone look absent. */
const AWAY_AFTER_MS = 3000;
/** Time for the last move to play out, and to be looked at, before the scores cover it. */
const LAST_MOVE_MS = 2400;

/**
 * The state with its local fields brought into line with what has changed since `before`.
 * @param {State} state
 * @param {State | undefined} before
 * @returns {State}
 */
export function settled(state, before) {
  return {
    ...state,
    ...holding(state, before),
    ...scoreboardTiming(state, before),
    ...hostTiming(state, before),
    hasActed: state.hasActed || (state.room.status === "lobby" && state.you.seats.length > 0),
    awayAt: awayAt(state, before),
    clockAt: state.clock === before?.clock ? state.clockAt : state.now,
    chatUnread: !chatInSight(state) && (state.chatUnread || incomingChat(state, before) !== null),
  };
}

/**
 * The next moment at which time alone changes the page; infinite if there is none.
 * @param {State} state
 */
export function nextMoment(state) {
  const { clock, now, coverAt, awayAt, scoresDue } = state;
  const tick = secondsLeft(state) > LONG_SECONDS ? SLOW_TICK_MS : TICK_MS;
  const moments = [clock?.running ? now + tick : null, coverAt, awayAt, scoresDue?.at];
  return Math.min(nextHostMoment(state), ...moments.map((moment) => moment ?? Infinity));
}

/** @param {State} state */
function nextHostMoment({ hostAbsence, hostWait }) {
  if (!hostAbsence || hostWait === 0) return Infinity;
  if (hostWait === null) return hostAbsence.shownAt;
  const [, size] = roughUnit(hostWait - 1);
  return hostAbsence.takeAt - (hostWait - size) * 1000;
}

/**
 * The wait is rounded as it is shown, so that a day's absence does not redraw every second.
 * @param {State} state
 * @param {State | undefined} before
 * @returns {Pick<State, "hostAbsence" | "hostWait">}
 */
function hostTiming({ takeover, room, now, hostAbsence: known }, before) {
  if (takeover === null) return { hostAbsence: null, hostWait: null };
  const takeAt = now + takeover * 1000;
  // Between the moves of a slow game, everyone is away.
  const shownAt =
    room.slow && !room.paused
      ? takeAt
      : Math.min(known?.shownAt ?? Infinity, now + AWAY_AFTER_MS, takeAt);
  const holds = known && takeover === before?.takeover && room.host === before.room.host;
  const hostAbsence = holds ? known : { shownAt, takeAt };
  const left = Math.max(0, (hostAbsence.takeAt - now) / 1000);
  const [, size] = roughUnit(left);
  return {
    hostAbsence,
    hostWait: now < hostAbsence.shownAt ? null : Math.ceil(left / size) * size,
  };
}

/** @param {State} state @param {State | undefined} before */
function awayAt(state, before) {
  const missing = missingSeat(state);
  if (missing === null) return null;
  if (state.room.slow) return null;
  if (!before || missing !== missingSeat(before)) return state.now + AWAY_AFTER_MS;
  return state.awayAt !== null && state.now < state.awayAt ? state.awayAt : null;
}

/**
 * The scoreboard opens a moment after a round has ended, and closes at the next deal.
 * @param {State} state
 * @param {State | undefined} before
 * @returns {Partial<State>}
 */
function scoreboardTiming({ room, now, dialogs, scoresDue }, before) {
  const others = dialogs.filter((name) => name !== "scores");
  if (room.status === before?.room.status && room.round === before.room.round) {
    // Whoever opens it sooner must not have it come back by itself.
    if (!scoresDue || (now < scoresDue.at && !dialogs.includes("scores"))) return {};
    return { scoresDue: null, dialogs: [...others, "scores"] };
  }
  if (room.status === "lobby" || room.status === "playing") {
    return { scoresDue: null, dialogs: others };
  }
  const watched = before?.room.status === "playing";
  return { scoresDue: { at: now + (watched ? LAST_MOVE_MS : 0), isNews: before !== undefined } };
}
