/** The surface's contract, with Sabra's own types. */

/** @import {games, sabra} from "../../host/wire.js" */

/**
 * A single turn, as in a puzzle, has no pool.
 * @typedef {Omit<sabra.WrittenView, "pool_size"> & {pool_size: number | null}} View
 */
/** @typedef {sabra.WrittenMove} Move */
/** @typedef {import("../surface.js").Update<View>} Update */
/** @typedef {import("../surface.js").Shell<Move>} Shell */

/** @typedef {import("../joined-board.js").JoinedBoard<View, Move, games.PublicDraft>} Joined */

export {};
