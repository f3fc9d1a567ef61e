/** Waiting for as long as the server says, before asking again. */

import { t } from "../site/i18n.js";
import { notifyWhile } from "../site/notices.js";

const PATIENCE_MS = 90_000;

/**
 * The wait in milliseconds, a little longer by chance so that a crowd does not return at once.
 * @param {number} seconds
 */
export function staggered(seconds) {
  return seconds * 1000 * (1 + Math.random() / 2);
}

/**
 * Whether to wait so many seconds more. If not, the visitor is told of the refusal.
 * @param {number} seconds 0 or NaN where asking again will not help.
 * @param {number} since When it was first asked.
 */
export function isWorthWaiting(seconds, since) {
  return seconds > 0 && Date.now() - since + seconds * 1000 <= PATIENCE_MS;
}

/**
 * Waits, and shows that it does.
 * @param {number} seconds
 */
export function waitToRetry(seconds, text = t("Waiting for the server…")) {
  return notifyWhile(text, new Promise((resolve) => setTimeout(resolve, staggered(seconds))));
}
