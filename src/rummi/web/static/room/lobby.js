/** The room before the deal: sitting down, inviting, and the host's arrangements. */

import { rememberedName, rememberName } from "../setup/rooms.js";
import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { action } from "./action.js";
import { commitmentNote } from "./fair-deal.js";
import { invitation } from "./invite.js";
import { askName, playerList } from "./players.js";
import { editRules, ruleList } from "./rules.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {Controller} controller */
function addBot(controller) {
  /** @param {string} level */
  const add = (level) => {
    controller.ask({ type: "add_bot", seat: controller.state.room.seats.length, level });
    dialog.close();
  };
  const { game } = controller.state.page;
  const levels = game.levels.map(({ value, label, blurb }) =>
    h(
      "button",
      { type: "button", onclick: () => add(value) },
      h("b", {}, label),
      h("small", {}, blurb),
    ),
  );
  const dialog = openDialog(t("How strong a bot?"), h("div", { class: "menu levels" }, levels));
}

/** @param {Controller} controller */
function addCompanion(controller) {
  askName(controller.state, t("Who else plays on this device?"), "", (name) =>
    controller.ask({ type: "sit", name }),
  );
}

/**
 * @param {State} state
 * @param {Controller} controller
 */
function footer({ room, you }, controller) {
  if (you.seats.length === 0) {
    const full = room.seats.length >= room.max_seats;
    return full && h("p", {}, t("The table is full. You can stay and watch."));
  }
  if (room.seats.length < room.min_seats || room.host === null)
    return h("p", {}, t("Waiting for more players."));
  const start = () => controller.ask({ type: "start", round: 0 });
  if (you.host) return action(t("Start the match"), start, "gold large");
  return h("p", {}, t("Waiting for {name} to start.", { name: room.seats[room.host].name }));
}

/** @param {State} state @param {Controller} controller */
function sitForm({ room, page, sitting }, controller) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name"));
    controller.set({ sitting: true });
    if (await controller.ask({ type: "sit", name })) rememberName(name);
    controller.set({ sitting: false });
  };
  const input = h("input", {
    id: "guest-name",
    name: "name",
    value: rememberedName(),
    required: true,
    maxlength: page.name_length,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const submit = h("button", { class: "button primary", disabled: sitting }, t("Sit down"));
  const name = room.host === null ? null : room.seats[room.host].name;
  return h(
    "form",
    { id: "sit", class: "card stack", "aria-labelledby": "sit-title", onsubmit },
    h(
      "h2",
      { id: "sit-title" },
      name === null ? t("Sit down") : t("{name} invites you to play", { name }),
    ),
    h(
      "div",
      { class: "field" },
      h("label", { for: "guest-name" }, t("Your name")),
      h("div", { class: "input-group" }, input, submit),
    ),
  );
}

/** @param {State} state @param {Controller} controller */
function seating(state, controller) {
  const { room, you } = state;
  const mayAdd = you.seats.length > 0 && room.seats.length < room.max_seats;
  return [
    ...playerList(state, controller),
    mayAdd &&
      h(
        "div",
        { class: "actions" },
        you.host && action(t("Add a bot"), () => addBot(controller)),
        action(t("Add a player on this device"), () => addCompanion(controller)),
      ),
  ];
}

/** @param {State} state @param {Controller} controller */
function houseRules({ room, you }, controller) {
  const changed = room.summary.filter(({ is_default }) => !is_default);
  return [
    changed.length
      ? ruleList(changed, false)
      : h("p", { class: "muted" }, t("The standard rules.")),
    h(
      "div",
      { class: "actions" },
      action(t("Read the rules"), () => controller.open("rules")),
      you.host && action(t("Change the rules"), () => editRules(controller)),
    ),
    h("details", { class: "fold" }, h("summary", {}, t("A fair deal")), commitmentNote(room)),
  ];
}

/** @param {string} id @param {string} title @param {import("../site/dom.js").Child[]} content */
function card(id, title, content) {
  const attributes = { id, class: "card stack", "data-key": id };
  return h("section", attributes, h("h2", {}, title), h("div", { class: "stack" }, content));
}

/** @param {State} state @param {Controller} controller */
export function lobby(state, controller) {
  const { room, you, page } = state;
  const seated = you.seats.length > 0;
  return h(
    "div",
    { id: "lobby", class: you.host ? "lobby felt" : "lobby felt as-guest" },
    h(
      "div",
      { class: "lobby-cards" },
      !seated && room.seats.length < room.max_seats && sitForm(state, controller),
      seated && card("invite", t("Invite your friends"), invitation(room)),
      card("lobby-players", t("Players"), seating(state, controller)),
      card("lobby-rules", page.game.title, houseRules(state, controller)),
    ),
    h("div", { class: "lobby-footer", role: "status" }, footer(state, controller)),
  );
}
