/** Giving up a seat for good: one's own, or as the host another's. */

import { host } from "../host/current.js";
import { confirmAction } from "../site/dialogs.js";
import { listed, t } from "../site/i18n.js";
import { openChoices } from "./choices.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** On a shared device it first asks who. @param {Controller} controller */
export function leaveTable(controller) {
  const { room, you } = controller.state;
  const names = you.seats.map((seat) => room.seats[seat].name);
  if (names.length === 1) return leave(controller, names);
  return openChoices(t("Who is leaving?"), [
    ...names.map((name) => ({
      picture: "person",
      label: name,
      run: () => leave(controller, [name]),
    })),
    { picture: "people", label: t("Everyone on this device"), run: () => leave(controller, names) },
  ]);
}

/** @param {Controller} controller @param {string[]} names Of seats on this device. */
export async function leave(controller, names) {
  const { state } = controller;
  const question =
    state.you.seats.length === 1
      ? t("Leave the table?")
      : t("Leave the table: {names}?", { names: listed(names) });
  if (!(await confirmAction(question, consequences(state, names), t("Leave")))) return;
  for (const name of names) if (!(await controller.ask({ type: "remove", name }))) return;
  if (controller.state.you.seats.length === 0) location.assign(host.addresses.home);
}

/** @param {State} state @param {string[]} names */
function consequences({ room }, names) {
  const othersStay = room.seats.some(({ bot, name }) => !bot && !names.includes(name));
  const wasHost = room.host !== null && names.includes(room.seats[room.host].name);
  const heir = othersStay && wasHost ? t("Another player becomes the host.") : "";
  if (room.status === "lobby") {
    return `${t("You can sit down again until the match starts.")} ${heir}`;
  }
  const instead = t("For a break, just close the page: your seat waits.");
  if (!othersStay) return `${t("The match ends, since only bots would be left.")} ${instead}`;
  const lost = t("A bot plays on in your place, and you cannot come back.");
  return `${lost} ${heir} ${t("For a break, let a bot stand in instead, under Players.")}`;
}

/** @param {Controller} controller @param {string} name */
export async function remove(controller, name) {
  const detail = t("A bot takes the seat for the rest of the match.");
  const sure =
    controller.state.room.status === "lobby" ||
    (await confirmAction(t("Remove {name}?", { name }), detail, t("Remove")));
  if (sure) controller.ask({ type: "remove", name });
}
