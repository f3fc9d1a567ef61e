/** What lies over the game's surface: the lobby, or the cover between people who share a device. */

import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { lobby } from "./lobby.js";
import { coveredSeat } from "./sight.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state @param {Controller} controller */
export function curtain(state, controller) {
  const { status, starting, seats } = state.room;
  if (status !== "lobby") return cover(state, controller);
  // A room that starts by itself needs its lobby only while it waits for somebody.
  const dealing =
    starting && seats.every(({ bot }, seat) => bot || state.presence.online.includes(seat));
  if (!dealing) return lobby(state, controller);
  const note = h("p", { class: "appears-late" }, t("Setting the table…"));
  return h("div", { id: "loading", class: "curtain felt" }, note);
}

/** @param {State} state @param {Controller} controller */
function cover(state, controller) {
  const seat = coveredSeat(state);
  if (seat === null) return null;
  const { name } = state.room.seats[seat];
  const onclick = () => controller.set({ holder: seat });
  return h(
    "section",
    { id: "cover", class: "curtain felt stack", "aria-labelledby": "cover-title" },
    icon("phone"),
    h("h2", { id: "cover-title" }, t("Pass the device to {name}", { name })),
    h(
      "button",
      { type: "button", id: "uncover", class: "button gold large", autofocus: true, onclick },
      t("I am {name}: show my tiles", { name }),
    ),
  );
}
