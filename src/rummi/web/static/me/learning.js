/** How far I am with the lessons and the puzzles. */

import { dailyStreak, dayOf, isMarked, solvedDays, solvedPuzzles } from "../setup/progress.js";
import { t } from "../site/i18n.js";
import { figures } from "./figures.js";

/** @param {import("./page.js").State} state */
export function learning({ lessons }) {
  const finished = lessons.filter((name) => isMarked(`finished.${name}`)).length;
  return [
    figures([
      [t("Lessons"), finished, t("of {count}", { count: lessons.length })],
      [t("Daily puzzles"), solvedDays().size],
      [t("Days in a row"), dailyStreak(dayOf(Date.now()))],
      [t("Easy puzzles"), solvedPuzzles("easy")],
      [t("Medium puzzles"), solvedPuzzles("medium")],
      [t("Hard puzzles"), solvedPuzzles("hard")],
    ]),
  ];
}
