/** What may be seen on this device. Nothing else reads the views, drafts or rack layouts. */

import { latestPenalties } from "./penalties.js";
import { faceIdOf } from "./seat-labels.js";
import { linesSince, ownSeatToMove } from "./state.js";

/** @import {Update} from "../games/surface.js" */
/** @import {games, sabra} from "../host/wire.js" */
/** @import {State} from "./state.js" */

/** Long enough to see the tile that you drew before the cover hides your rack. */
const LINGER_MS = 1200;

/**
 * All that the game's surface is given.
 * @typedef {object} Sight
 * @property {Update} update
 * @property {Update["draft"]} othersDraft The half-made turn of a seat on another device.
 * @property {object | null} layout What the surface last saved for this seat and round.
 */

/**
 * Whether a rack here shows only once its owner has lifted the cover. That is so where people
 * share the device or did in this match, and only there does a player get the watcher's view too.
 * @param {State} state
 */
export const isShared = ({ you, play }) => you.seats.length > 0 && !!play?.views.watcher;

/**
 * The seat whose owner may lift the cover, which is this device's next to move; else null.
 * @param {State} state
 */
export function coveredSeat(state) {
  const { room, you, play, holder } = state;
  if (!isShared(state) || holder !== null || room.status !== "playing") return null;
  const from = play?.to_move ?? 0;
  const inTurn = [...you.seats.filter((seat) => seat >= from), ...you.seats];
  return inTurn.find((seat) => !room.seats[seat].stand_in) ?? inTurn[0];
}

/**
 * The seat whose rack is on show, or null for a watcher's view.
 * @param {State} state
 */
const shownSeat = (state) => (isShared(state) ? state.holder : (state.you.seats[0] ?? null));

/**
 * Whether a rack has just been covered or a seat has left, so that no trace of it may stay.
 * @param {State} state
 * @param {State} before
 */
export function hasLostSight(state, before) {
  const shown = before.play && shownSeat(before);
  return (
    (shown !== null && shown !== shownSeat(state)) ||
    state.you.seats.length < before.you.seats.length
  );
}

/**
 * What the surface may show; null before the deal.
 * @param {State} state
 * @returns {Sight | null}
 */
export function sight(state) {
  const { room, you, play, layouts } = state;
  if (!play) return null;
  const seat = shownSeat(state);
  const current = state.draft?.step === play.step ? state.draft.draft : null;
  const draft = /** @type {Update["draft"]} */ (current);
  const layout = seat === null ? null : layouts[seat];
  return {
    update: {
      view: play.views[seat ?? "watcher"],
      rules: room.rules,
      seat,
      names: room.seats.map(({ name }) => name),
      faces: room.seats.map((_, each) => faceIdOf(state, each)),
      totals: state.scores?.totals,
      toMove: room.status === "playing" ? play.to_move : null,
      canMove: seat !== null && seat === ownSeatToMove(state),
      paused: room.paused,
      round: room.round,
      step: play.step,
      draft: seat !== null && seat === play.to_move ? draft : null,
      hints: room.hints,
      penalties: latestPenalties(state.log, seat === null ? you.seats : [seat]),
    },
    // This device gets its own seats' drafts unmasked, so they are not for another seat's eyes.
    othersDraft: play.to_move === null || you.seats.includes(play.to_move) ? null : draft,
    layout: layout?.round === room.round ? layout.saved : null,
  };
}

/**
 * The fields that all seats see alike and that mean the same in every game. Empty before the deal.
 * @param {State} state
 * @returns {Partial<games.WrittenView & Pick<sabra.WrittenView, "opened" | "starter_draws">>}
 */
export function publicView({ play }) {
  return Object.values(play?.views ?? {})[0] ?? {};
}

/**
 * Who still holds a shared device after a change, and until when.
 * @param {State} state
 * @param {State | undefined} before
 * @returns {Pick<State, "holder" | "coverAt">}
 */
export function holding(state, before) {
  const { holder, you, room, play, now } = state;
  const covered = { holder: null, coverAt: null };
  if (holder === null || !before || !you.seats.includes(holder)) return covered;
  // Whoever has lifted the last cover has the device to themselves.
  if (you.seats.length === 1 && state.coverAt === null) return { holder, coverAt: null };
  const interrupted =
    room.round !== before.room.round ||
    (room.paused && !before.room.paused) ||
    you.seats.length > before.you.seats.length;
  if (interrupted) return covered;
  // A whole turn may have passed without a connection.
  const hasMoved = linesSince(state.log, before.log).some(
    ({ kind, seat }) => kind === "move" && seat === holder,
  );
  const isOver =
    room.status !== "playing" ||
    ((hasMoved || before.play?.to_move === holder) && play?.turn !== before.play?.turn) ||
    (ownSeatToMove(state) ?? holder) !== holder;
  const coverAt = state.coverAt ?? (isOver ? now + LINGER_MS : null);
  return coverAt !== null && now >= coverAt ? covered : { holder, coverAt };
}
