/** The cover that takes the rack's place on a shared device. The table stays in sight above it. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { coveredSeat } from "./sight.js";
import { ownSeatToMove } from "./state.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** Who last lifted the cover in this room, also before a reload. @param {string} code @returns {number | null} */
export function lastHolderIn(code) {
  const last = load("last-holder");
  return last?.code === code ? last.seat : null;
}

/** @param {State} state @param {Controller} controller */
export function cover(state, controller) {
  const seat = coveredSeat(state);
  if (seat === null) return null;
  const { name } = state.room.seats[seat];
  const isDue = seat === ownSeatToMove(state);
  const onclick = () => {
    save("last-holder", { code: state.room.code, seat });
    controller.set({ holder: seat, lastHolder: seat });
  };
  const lift = {
    type: "button",
    id: "uncover",
    class: `button large ${isDue ? "gold" : "on-felt"}`,
    "data-key": seat,
    autofocus: !document.activeElement?.matches("input"),
    onclick,
  };
  const title = isDue
    ? t("Pass the device to {name}", { name })
    : t("Next on this device: {name}", { name });
  return h(
    "section",
    { class: "cover", "aria-labelledby": "cover-title" },
    h("h2", { id: "cover-title" }, title),
    h("button", lift, t("I am {name}: show my tiles", { name })),
  );
}
