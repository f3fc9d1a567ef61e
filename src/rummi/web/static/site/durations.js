/** Lengths of time, as people say them. */

import { listed, locale } from "./i18n.js";

/** The seconds in each unit, the largest first. */
export const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/** @param {string} unit */
export const unitFormat = (unit) =>
  new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" });

/** Such as "minutes". @param {string} unit */
export function unitName(unit) {
  const parts = unitFormat(unit).formatToParts(10); // Not 2, for which Hebrew has its own words.
  return parts.find(({ type }) => type === "unit")?.value ?? unit;
}

/** Such as "1 day" or "2 minutes and 30 seconds". @param {number} seconds */
export function durationText(seconds) {
  const parts = UNITS.flatMap(([unit, size], at) => {
    const count = Math.floor((seconds % (UNITS[at - 1]?.[1] ?? Infinity)) / size);
    return count ? [unitFormat(unit).format(count)] : [];
  });
  return listed(parts) || unitFormat("second").format(0);
}

/** The largest unit of which there are two or more. @param {number} seconds */
export const roughUnit = (seconds) => UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[3];

/** Such as "in 45 seconds" or "in 3 hours", rounded up. @param {number} seconds */
export function fromNow(seconds) {
  const [unit, size] = roughUnit(seconds);
  return new Intl.RelativeTimeFormat(locale).format(Math.ceil(seconds / size), unit);
}
