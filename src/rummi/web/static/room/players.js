/** The list of players, with what the host and each player may do to a seat. */

import { findLevel, rememberName } from "../setup/rooms.js";
import { confirmAction, openDialog } from "../site/dialogs.js";
import { h, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { action } from "./action.js";
import { openSeatLink } from "./invite.js";
import { avatar, seatRemarks, watchersNote } from "./seat-labels.js";
import { isAway } from "./state.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * Asks for a name until the server takes it or the dialog is closed.
 * @param {State} state
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<boolean>} send
 */
export function askName({ page }, title, value, send) {
  const maxlength = page.name_length;
  const input = h("input", { value, maxlength, required: true, "aria-label": t("Name") });
  const save = h("button", { class: "button primary" }, t("Save"));
  const form = h("form", { class: "input-group" }, input, save);
  const dialog = openDialog(title, form);
  input.focus();
  input.select();
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await send(input.value)) dialog.close();
  });
}

/**
 * @param {Controller} controller
 * @param {number} seat
 */
function rename(controller, seat) {
  askName(
    controller.state,
    t("Change name"),
    controller.state.room.seats[seat].name,
    async (name) => {
      const renamed = await controller.ask({ type: "rename", seat, name });
      if (renamed && seat === controller.state.you.seats[0]) rememberName(name);
      return renamed;
    },
  );
}

/**
 * @param {Controller} controller
 * @param {string} name
 */
async function remove(controller, name) {
  const sure =
    controller.state.room.status === "lobby" ||
    (await confirmAction(
      t("Remove {name}?", { name }),
      t("A bot takes the seat for the rest of the match."),
      t("Remove"),
    ));
  if (sure) controller.ask({ type: "remove", name });
}

/**
 * @param {Controller} controller
 * @param {number} seat
 */
function swapWithNext(controller, seat) {
  const names = controller.state.room.seats.map(({ name }) => name);
  [names[seat], names[seat + 1]] = [names[seat + 1], names[seat]];
  controller.ask({ type: "reorder", names });
}

/**
 * @param {State} state
 * @param {Controller} controller
 * @param {number} seat
 */
function seatControls(state, controller, seat) {
  const { room, you } = state;
  const { name, bot, stand_in } = room.seats[seat];
  const mine = you.seats.includes(seat);
  const inLobby = room.status === "lobby";
  const inMatch = room.status === "playing" || room.status === "between";
  /** @type {(picture: string, label: string, onclick: () => unknown) => HTMLElement} */
  const control = (picture, label, onclick) =>
    iconButton(picture, label, { onclick, "data-key": picture.replace("down", "up") });
  const standIn = () => controller.ask({ type: "stand_in", seat, on: !stand_in });
  return [
    mine && control("pencil", t("Rename {name}", { name }), () => rename(controller, seat)),
    (you.host || mine) &&
      seat !== room.host &&
      (inLobby || (inMatch && !bot)) &&
      control("close", t("Remove {name}", { name }), () => remove(controller, name)),
    you.host &&
      inLobby &&
      room.seats.length > 1 &&
      (seat === 0
        ? control("down", t("Move {name} down", { name }), () => swapWithNext(controller, 0))
        : control("up", t("Move {name} up", { name }), () => swapWithNext(controller, seat - 1))),
    inMatch &&
      !bot &&
      (mine || (you.host && (stand_in || isAway(state, seat)))) &&
      h(
        "div",
        { class: "actions" },
        action(stand_in ? t("Stop the stand-in") : t("Let a bot stand in"), standIn),
        mine && action(t("Move to another device"), () => openSeatLink(state, seat)),
      ),
  ];
}

/**
 * @param {State} state
 * @param {Controller} controller
 */
export function playerList(state, controller) {
  const { game } = state.page;
  const watchers = watchersNote(state);
  const rows = state.room.seats.map((seat, index) => {
    const remarks = seatRemarks(state, index);
    if (seat.bot) remarks.push(findLevel(game, seat.bot).label);
    const label = h("span", {}, h("bdi", {}, seat.name), h("small", {}, remarks.join(" · ")));
    return h(
      "li",
      { class: "player", "data-key": seat.name },
      avatar(seat),
      label,
      seatControls(state, controller, index),
    );
  });
  return [h("ol", { class: "plain-list players" }, rows), watchers && h("small", {}, watchers)];
}
