/** The words and pictures that stand for a seat. */

import { h, icon } from "../site/dom.js";
import { t, tn } from "../site/i18n.js";
import { isAway } from "./state.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {State} from "./state.js" */

/** @param {number} total */
export const totalText = (total) => String(total).replace("-", "−");

/** Two letters that stand for a name: "Ann" is An, "Bot 2" is B2. @param {string} name */
export function initials(name) {
  if (name === t("You")) return name;
  const [first, ...others] = name.split(" ").map((word) => [...word]);
  return first[0] + (others.at(-1)?.[0] ?? first[1] ?? "");
}

/** @param {outgoing.SeatInfo} seat */
export function avatar({ name, bot, stand_in }) {
  const face = bot || stand_in ? icon("bot") : initials(name);
  return h("span", { class: "avatar", "aria-hidden": true }, face);
}

/**
 * What is worth knowing about a seat, in a few words each.
 * @param {State} state
 * @param {number} seat
 */
export function seatRemarks(state, seat) {
  const remarks = [
    state.room.seats[seat].bot !== null && t("Bot"),
    state.you.seats.includes(seat) && t("You"),
    state.room.host === seat && t("Host"),
    isAway(state, seat) && t("Away"),
    state.room.seats[seat].stand_in && t("A bot stands in"),
  ];
  return remarks.filter((remark) => remark !== false);
}

/** How many watch, apart from this browser; empty for none. @param {State} state */
export function watchersNote({ presence, you }) {
  const others = presence.watchers - (you.seats.length ? 0 : 1);
  return others > 0 ? tn("{n} person is watching.", "{n} people are watching.", others) : "";
}
