/** Calls to the server's JSON routes. */

import { t } from "../site/i18n.js";
import { HostError } from "./errors.js";
import { isWorthWaiting, waitToRetry } from "./retry.js";

/**
 * The JSON that a route answers to GET, or to POST where there is a body.
 * @param {string} path
 * @param {unknown} [body] A file goes as it is, anything else as JSON.
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export async function call(path, body, method = body === undefined ? "GET" : "POST") {
  const content =
    body instanceof Blob
      ? { body, headers: { "Content-Type": "application/octet-stream" } }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetchPatiently(path, { method, ...content });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new HostError(
    answer?.reason ?? t("That did not work. Try again."),
    answer?.code ?? "failed",
    answer?.tiles,
  );
}

/**
 * Asks again where nothing can happen twice: after 429, which comes before anything is done, and
 * for what only reads.
 * @param {string} path
 * @param {RequestInit} request
 */
async function fetchPatiently(path, request) {
  const since = Date.now();
  for (;;) {
    const response = await fetch(path, request).catch(() => {
      throw new HostError(t("The server cannot be reached. Try again in a moment."), "offline");
    });
    const seconds = Number(response.headers.get("Retry-After"));
    const isSafe = response.status === 429 || (!response.ok && request.method === "GET");
    if (!isSafe || !isWorthWaiting(seconds, since)) return response;
    await waitToRetry(seconds);
  }
}
