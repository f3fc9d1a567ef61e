/** How a match goes on after a round: the next deal, its end, or a rematch. */

import { host } from "../host/current.js";
import { confirmAction } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { listed, t } from "../site/i18n.js";
import { action } from "./action.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * @param {State} state
 * @param {Controller} controller
 * @param {string} look Of the main button.
 */
export function nextStep({ room, you }, controller, look) {
  if (room.rematch) {
    return [
      h(
        "a",
        { class: `button ${look}`, href: host.addresses.room(room.rematch) },
        t("Go to the rematch"),
      ),
    ];
  }
  if (room.status === "finished") {
    return you.host ? [action(t("Rematch"), () => controller.ask({ type: "rematch" }), look)] : [];
  }
  /** @type {(type: "ready" | "start") => () => unknown} */
  const send = (type) => () => controller.ask({ type, round: controller.state.room.round });
  if (you.seats.some((seat) => !room.seats[seat].ready)) {
    return [action(t("Next round"), send("ready"), look)];
  }
  const awaited = room.seats.filter(({ bot, stand_in, ready }) => !bot && !stand_in && !ready);
  const names = listed(awaited.map(({ name }) => name));
  return [
    ...(names ? [h("span", { class: "awaited" }, t("Waiting for {names}.", { names }))] : []),
    ...(you.host ? [action(t("Deal now"), send("start"), look)] : []),
  ];
}

/** @param {Controller} controller */
export async function endMatch(controller) {
  const detail = t("The totals of the finished rounds decide the winner.");
  if (await confirmAction(t("End the match?"), detail, t("End the match"))) {
    controller.ask({ type: "end_match" });
  }
}
