/** The forms of what a host answers, where wire.d.ts has none from Python. */

/** @import {sheets} from "./wire.js" */

/** @typedef {Record<string, any>} Rules As in a rules file: a `preset`, then the changes. */

// A sheet comes back with every field of its game, though these may be left out when it is sent.
/** @typedef {sheets.RoundDocument & Required<Pick<sheets.RoundDocument, "racks" | "scores" | "winner">>} Round */
/** @typedef {Required<Omit<sheets.SheetDocument, "rounds" | "rules">> & {rounds: Round[], rules: Rules}} Sheet */

/**
 * @typedef {object} Scored
 * @property {Sheet} sheet
 * @property {{scores: number[], winner: number | null, ending: string}[]} outcomes
 * @property {{totals: number[], rounds_won: number[], over: boolean, winners: number[]}} standing
 * @property {boolean} lowest_wins Scores are penalties.
 * @property {number} starter of the next round
 * @property {number | null} planned_rounds
 */

/** @typedef {Scored & {code: string, version: number, is_keeper: boolean}} Shown */

/** @typedef {Scored & {how: string, notices: string[], leaders: number[]}} ReadFile */
/** @typedef {{names: string[], read: ReadFile | null, problem: string | null}} Preview */
/** @typedef {{game: string, rules: Rules, players: string[], rows: string, encoding: string}} FileChoices What is empty is found out. */

/** @typedef {{link: string, image: string}} SharedLink An address and its QR code. */

export {};
