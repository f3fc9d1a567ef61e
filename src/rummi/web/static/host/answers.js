/** The forms of what a host answers, where wire.d.ts has none from Python. */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string[]} how_to_play
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {boolean} has_hints
 * @property {string} default_level
 * @property {{value: string, label: string, blurb: string}[]} levels
 */

/**
 * @typedef {object} Switch
 * @property {string} key
 * @property {"choice" | "flag" | "number" | "data"} kind
 * @property {string} label
 * @property {string} help
 * @property {"match" | "play" | "rare"} group
 * @property {{value: string, label: string}[]} choices
 * @property {number} least
 * @property {number} most
 * @property {boolean} allows_auto
 * @property {[string, unknown] | null} needs The switch and value without which it has no effect.
 */

/**
 * @typedef {object} RulesForm
 * @property {string} game
 * @property {{name: string, title: string, values: Record<string, any>}[]} presets
 * @property {Switch[]} switches
 */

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
 * @property {Exercise} exercise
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

/** @typedef {{table: string, rack: string, opened: boolean, rules: Rules}} Position */

/** @typedef {Position & {goal: string, keep: string, keep_jokers: boolean, must_play: string}} SolverQuestion */

/** @typedef {{text: string, table: string, rack: string, moved: string}} Step */
/** @typedef {{table: string, rack: string, played: string, points: number, proven: boolean, steps: Step[]}} Answer */

/**
 * @typedef {object} Rack
 * @property {number} points their sum, where the tiles were not tapped in
 * @property {number[]} numbers 0 is a joker
 * @property {boolean} opened
 * @property {boolean} could_have_opened
 * @property {number} laid
 */

/** @typedef {{racks: Rack[], scores: number[], winner: number | null}} Round Racks or scores. */

/**
 * @typedef {object} Sheet
 * @property {string[]} players
 * @property {Record<string, any>} rules
 * @property {Round[]} rounds
 * @property {number} first_starter
 * @property {boolean} stopped
 */

/**
 * @typedef {object} Scored
 * @property {Sheet} sheet
 * @property {{scores: number[], winner: number | null, ending: string}[]} outcomes
 * @property {{totals: number[], rounds_won: number[], over: boolean, winners: number[]}} standing
 * @property {number} starter of the next round
 * @property {number | null} planned_rounds
 */

/** @typedef {Scored & {code: string, version: number, is_keeper: boolean}} Shown */

/** @typedef {{code: string, players: string[], rounds: number, over: boolean, updated_at: number}} SheetSummary */

/** @typedef {{link: string, image: string}} SharedLink An address and its QR code. */

export {};
