/** The words and pictures that stand for a seat. */

import { findLevel } from "../setup/rooms.js";
import { teamOf } from "../setup/teams.js";
import { h, icon } from "../site/dom.js";
import { face } from "../site/faces.js";
import { t, tn } from "../site/i18n.js";
import { shortNames } from "../site/short-names.js";
import { isAway } from "./state.js";

/** @import {State} from "./state.js" */

/** By the number of letters. The bar asks for every seat's at each tick of the clock. @type {WeakMap<object, string[][]>} */
const shortened = new WeakMap();

/** A seat's name in so many letters, unlike that of any other. @param {State} state @param {number} seat @param {number} letters */
export function shortName({ room }, seat, letters) {
  const known = shortened.get(room.seats) ?? [];
  known[letters] ??= shortNames(
    room.seats.map(({ name }) => name),
    letters,
  );
  shortened.set(room.seats, known);
  return known[letters][seat];
}

/** Null for a seat without one, such as a person's that a bot has taken over. @param {State} state @param {number} seat */
export function faceIdOf({ room, page }, seat) {
  const { bot, vacated, stand_in, face: chosen } = room.seats[seat];
  if (chosen && !stand_in) return chosen;
  return bot && !vacated ? findLevel(page.game, bot).face : null;
}

/** @param {State} state @param {number} seat */
export function faceOf(state, seat) {
  const id = faceIdOf(state, seat);
  return id === null ? null : face(id);
}

/** @param {State} state @param {number} seat */
export function avatar(state, seat) {
  const { bot, stand_in } = state.room.seats[seat];
  const picture = faceOf(state, seat);
  const shown = picture ?? (bot || stand_in ? icon("bot") : shortName(state, seat, 2));
  return h("span", { class: picture ? "avatar pictured" : "avatar", "aria-hidden": true }, shown);
}

/**
 * What is worth knowing about a seat, in a few words each.
 * @param {State} state
 * @param {number} seat
 */
export function seatRemarks(state, seat) {
  const remarks = [
    state.room.seats[seat].bot !== null &&
      (state.room.seats[seat].vacated ? t("Has left; a bot plays on") : t("Bot")),
    state.you.seats.includes(seat) && t("You"),
    partnerRemark(state, seat),
    state.room.host === seat && t("Host"),
    isAway(state, seat) && t("Away"),
    state.room.seats[seat].stand_in && t("A bot stands in"),
  ];
  return remarks.filter((remark) => remark !== false);
}

/** @param {State} state @param {number} seat */
function partnerRemark({ room }, seat) {
  const [partner] = teamOf(room.rules, seat).filter((each) => each !== seat);
  const name = room.seats[partner]?.name;
  return name !== undefined && t("Partner of {name}", { name });
}

/** How many watch, apart from this browser; empty for none. @param {State} state */
export function watchersNote({ presence, you }) {
  const others = presence.watchers - (you.seats.length ? 0 : 1);
  return others > 0 ? tn("{n} person is watching.", "{n} people are watching.", others) : "";
}
