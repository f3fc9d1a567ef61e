/** What may be seen on this device. Nothing else reads the views, drafts or rack layouts. */

import { latestPenalties } from "./penalties.js";
import { ownSeatToMove } from "./state.js";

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
 * The seat for whose owner the cover is down, or null where there is no cover.
 * @param {State} state
 */
export function coveredSeat(state) {
  return state.you.seats.length > 1 && state.holder === null ? ownSeatToMove(state) : null;
}

/**
 * The seat whose rack is on show, or null for a watcher's view.
 * @param {State} state
 */
const shownSeat = ({ you, holder }) => (you.seats.length === 1 ? you.seats[0] : holder);

/**
 * What the surface may show; null before the deal and under the cover.
 * @param {State} state
 * @returns {Sight | null}
 */
export function sight(state) {
  const { room, you, play, layouts } = state;
  if (!play || coveredSeat(state) !== null) return null;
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
      toMove: room.status === "playing" ? play.to_move : null,
      canMove: seat !== null && seat === ownSeatToMove(state),
      paused: room.paused,
      round: room.round,
      step: play.step,
      draft: seat === play.to_move ? draft : null,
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
  const { holder, you, room, now } = state;
  const stays = holder !== null && you.seats.includes(holder) && room.round === before?.room.round;
  const next = ownSeatToMove(state);
  if (stays && (next === null || next === holder)) return { holder, coverAt: null };
  const coverAt = state.coverAt ?? now + LINGER_MS;
  return stays && now < coverAt ? { holder, coverAt } : { holder: null, coverAt: null };
}
