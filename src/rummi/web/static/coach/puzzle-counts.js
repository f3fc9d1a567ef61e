/** Which puzzles count. Each does so once, and only if its steps were never shown. */

import { dailyStreak, dayOf, isMarked, mark, solvedPuzzles } from "../setup/progress.js";
import { t, tn } from "../site/i18n.js";

/** @typedef {import("../host/wire.js").puzzles.WrittenPuzzle & {number: number}} Puzzle */

/** @param {Puzzle} puzzle */
const shownMark = ({ day, grade, number }) => `shown.${day ?? `${grade}.${number}`}`;

/** @param {Puzzle} puzzle */
const solvedMark = ({ day, grade, number }) =>
  day ? `day.${dayOf(Date.parse(day))}` : `counted.${grade}.${number}`;

/** @param {Puzzle} puzzle */
export const wasCounted = (puzzle) => isMarked(solvedMark(puzzle));

/** @param {Puzzle} puzzle */
export const wasShown = (puzzle) => isMarked(shownMark(puzzle));

/** @param {Puzzle} puzzle */
export const noteShown = (puzzle) => mark(shownMark(puzzle));

/** Counts a solved puzzle if it may be, and returns a headline and a sentence. @param {Puzzle} puzzle @returns {[string, string]} */
export function countSolved(puzzle) {
  if (wasCounted(puzzle)) return [t("Solved again!"), t("A puzzle counts only once.")];
  if (wasShown(puzzle)) {
    return [t("That is how it goes."), t("Puzzles count when you solve them without the steps.")];
  }
  mark(solvedMark(puzzle));
  if (puzzle.day) {
    const streak = dailyStreak(dayOf(Date.parse(puzzle.day)));
    const days = tn("That makes {n} day in a row.", "That makes {n} days in a row.", streak);
    return [t("Solved!"), streak > 1 ? days : t("A new one comes tomorrow.")];
  }
  const solved = solvedPuzzles(puzzle.grade);
  const count = tn("That makes {n} of this grade.", "That makes {n} of this grade.", solved);
  return [t("Solved!"), solved > 1 ? count : t("That was your first of this grade.")];
}
