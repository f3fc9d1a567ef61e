/** The bar of seats: who is here, how many tiles they hold, and whose turn it is. */

import { byId, fill, h, icon } from "../site/dom.js";
import { t, tn } from "../site/i18n.js";
import { isAway, isOnlyMine, publicView } from "./state.js";

/** @import {Seat, State} from "./state.js" */

/** @param {number} seat */
export function seatElement(seat) {
  const element = byId("seats").children[seat];
  return element instanceof HTMLElement ? element : null;
}

/**
 * A seat's name, or "You" for whoever began without giving one.
 * @param {State} state
 * @param {number} seat
 */
export function shownName(state, seat) {
  const { name } = state.room.seats[seat];
  return isOnlyMine(state, seat) && name === t("Guest") ? t("You") : name;
}

/** @param {number} total */
export const totalText = (total) => String(total).replace("-", "−");

/** Two letters that stand for a name: "Ann" is An, "Bot 2" is B2. @param {string} name */
function initials(name) {
  if (name === t("You")) return name;
  const [first, ...others] = name.split(" ").map((word) => [...word]);
  return first[0] + (others.at(-1)?.[0] ?? first[1] ?? "");
}

/** @param {Seat} seat */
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

/**
 * @param {HTMLElement} element
 * @param {State} state
 * @param {number} index
 */
function drawSeat(element, state, index) {
  const seat = state.room.seats[index];
  const name = shownName(state, index);
  const robot = !!seat.bot || seat.stand_in;
  const tiles = publicView(state).rack_sizes?.[index] ?? 0;
  const toMove = state.room.status === "playing" && state.play?.to_move === index;
  const total = state.scores?.rounds.length ? totalText(state.scores.totals[index]) : "";
  const spoken = [seat.name, tn("{n} tile", "{n} tiles", tiles), ...seatRemarks(state, index)];
  const unopened = publicView(state).opened?.[index] === false;
  if (unopened) spoken.push(t("Has not opened"));
  element.classList.toggle("unopened", unopened);
  element.title = spoken.join(", ");
  element.setAttribute("aria-current", String(toMove));
  element.classList.toggle("mine", state.you.seats.includes(index));
  element.classList.toggle("away", isAway(state, index));
  const shown = h(
    "span",
    { class: "seat-face", "aria-hidden": true },
    avatar({ ...seat, name }),
    h("bdi", { class: "seat-name" }, robot && icon("bot"), name),
    h("bdi", { class: "seat-initials" }, robot ? [icon("bot"), [...name][0]] : initials(name)),
    h(
      "span",
      { class: "seat-figures" },
      h("span", { class: "seat-tiles" }, tiles),
      total && h("span", { class: "seat-total" }, total),
      h("span", { class: "seat-clock" }),
    ),
  );
  fill(element, h("span", { class: "visually-hidden" }, element.title), shown);
}

/** @param {import("./client.js").Client} client */
export function startSeats(client) {
  const list = byId("seats");
  client.watch(["room", "you", "play", "presence", "scores"], (state) => {
    const count = state.play ? state.room.seats.length : 0;
    list.hidden = count === 0;
    byId("table-title").hidden = count > 0;
    if (list.children.length !== count) {
      fill(
        list,
        Array.from({ length: count }, () => h("li", { class: "seat" })),
      );
    }
    for (let seat = 0; seat < count; seat++) drawSeat(seatElement(seat) ?? list, state, seat);
  });
}
