/** The forms of what a host answers, where wire.d.ts has none from Python. */

/** @import {games, sheets} from "./wire.js" */

/** @typedef {Record<string, any>} Rules As in a rules file: a `preset`, then the changes. */

/**
 * @typedef {object} Exercise
 * @property {string} table
 * @property {string} rack
 * @property {boolean} opened
 * @property {number} needed How many rack tiles a solution lays.
 * @property {string | null} [draws] Where drawing is the solution, the tile that comes.
 */

/** @typedef {{grade: string, broken: number, day?: string, exercise: Exercise}} Puzzle */

/**
 * @typedef {object} Scene
 * @property {string} caption
 * @property {number | null} mover The seat whose move led here; null at the deal.
 * @property {games.WrittenView} view A watcher's.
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
 * @property {Exercise} exercise
 */

/**
 * @typedef {object} Report
 * @property {string} game
 * @property {string[]} players
 * @property {number | null} seat This browser's, in a room where it played.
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

// A sheet comes back with every field that may be left out when it is sent.
/** @typedef {Required<sheets.RackDocument>} Rack */
/** @typedef {Required<Omit<sheets.RoundDocument, "racks">> & {racks: Rack[]}} Round Racks or scores. */
/** @typedef {Required<Omit<sheets.SheetDocument, "rounds" | "rules">> & {rounds: Round[], rules: Rules}} Sheet */

/**
 * @typedef {object} Scored
 * @property {Sheet} sheet
 * @property {{scores: number[], winner: number | null, ending: string}[]} outcomes
 * @property {{totals: number[], rounds_won: number[], over: boolean, winners: number[]}} standing
 * @property {number} starter of the next round
 * @property {number | null} planned_rounds
 */

/** @typedef {Scored & {code: string, version: number, is_keeper: boolean}} Shown */

/** @typedef {{link: string, image: string}} SharedLink An address and its QR code. */

export {};
