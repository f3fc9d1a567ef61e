/** Calls to the server's JSON routes. */

import { t } from "../site/i18n.js";

/** A failed call. Its message is a sentence for people, in their language. */
export class ApiError extends Error {
  /**
   * @param {string} reason
   * @param {string} code
   * @param {string[]} [tiles] The tiles concerned, in notation.
   */
  constructor(reason, code, tiles = []) {
    super(reason);
    this.code = code;
    this.tiles = tiles;
  }
}

/**
 * GET, or POST where there is a body.
 * @param {string} path
 * @param {unknown} [body] A file goes as it is, anything else as JSON.
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export async function api(path, body, method = body === undefined ? "GET" : "POST") {
  const content =
    body instanceof Blob
      ? { body, headers: { "Content-Type": "application/octet-stream" } }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { method, ...content }).catch(() => {
    throw new ApiError(t("The server cannot be reached. Try again in a moment."), "offline");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ApiError(
    answer?.reason ?? t("That did not work. Try again."),
    answer?.code ?? "failed",
    answer?.tiles,
  );
}

/**
 * The sentence of a failed call. Anything else is a fault in the script, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}
