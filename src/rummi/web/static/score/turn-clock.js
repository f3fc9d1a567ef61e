/**
 * The time of turns at a real table. States are plain values that hold moments, not counts, so
 * that a sleeping or reloaded page loses nothing. Times are in milliseconds.
 */

/**
 * @typedef {object} Clock
 * @property {number} seat whose turn it is
 * @property {number} spent in this turn, before `since`
 * @property {number | null} since when it last began to run; null while it stands still
 * @property {number[]} banks what each player had left when this turn began
 */

/** @typedef {Record<string, any>} Rules */

const LONGEST_WARNING = 15_000;

/** @param {Rules} rules @param {number} seats @param {number} starter @returns {Clock} */
export function newClock(rules, seats, starter) {
  const banks = Array(seats).fill(rules.bank_seconds * 1000);
  return { seat: starter, spent: 0, since: null, banks };
}

/** @param {Clock} clock @param {number} now */
export const elapsed = ({ spent, since }, now) => spent + Math.max(0, now - (since ?? now));

/** @param {Clock} clock @param {number} now @returns {Clock} */
export const paused = (clock, now) => ({ ...clock, spent: elapsed(clock, now), since: null });

/** @param {Clock} clock @param {number} now @returns {Clock} */
export const running = (clock, now) => ({ ...clock, since: now });

/** How long this turn may take. @param {Clock} clock @param {Rules} rules */
export function allowed({ seat, banks }, rules) {
  if (rules.clock === "bank") return rules.delay_seconds * 1000 + banks[seat];
  return rules.clock === "turn" ? rules.turn_seconds * 1000 : Number.POSITIVE_INFINITY;
}

/** @param {Clock} clock @param {Rules} rules @param {number} now @returns {Clock} */
export function passed(clock, rules, now) {
  const charged = Math.max(0, elapsed(clock, now) - rules.delay_seconds * 1000);
  const banks = clock.banks.with(clock.seat, Math.max(0, clock.banks[clock.seat] - charged));
  return { seat: (clock.seat + 1) % banks.length, spent: 0, since: now, banks };
}

/** @param {Clock} clock @param {Rules} rules @param {number} now */
export function phase(clock, rules, now) {
  if (clock.since === null) return clock.spent ? "paused" : "ready";
  const limit = allowed(clock, rules);
  const left = limit - elapsed(clock, now);
  if (left <= 0) return "over";
  return left <= Math.min(LONGEST_WARNING, limit / 4) ? "warning" : "running";
}
