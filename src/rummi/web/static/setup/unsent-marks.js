/**
 * Progress that the host has not got yet. It lies where the first release kept all progress, which
 * is thereby taken over. That release also kept counters, which cannot be merged and become marks.
 */

import { load, save } from "../site/storage.js";

const KEY = "learning.1";
const MOST = 1_000_000;
const LONGEST_STREAK = 5000;

/** With the `puzzle.GRADE` numbers, which stay in this browser. @returns {Record<string, number>} */
export function localMarks() {
  const sound = Object.entries(load(KEY) ?? {}).filter(
    ([name, value]) => /^[a-z0-9.-]{1,48}$/.test(name) && Number.isInteger(value) && value > 0,
  );
  const marks = Object.fromEntries(sound);
  if (!sound.some(([name]) => isCounter(name))) return marks;
  const converted = withoutCounters(marks);
  save(KEY, converted);
  return converted;
}

export const unsentMarks = () =>
  Object.fromEntries(
    Object.entries(localMarks()).filter(
      ([name, value]) => !name.startsWith("puzzle.") && value <= MOST,
    ),
  );

/** @param {string} name @param {number} value 0 forgets it. */
export const keepLocally = (name, value) => save(KEY, { ...localMarks(), [name]: value });

/** @param {Record<string, number>} sent */
export function dropUnsent(sent) {
  const rest = Object.entries(localMarks()).filter(([name]) => !(name in sent));
  save(KEY, rest.length ? Object.fromEntries(rest) : null);
}

/** @param {string} name */
const isCounter = (name) => /^(solved|daily)\./.test(name);

/** @param {Record<string, number>} old */
function withoutCounters(old) {
  const names = Object.keys(old);
  const marks = Object.fromEntries(Object.entries(old).filter(([name]) => !isCounter(name)));
  const [browser] = crypto.getRandomValues(new Uint32Array(1));
  for (const grade of ["easy", "medium", "hard"]) {
    const known = names.filter((name) => name.startsWith(`counted.${grade}.`)).length;
    const unknown = old[`solved.${grade}`] - known;
    if (unknown > 0) marks[`counted.${grade}.earlier-${browser}`] = unknown;
  }
  const days = old["daily.last"] ? Math.min(old["daily.streak"] ?? 1, LONGEST_STREAK) : 0;
  for (let back = 0; back < days; back++) marks[`day.${old["daily.last"] - back}`] = 1;
  return marks;
}
