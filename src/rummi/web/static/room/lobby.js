/** The table before the deal: sitting down, inviting, and the host's arrangements. */

import { rememberedName, rememberName } from "../setup/rooms.js";
import { openDialog } from "../site/dialogs.js";
import { byId, fill, h, pageData } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { invitation } from "./invite.js";
import { askName, playerList } from "./players.js";
import { editRules, openRules, ruleList } from "./rules.js";
import { commitmentNote } from "./scoreboard.js";
import { action, redraw } from "./widgets.js";

/** @import {Client} from "./client.js" */
/** @import {State} from "./state.js" */

/** @param {Client} client */
function addBot(client) {
  /** @param {string} level */
  const add = (level) => {
    client.ask({ type: "add_bot", seat: client.state.room.seats.length, level });
    dialog.close();
  };
  /** @type {import("../host/answers.js").Game} */
  const game = pageData("room").game;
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

/** @param {Client} client */
function addCompanion(client) {
  askName(t("Who else plays on this device?"), "", (name) => client.ask({ type: "sit", name }));
}

/**
 * @param {Client} client
 * @param {State} state
 */
function drawLobby(client, state) {
  const { room, you } = state;
  const seated = you.seats.length > 0;
  const hasRoom = room.seats.length < room.max_seats;
  const host = room.seats[room.host].name;
  byId("sit").hidden = seated || !hasRoom;
  byId("invite").hidden = !seated;
  byId("lobby").classList.toggle("as-guest", !you.host);
  byId("sit-title").textContent = t("{name} invites you to play", { name: host });

  redraw(
    byId("lobby-players"),
    playerList(client, state),
    hasRoom &&
      seated &&
      h(
        "div",
        { class: "actions" },
        you.host && action(t("Add a bot"), () => addBot(client)),
        action(t("Add a player on this device"), () => addCompanion(client)),
      ),
  );

  const changed = room.summary.filter(({ is_default }) => !is_default);
  redraw(
    byId("lobby-rules"),
    changed.length
      ? ruleList(changed, false)
      : h("p", { class: "muted" }, t("The standard rules.")),
    h(
      "div",
      { class: "actions" },
      action(t("Read the rules"), () => openRules(client)),
      you.host && action(t("Change the rules"), () => editRules(client)),
    ),
    h("details", { class: "fold" }, h("summary", {}, t("A fair deal")), commitmentNote(room)),
  );

  redraw(byId("lobby-footer"), footer(client, state));
}

/**
 * @param {Client} client
 * @param {State} state
 */
function footer(client, { room, you }) {
  if (you.seats.length === 0) {
    const full = room.seats.length >= room.max_seats;
    return full && h("p", {}, t("The table is full. You can stay and watch."));
  }
  if (room.seats.length < room.min_seats) return h("p", {}, t("Waiting for more players."));
  const start = () => client.ask({ type: "start", round: 0 });
  if (you.host) return action(t("Start the match"), start, "gold large");
  return h("p", {}, t("Waiting for {name} to start.", { name: room.seats[room.host].name }));
}

/** @param {Client} client */
export function startLobby(client) {
  const name = byId("guest-name", HTMLInputElement);
  name.value = rememberedName();
  byId("sit").addEventListener("submit", async (event) => {
    event.preventDefault();
    const sit = byId("sit-down", HTMLButtonElement);
    sit.disabled = true;
    if (await client.ask({ type: "sit", name: name.value })) rememberName(name.value);
    sit.disabled = false;
  });

  client.watch(["room", "you", "presence"], (state, before) => {
    const { status, starting } = state.room;
    // A table that starts by itself needs its lobby only while it waits for somebody.
    const dealing =
      starting &&
      state.room.seats.every(({ bot }, seat) => bot || state.presence.online.includes(seat));
    byId("lobby").hidden = status !== "lobby" || dealing;
    byId("loading").hidden = status !== "lobby" || !dealing;
    if (!before && status === "lobby") fill(byId("invitation"), invitation(state.room));
    if (!byId("lobby").hidden) drawLobby(client, state);
  });
}
