/** What lies in the place of the game's surface until the deal. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { lobby } from "./lobby.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state @param {Controller} controller */
export function curtain(state, controller) {
  const { status, starting, seats } = state.room;
  if (status !== "lobby") return null;
  // A room that starts by itself needs its lobby only while it waits for somebody.
  const dealing =
    starting && seats.every(({ bot }, seat) => bot || state.presence.online.includes(seat));
  if (!dealing) return lobby(state, controller);
  const note = h("p", { class: "appears-late" }, t("Setting the table…"));
  return h("div", { id: "loading", class: "curtain felt" }, note);
}
