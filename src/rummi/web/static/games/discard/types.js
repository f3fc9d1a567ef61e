/** The surface's contract, with the types that the draw-and-discard games share. */

/** @import {discard, games} from "../../host/wire.js" */

/**
 * Only games with melds have `opened`, and only those with declared hands the winning discards.
 * @typedef {discard.WrittenView & {opened?: boolean[], winning_discards?: string,
 *   trump_discards?: string}} View
 */
/** @typedef {discard.WrittenMove} Move */
/** @typedef {games.PublicDraft & {trump: boolean}} Draft */
/**
 * @template [GameView=View]
 * @typedef {import("../surface.js").Update<GameView, Draft>} Update
 */
/** @typedef {import("../surface.js").Shell<Move, Draft>} Shell */
/** @typedef {import("../joined-board.js").JoinedBoard<View, Move, Draft>} Joined */

export {};
