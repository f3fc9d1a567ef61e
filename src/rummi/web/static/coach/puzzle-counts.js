/** Which puzzles count. Each does so once, and only if its steps were never shown. */

import { t, tn } from "../site/i18n.js";
import { count, keep } from "./progress.js";

/** @typedef {import("../host/wire.js").puzzles.WrittenPuzzle & {number: number}} Puzzle */

const DAY_MS = 86_400_000;

/** @param {Puzzle} puzzle */
const nameOf = ({ day, grade, number }) => day ?? `${grade}.${number}`;

/** @param {string} day */
const daysSince1970 = (day) => Date.parse(day) / DAY_MS;

/** @param {Puzzle} puzzle */
export const wasCounted = (puzzle) =>
  puzzle.day
    ? count("daily.last") >= daysSince1970(puzzle.day)
    : count(`counted.${nameOf(puzzle)}`) > 0;

/** @param {Puzzle} puzzle */
export const wasShown = (puzzle) => count(`shown.${nameOf(puzzle)}`) > 0;

/** @param {Puzzle} puzzle */
export const noteShown = (puzzle) => keep(`shown.${nameOf(puzzle)}`, 1);

/** Counts a solved puzzle if it may be, and returns a headline and a sentence. @param {Puzzle} puzzle @returns {[string, string]} */
export function countSolved(puzzle) {
  if (wasCounted(puzzle)) return [t("Solved again!"), t("A puzzle counts only once.")];
  if (wasShown(puzzle)) {
    return [t("That is how it goes."), t("Puzzles count when you solve them without the steps.")];
  }
  return [t("Solved!"), puzzle.day ? countDay(daysSince1970(puzzle.day)) : countGrade(puzzle)];
}

/** @param {number} today */
function countDay(today) {
  const streak = today - count("daily.last") > 1 ? 1 : count("daily.streak") + 1;
  keep("daily.last", today);
  keep("daily.streak", streak);
  return tn("A new one comes tomorrow.", "That makes {n} days in a row.", streak);
}

/** @param {Puzzle} puzzle */
function countGrade(puzzle) {
  const solved = count(`solved.${puzzle.grade}`) + 1;
  keep(`solved.${puzzle.grade}`, solved);
  keep(`counted.${nameOf(puzzle)}`, 1);
  return tn("That was your first of this grade.", "That makes {n} of this grade.", solved);
}
