/** The list of players, with what the host and each player may do to a seat. */

import { host } from "../host/current.js";
import { findLevel } from "../setup/rooms.js";
import { openDialog } from "../site/dialogs.js";
import { h, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { openChoices } from "./choices.js";
import { openSeatLink } from "./invite.js";
import { leave, remove } from "./leaving.js";
import { rememberName } from "./my-seat.js";
import { avatar, seatRemarks, watchersNote } from "./seat-labels.js";
import { inMatch, isAway } from "./state.js";
import { waiting } from "./waiting.js";

/** @import {Choice} from "./choices.js" */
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

/** In the lobby, seats change places while a dialog is open. @param {State} state @param {string} name */
const seatOf = ({ room }, name) => room.seats.findIndex((seat) => seat.name === name);

/** @param {Controller} controller @param {string} old */
function rename(controller, old) {
  askName(controller.state, t("Change name"), old, async (name) => {
    const seat = seatOf(controller.state, old);
    const renamed = await controller.ask({ type: "rename", seat, name });
    if (renamed && seat === controller.state.you.seats[0]) rememberName(name);
    return renamed;
  });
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
 * What this device may do to a person's seat.
 * @param {State} state
 * @param {Controller} controller
 * @param {number} seat
 * @returns {Choice[]}
 */
function seatChoices(state, controller, seat) {
  const { room, you } = state;
  const { name, stand_in, chose_stand_in } = room.seats[seat];
  const mine = you.seats.includes(seat);
  const isOpen = room.status !== "finished";
  const mayStandIn = mine || (you.host && (stand_in ? !chose_stand_in : isAway(state, seat)));
  /** @type {(picture: string, label: string, run: () => unknown, detail?: string) => Choice} */
  const choice = (picture, label, run, detail) => ({ picture, label, run, detail });
  const standIn = () => controller.ask({ type: "stand_in", seat, on: !stand_in });
  const until = mine ? t("Until you take over again.") : t("Until {name} is back.", { name });
  const move = () => openSeatLink(controller.state, seatOf(controller.state, name));
  const handOver = () => controller.ask({ type: "hand_over", name });
  return [
    inMatch(state) &&
      mayStandIn &&
      (stand_in
        ? choice("person", mine ? t("Take over") : t("Stop the stand-in"), standIn)
        : choice("bot", t("Let a bot stand in"), standIn, until)),
    mine && choice("pencil", t("Change name"), () => rename(controller, name)),
    host.networked && mine && isOpen && choice("phone", t("Move to another device"), move),
    host.networked &&
      you.host &&
      seat !== room.host &&
      choice("crown", t("Make {name} the host", { name }), handOver),
    isOpen && mine && choice("leave", t("Leave the table"), () => leave(controller, [name])),
    isOpen &&
      !mine &&
      you.host &&
      choice("close", t("Remove {name}", { name }), () => remove(controller, name)),
  ].filter((each) => each !== false);
}

/**
 * @param {State} state
 * @param {Controller} controller
 * @param {number} seat
 */
function seatControls(state, controller, seat) {
  const { room, you } = state;
  const { name, bot } = room.seats[seat];
  const arranges = you.host && room.status === "lobby";
  const choices = bot ? [] : seatChoices(state, controller, seat);
  /** @type {(picture: string, label: string, onclick: () => unknown) => HTMLElement} */
  const control = (picture, label, onclick) =>
    iconButton(picture, label, { onclick, "data-key": picture.replace("down", "up") });
  return [
    arranges &&
      room.seats.length > 1 &&
      (seat === 0
        ? control("down", t("Move {name} down", { name }), () => swapWithNext(controller, 0))
        : control("up", t("Move {name} up", { name }), () => swapWithNext(controller, seat - 1))),
    arranges &&
      bot &&
      control("close", t("Remove {name}", { name }), () => remove(controller, name)),
    choices.length > 0 &&
      control("more", t("Options for {name}", { name }), () => openChoices(name, choices)),
  ];
}

/** An absent host's role is offered here too, also when nothing waits for it. @param {State} state @param {Controller} controller */
export function playersDialog(state, controller) {
  const absence = waiting(state, controller, "", "primary");
  const footer = absence.length > 0 && h("div", { class: "dialog-footer actions" }, absence);
  return [...playerList(state, controller), footer];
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
      avatar(state, index),
      label,
      seatControls(state, controller, index),
    );
  });
  const { status, seats } = state.room;
  const free = Array.from(
    { length: status === "lobby" ? (game.usual_seats ?? 0) - seats.length : 0 },
    () =>
      h(
        "li",
        { class: "player muted" },
        h("span", { class: "avatar free" }),
        h("span", {}, t("Free seat")),
      ),
  );
  return [
    h("ol", { class: "plain-list players" }, rows, free),
    watchers && h("small", {}, watchers),
  ];
}
