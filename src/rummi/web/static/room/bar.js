/** The bar on top: who is here, how many tiles they hold, whose turn it is, and the time left. */

import { host } from "../host/current.js";
import { h, icon, iconButton } from "../site/dom.js";
import { numberText, t, tn } from "../site/i18n.js";
import { clockText, isUrgent, secondsLeft } from "./clock.js";
import { avatar, faceOf, seatRemarks, shortName } from "./seat-labels.js";
import { publicView } from "./sight.js";
import { hasCompany, isAway } from "./state.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

const LOGO = new URL("../site/logo.svg", import.meta.url).pathname;
/** seats.css shows the longest that fits. */
const NAME_LETTERS = [2, 3, 5, 7, 9, 13];

/** Where tiles fly from and to. It is for measuring only. @param {number} seat */
export function seatElement(seat) {
  const element = document.getElementById("seats")?.children[seat];
  return element instanceof HTMLElement ? element : null;
}

/** @param {State} state @param {Controller} controller */
export function bar(state, controller) {
  const { play, clock, chatUnread } = state;
  /** @type {(name: "menu" | "chat" | "log", picture: string, label: string, unread?: boolean) => HTMLElement} */
  const opener = (name, picture, label, unread) =>
    iconButton(picture, label, {
      id: `open-${name}`,
      class: unread ? "icon-button unread" : "icon-button",
      "data-key": name,
      onclick: () => controller.open(name),
    });
  const timed = clock && clock.seat !== null;
  return [
    opener("menu", "menu", t("Menu")),
    play ? seats(state, controller) : brand(),
    h(
      "span",
      { id: "spoken-clock", class: "visually-hidden", role: "timer" },
      timed && t("Time left: {time}", { time: clockText(secondsLeft(state)) }),
    ),
    hasCompany(state)
      ? opener("chat", "chat", t("Chat"), chatUnread)
      : play && opener("log", "list", t("Log of turns")),
  ];
}

function brand() {
  const logo = h("img", { src: LOGO, alt: "", width: 28, height: 28 });
  return h("a", { class: "brand", href: host.addresses.home }, logo, "Rummi");
}

/** @param {State} state @param {Controller} controller */
function seats(state, controller) {
  const onclick = () => controller.open("players");
  return h(
    "ol",
    { id: "seats", class: "plain-list seats", "aria-label": t("Players"), onclick },
    state.room.seats.map((_, index) => seatBox(state, index)),
  );
}

/** @param {State} state @param {number} index */
function seatBox(state, index) {
  const { room, you, play, clock } = state;
  const tiles = publicView(state).rack_sizes?.[index] ?? 0;
  const unopened = publicView(state).opened?.[index] === false;
  const timed = clock?.seat === index;
  const spoken = [
    room.seats[index].name,
    tn("{n} tile", "{n} tiles", tiles),
    ...seatRemarks(state, index),
    ...(unopened ? [t("Has not opened")] : []),
  ].join(", ");
  const looks = [
    "seat",
    unopened && "unopened",
    you.seats.includes(index) && "mine",
    isAway(state, index) && "away",
    timed && isUrgent(state) && "urgent",
  ];
  const box = h(
    "li",
    {
      class: looks.filter(Boolean).join(" "),
      title: spoken,
      "aria-current": room.status === "playing" && play?.to_move === index,
    },
    h("span", { class: "visually-hidden" }, spoken),
    seatFace(state, index, tiles),
  );
  if (timed) box.style.setProperty("--time-left", (secondsLeft(state) / clock.total).toFixed(3));
  return box;
}

/** @param {State} state @param {number} index @param {number} tiles */
function seatFace(state, index, tiles) {
  const { room, scores, clock } = state;
  const seat = room.seats[index];
  const picture = avatar(state, index);
  const robot = !!seat.bot || seat.stand_in;
  const total = scores?.rounds.length ? numberText(scores.totals[index]) : "";
  const seconds = clock?.seat === index ? secondsLeft(state) : clock?.banks?.[index];
  return h(
    "span",
    {
      class: picture.matches(".pictured") ? "seat-face pictured" : "seat-face",
      "aria-hidden": true,
    },
    picture,
    NAME_LETTERS.map((letters) =>
      h("bdi", { class: "seat-name", "data-letters": letters }, shortName(state, index, letters)),
    ),
    h(
      "span",
      { class: "seat-figures" },
      faceOf(state, index),
      robot && icon("bot"),
      h("span", { class: "seat-tiles" }, tiles),
      total && h("span", { class: "seat-total" }, total),
      h("span", { class: "seat-clock" }, seconds !== undefined && clockText(seconds)),
    ),
  );
}
