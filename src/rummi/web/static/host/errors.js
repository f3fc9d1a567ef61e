/** Failed calls. Apart from host.js, which holds only types, so that no page loads that. */

/** A failed call. Its message is a sentence for people, in their language. */
export class HostError extends Error {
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
 * The sentence of a failed call. Anything else is a fault in the script, and is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof HostError) return error.message;
  throw error;
}
