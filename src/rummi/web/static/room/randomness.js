/** This browser's share of each deal, remembered so that it can be found in the revealed seed. */

import { load, save } from "../site/storage.js";

/** Enough for several long matches at once. */
const SHARES_KEPT = 200;

/** @param {number} bytes */
export function randomHex(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** @returns {[commitment: string, value: string][]} */
const shares = () => load("shares") ?? [];

/** @param {string} commitment */
export const shareSent = (commitment) => shares().find(([each]) => each === commitment)?.[1];

/**
 * Always the same for one commitment, or a server could ask again until it liked the deal.
 * @param {string} commitment
 */
export function shareFor(commitment) {
  const known = shareSent(commitment);
  if (known) return known;
  const value = randomHex(16);
  save("shares", [...shares(), [commitment, value]].slice(-SHARES_KEPT));
  return value;
}
