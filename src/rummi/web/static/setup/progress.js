/**
 * What I have finished of the lessons and the puzzles, as marks that are set once:
 * `task.LESSON.N`, `finished.LESSON`, `counted.GRADE.NUMBER`, `day.DAYS_SINCE_1970` and `shown.PUZZLE`.
 */

import { profile, syncProfile } from "./profile.js";
import { keepLocally } from "./unsent-marks.js";

const DAY_MS = 86_400_000;

/** @param {string} name */
export const isMarked = (name) => name in profile().progress;

/** @param {string} name */
export function mark(name) {
  keepLocally(name, 1);
  syncProfile();
}

/** @param {string} start */
const marksFrom = (start) =>
  Object.entries(profile().progress).filter(([name]) => name.startsWith(start));

/** @param {string} grade */
export const solvedPuzzles = (grade) =>
  marksFrom(`counted.${grade}.`).reduce((sum, [, count]) => sum + count, 0);

export const solvedDays = () => new Set(marksFrom("day.").map(([name]) => Number(name.slice(4))));

/** @param {number} time As `Date.now()` gives it. */
export const dayOf = (time) => Math.floor(time / DAY_MS);

/** The days in a row with their puzzle solved. Today's may still be open. @param {number} today */
export function dailyStreak(today) {
  const days = solvedDays();
  const last = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}
