/**
 * The contract between the room's shell and a game's playing surface.
 *
 * A game ships `static/games/<name>/table.css` and `table.js`, which exports `mount` and, if
 * a numbered tile can be wild, `setRules`, which makes the board's rules from a view. The shell
 * owns the connection, seats, clock, chat, log and scoreboard; the surface owns everything on the felt.
 * Views, moves and drafts are the game's own JSON, and the shell never looks inside them.
 */

/** @import {bodies, games, hints, outgoing} from "../host/wire.js" */

/**
 * `element` is empty, positioned and of a definite size, which follows the window. A surface lasts
 * for one seat in one round: the shell destroys it and mounts another when either changes.
 * @template [View=unknown]
 * @template [Move=Record<string, unknown>]
 * @template [Draft=games.PublicDraft]
 * @typedef {(element: HTMLElement, shell: Shell<Move, Draft>) => Surface<View, Draft>} Mount
 */

/**
 * @template [View=unknown]
 * @template [Draft=games.PublicDraft]
 * @typedef {object} Surface
 * @property {(update: Update<View, Draft>) => void} show Called after mounting and after every change, also
 *   with a `step` seen before (a reconnect, a pause), which must not disturb a half-made turn.
 * @property {(draft: games.PublicDraft | null) => void} showDraft Another seat's half-made turn, its secrets masked;
 *   null when that seat starts its turn afresh.
 * @property {() => void} destroy
 */

/**
 * @template [View=unknown]
 * @template [Draft=games.PublicDraft]
 * @typedef {object} Update
 * @property {View} view What this seat, or a watcher, may see.
 * @property {Record<string, any>} rules Every switch in force.
 * @property {number | null} seat The seat that the view belongs to; null for a watcher.
 * @property {string[]} names In seat order.
 * @property {(string | null)[]} [faces] By seat, for `site/faces.js`.
 * @property {number[]} [totals] By seat, the match so far.
 * @property {number | null} toMove Null once the round is over.
 * @property {boolean} canMove It is this seat's turn, the match goes on, and no bot stands in.
 * @property {boolean} [paused]
 * @property {number} round From 1.
 * @property {number} step Grows with every move.
 * @property {Draft | null} draft This seat's half-made turn as last given to `Shell.draft`, or null.
 * @property {boolean} hints Whether `Shell.hint` may be called.
 * @property {outgoing.LogLine[]} [penalties] The player's timeouts and penalties since their last
 *   move of their own, for the surface to show.
 */

/**
 * @template [Move=Record<string, unknown>]
 * @template [Draft=games.PublicDraft]
 * @typedef {object} Shell
 * @property {(move: Move) => Promise<bodies.Refusal | null>} move Null once the move is made, by which
 *   time `show` has had the result. The surface shows and announces a refusal. Without a
 *   connection the move waits, and is sent once there is one.
 * @property {(draft: Draft | null) => void} draft The half-made turn, on every change. Others
 *   see it, and the server plays it if time runs out.
 * @property {(draft: Draft) => Promise<Verdict | null>} judge Whether the turn could end so; null if
 *   the host would not say. Without a connection it waits, like a move.
 * @property {(level: number) => Promise<hints.WrittenHint | null>} hint The hint of level 1 to 3;
 *   null if refused.
 * @property {(layout: object) => void} save Keeps private JSON, such as the order of the rack, for
 *   this seat and round, on any device. At most 8 kB.
 * @property {() => object | null} load What `save` had kept when the surface was mounted.
 * @property {(text: string) => void} announce Says something to screen readers only. The shell
 *   announces the moves and whose turn it is.
 * @property {(name: import("../site/sounds.js").Sound) => void} sound Silent when muted.
 * @property {(seat: number) => HTMLElement | null} seatElement For tiles to fly from and to.
 */

/** @typedef {{objection: games.Objection | null}} Verdict */

export {};
