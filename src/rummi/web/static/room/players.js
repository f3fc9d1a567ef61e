/** The list of players, with what the host and each player may do to a seat. */

import { findLevel, rememberName } from "../setup/rooms.js";
import { confirmAction, openDialog } from "../site/dialogs.js";
import { h, iconButton, pageData } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { openSeatLink } from "./invite.js";
import { avatar, seatRemarks, watchersNote } from "./seats.js";
import { isAway } from "./state.js";
import { action, openLiveDialog } from "./widgets.js";

/** @import {Client} from "./client.js" */
/** @import {State} from "./state.js" */

/**
 * Asks for a name until the server takes it or the dialog is closed.
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<boolean>} send
 */
export function askName(title, value, send) {
  const maxlength = pageData("room").name_length;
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
 * @param {Client} client
 * @param {number} seat
 */
function rename(client, seat) {
  askName(t("Change name"), client.state.room.seats[seat].name, async (name) => {
    const renamed = await client.ask({ type: "rename", seat, name });
    if (renamed && seat === client.state.you.seats[0]) rememberName(name);
    return renamed;
  });
}

/**
 * @param {Client} client
 * @param {string} name
 */
async function remove(client, name) {
  const sure =
    client.state.room.status === "lobby" ||
    (await confirmAction(
      t("Remove {name}?", { name }),
      t("A bot takes the seat for the rest of the match."),
      t("Remove"),
    ));
  if (sure) client.ask({ type: "remove", name });
}

/**
 * @param {Client} client
 * @param {number} seat
 */
function swapWithNext(client, seat) {
  const names = client.state.room.seats.map(({ name }) => name);
  [names[seat], names[seat + 1]] = [names[seat + 1], names[seat]];
  client.ask({ type: "reorder", names });
}

/**
 * @param {Client} client
 * @param {State} state
 * @param {number} seat
 */
function seatControls(client, { room, you }, seat) {
  const { name, bot, stand_in } = room.seats[seat];
  const mine = you.seats.includes(seat);
  const inLobby = room.status === "lobby";
  const inMatch = room.status === "playing" || room.status === "between";
  /** @type {(picture: string, label: string, onclick: () => unknown) => HTMLElement} */
  const control = (picture, label, onclick) =>
    iconButton(picture, label, { onclick, "data-key": `${picture.replace("down", "up")} ${name}` });
  const standIn = () => client.ask({ type: "stand_in", seat, on: !stand_in });
  return [
    mine && control("pencil", t("Rename {name}", { name }), () => rename(client, seat)),
    (you.host || mine) &&
      seat !== room.host &&
      (inLobby || (inMatch && !bot)) &&
      control("close", t("Remove {name}", { name }), () => remove(client, name)),
    you.host &&
      inLobby &&
      room.seats.length > 1 &&
      (seat === 0
        ? control("down", t("Move {name} down", { name }), () => swapWithNext(client, 0))
        : control("up", t("Move {name} up", { name }), () => swapWithNext(client, seat - 1))),
    inMatch &&
      !bot &&
      (mine || (you.host && (stand_in || isAway(client.state, seat)))) &&
      h(
        "div",
        { class: "actions" },
        action(stand_in ? t("Stop the stand-in") : t("Let a bot stand in"), standIn, "", name),
        mine &&
          action(t("Move to another device"), () => openSeatLink(client.state, seat), "", name),
      ),
  ];
}

/**
 * @param {Client} client
 * @param {State} state
 */
export function playerList(client, state) {
  const { game } = pageData("room");
  const watchers = watchersNote(state);
  const rows = state.room.seats.map((seat, index) => {
    const remarks = seatRemarks(state, index);
    if (seat.bot) remarks.push(findLevel(game, seat.bot).label);
    const label = h("span", {}, h("bdi", {}, seat.name), h("small", {}, remarks.join(" · ")));
    return h("li", { class: "player" }, avatar(seat), label, seatControls(client, state, index));
  });
  return [h("ol", { class: "plain-list players" }, rows), watchers && h("small", {}, watchers)];
}

/** @param {Client} client */
export function openPlayers(client) {
  openLiveDialog(client, t("Players"), (state) => playerList(client, state));
}
