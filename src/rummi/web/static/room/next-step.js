/** How a match goes on after a round: the next deal, its end, or a rematch. */

import { host } from "../host/current.js";
import { confirmAction } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { listed, t } from "../site/i18n.js";
import { action } from "./action.js";
import { ofPresentHost, waiting } from "./waiting.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * @param {State} state
 * @param {Controller} controller
 * @param {string} look Of the main button.
 */
export function nextStep(state, controller, look) {
  const { room, you } = state;
  const seated = you.seats.length > 0;
  if (room.rematch) {
    const link = { class: `button ${look}`, href: host.addresses.room(room.rematch) };
    return [h("a", link, seated ? t("Go to the rematch") : t("Watch the rematch"))];
  }
  if (room.status === "finished") {
    if (you.host) return [action(t("Rematch"), () => controller.ask({ type: "rematch" }), look)];
    const reason = ofPresentHost(state, (who) => t("{name} can start a rematch.", who));
    return seated ? waiting(state, controller, reason, look) : [];
  }
  /** @type {(type: "ready" | "start") => () => unknown} */
  const send = (type) => () => controller.ask({ type, round: controller.state.room.round });
  if (you.seats.some((seat) => !room.seats[seat].ready)) {
    return [action(t("Next round"), send("ready"), look)];
  }
  const unnamed = state.hostWait === null ? null : room.host;
  const awaited = room.seats.filter(
    ({ bot, stand_in, ready }, seat) => !bot && !stand_in && !ready && seat !== unnamed,
  );
  const names = listed(awaited.map(({ name }) => name));
  const reason = room.paused
    ? t("The match is paused.")
    : names && t("Waiting for {names}.", { names });
  return [
    ...waiting(state, controller, reason, look),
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
