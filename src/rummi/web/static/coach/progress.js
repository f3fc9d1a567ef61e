/** What this browser has finished of the lessons and the puzzles. */

import { load, save } from "../site/storage.js";

const KEY = "learning.1";

/** @returns {Record<string, unknown>} */
function stored() {
  const value = load(KEY);
  return value && typeof value === "object" ? value : {};
}

/** @param {string} name Such as "lesson.sets" or "puzzles.easy". */
export function count(name) {
  const value = stored()[name];
  return typeof value === "number" && Number.isInteger(value) && value > 0 ? value : 0;
}

/** @param {string} name @param {number} value */
export function keep(name, value) {
  save(KEY, { ...stored(), [name]: value });
}
