/** All that the room's page knows, and simple questions about it. */

/** @import {outgoing} from "../host/wire.js" */

/** @typedef {"menu" | "scores" | "players" | "rules" | "invite" | "log" | "chat"} DialogName */
/** @typedef {{round: number, saved: object}} RackLayout What a surface saved in one round. */

/**
 * What the host has sent.
 * @typedef {Required<Omit<outgoing.Update, "type" | "full" | "desks">>
 *   & {layouts: Record<string, RackLayout>}} Shared
 */

/**
 * What only this browser knows. Times are those of `performance.now()`.
 * @typedef {object} Local
 * @property {import("../host/host.js").RoomPage & {tint: import("../games/load.js").Tint}} page
 * @property {import("../site/preferences.js").Preferences} preferences
 * @property {boolean} wide The side column is on show.
 * @property {number} now
 * @property {number} clockAt When `clock` arrived.
 * @property {DialogName[]} dialogs The open ones, the topmost last.
 * @property {number | null} holder On a shared device, the seat whose owner lifted the cover.
 * @property {number | null} lastHolder The seat whose owner lifted it last, and signs the chat.
 * @property {number | null} coverAt When the cover comes down on the holder's rack.
 * @property {number | null} awayAt When the banner may name the missing player; null once it may.
 * @property {{shownAt: number, takeAt: number} | null} hostAbsence When the host's absence is
 *   worth a word, and when the role can be taken.
 * @property {number | null} hostWait The seconds until then, as they are shown; null if they are not.
 * @property {{at: number, isNews: boolean} | null} scoresDue When the scoreboard opens by itself.
 * @property {typeof import("./calls.js") | null} calls Null until it is loaded.
 * @property {import("../host/host.js").PushStatus | null} push Null while there is nothing to offer.
 * @property {number[] | null} notified The seats that get notifications, once the host has said.
 * @property {boolean} hasActed This page has seen its player move, or sit in the lobby.
 * @property {string} myName What the invitation fills in.
 * @property {boolean} sitting A request for a seat is under way.
 * @property {string} chatText What is typed and not sent.
 * @property {boolean} chatUnread
 * @property {() => Element} [ratingNote] Once the match is over. Its code is loaded only then.
 */

/** @typedef {Shared & Local} State */

/**
 * The fields that an update changes: sections are replaced, and lines are added unless it is `full`.
 * @param {Shared | undefined} known
 * @param {outgoing.Update} update
 * @returns {Partial<Shared>}
 */
export function changesIn(known, { type: _, full, desks, ...sections }) {
  if (full || !known) return { ...sections, layouts: /** @type {Shared["layouts"]} */ (desks) };
  return {
    ...sections,
    log: sections.log ? [...known.log, ...sections.log] : known.log,
    chat: sections.chat ? [...known.chat, ...sections.chat] : known.chat,
  };
}

/**
 * The lines of a log or chat that came after the earlier ones.
 * @template {{number: number}} Line
 * @param {Line[]} lines
 * @param {Line[]} earlier
 */
export function linesSince(lines, earlier) {
  const last = earlier.at(-1)?.number ?? -1;
  return lines === earlier ? [] : lines.filter(({ number }) => number > last);
}

/**
 * The latest chat line, if it is new and comes from another device.
 * @param {State} state
 * @param {State | undefined} before
 */
export function incomingChat({ chat, room, you }, before) {
  const line = before && linesSince(chat, before.chat).at(-1);
  return line && !you.seats.some((seat) => room.seats[seat].name === line.name) ? line : null;
}

/** Whether the chat's lines are on the screen. @param {State} state */
export const chatInSight = ({ wide, dialogs }) => wide || dialogs.includes("chat");

/** Whether anyone on another device could read the chat. @param {State} state */
export function hasCompany({ room, you, presence, chat }) {
  const others = room.seats.some(({ bot }, seat) => !bot && !you.seats.includes(seat));
  return others || presence.watchers > 0 || chat.length > 0;
}

/**
 * The seat of this device that is to move now, or null.
 * @param {State} state
 */
export function ownSeatToMove({ room, you, play }) {
  const seat = play?.to_move ?? null;
  if (seat === null || room.status !== "playing" || room.paused) return null;
  return you.seats.includes(seat) && !room.seats[seat].stand_in ? seat : null;
}

/**
 * Whether a person's seat has no browser connected.
 * @param {State} state
 * @param {number} seat
 */
export function isAway({ room, presence }, seat) {
  return !room.seats[seat].bot && !presence.online.includes(seat);
}

/** The seat that holds up the game by its absence, or null. @param {State} state */
export function missingSeat(state) {
  const seat = state.play?.to_move ?? null;
  return seat !== null && isAway(state, seat) && !state.room.seats[seat].stand_in ? seat : null;
}

/** Whether a match has begun and is not over. @param {State} state */
export const inMatch = ({ room }) => room.status === "playing" || room.status === "between";

/**
 * Whether "you" means this seat and no other.
 * @param {State} state
 * @param {number | null} seat
 */
export function isOnlyMine({ you }, seat) {
  return you.seats.length === 1 && you.seats[0] === seat;
}
