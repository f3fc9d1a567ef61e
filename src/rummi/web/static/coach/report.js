/** What the server says about one round. See coach/round_report.py. */

/**
 * @typedef {object} Scene
 * @property {string} caption
 * @property {number | null} mover The seat whose move led here; null at the deal.
 * @property {any} view A watcher's.
 * @property {string[]} racks
 */

/**
 * @typedef {object} Mark
 * @property {string} kind
 * @property {number} seat Whose move the mark is about.
 * @property {number} move
 * @property {string} fact
 * @property {number} player Who had the play that shows it.
 * @property {number} at The scene in which they had it.
 * @property {string} tiles
 * @property {import("./practice.js").Exercise} exercise
 */

/**
 * @typedef {object} Report
 * @property {string} game
 * @property {string[]} players
 * @property {number | null} seat This browser's, at a table where it played.
 * @property {Record<string, any>} rules
 * @property {number} round
 * @property {number} rounds
 * @property {Scene[]} scenes
 * @property {string | null} ending Null for an unfinished round.
 * @property {number[] | null} scores
 * @property {Mark[] | null} marks Null for a game that has no review.
 * @property {string | null} caveat Why marks may be missing.
 * @property {Record<string, string>} advice By kind of mark.
 */

export {};
