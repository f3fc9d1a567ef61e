/** The room before the deal: inviting, and the host's arrangements. */

import { host } from "../host/current.js";
import { levelTitle } from "../setup/rooms.js";
import { h } from "../site/dom.js";
import { face } from "../site/faces.js";
import { listed, t, tn } from "../site/i18n.js";
import { action } from "./action.js";
import { openChoices } from "./choices.js";
import { invitation } from "./invite.js";
import { askName, playerList } from "./players.js";
import { rulesAtAGlance } from "./rules.js";
import { isAway } from "./state.js";
import { ofPresentHost, waiting } from "./waiting.js";
import { lobbyHeading, welcome } from "./welcome.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state @param {Controller} controller */
export function lobby(state, controller) {
  const seated = state.you.seats.length > 0;
  const { content, footer } = (seated ? gathering : welcome)(state, controller);
  return h(
    "div",
    { id: "lobby", class: seated ? "lobby felt seated" : "lobby felt", "data-key": String(seated) },
    h("div", { class: "lobby-content" }, content),
    h("div", { class: "lobby-footer", role: seated && "status" }, footer),
  );
}

/** The lobby of those who have a seat. @param {State} state @param {Controller} controller */
function gathering(state, controller) {
  const { room, you, page } = state;
  const cards = [
    host.networked && card("invite", t("Invite your friends"), invitation(room)),
    card("lobby-players", t("Players"), seating(state, controller)),
  ];
  // A guest who has just sat down looks for their own name, and a rematch has its players.
  if (!you.host || room.starting) cards.reverse();
  const game = page.game.title;
  const title = room.starting
    ? t("A rematch of {game}", { game })
    : t("A table for {game}", { game });
  const offered = state.calls?.offer(state, controller) ?? [];
  return {
    content: [
      lobbyHeading(state, title),
      offered.length > 0 && h("div", { class: "lobby-offer", "data-key": "offer" }, offered),
      h("div", { class: "lobby-cards" }, cards),
      rulesAtAGlance(state, controller),
    ],
    footer: start(state, controller),
  };
}

/** @param {string} id @param {string} title @param {import("../site/dom.js").Child[]} content */
function card(id, title, content) {
  const attributes = { id, class: "card stack", "data-key": id };
  return h("section", attributes, h("h3", {}, title), content);
}

/** @param {State} state @param {Controller} controller */
function start(state, controller) {
  const { room, you } = state;
  const begin = action(
    t("Start the match"),
    () => controller.ask({ type: "start", round: 0 }),
    "gold large",
  );
  const enough = room.seats.length >= room.min_seats;
  const missing = (room.expected ?? 0) - room.seats.filter(({ bot }) => !bot).length;
  if (missing > 0) {
    const note = tn(
      "The match starts once {n} more person has sat down. You need not wait here.",
      "The match starts once {n} more people have sat down. You need not wait here.",
      missing,
    );
    return [h("span", {}, note), enough && you.host && begin];
  }
  if (!enough && room.rules.partners) return t("Partners need four players. Bots count too.");
  if (!enough) return t("Waiting for more players.");
  if (!you.host) {
    const reason = ofPresentHost(state, (who) => t("Waiting for {name} to start.", who));
    return waiting(state, controller, reason, "gold large");
  }
  const away = room.seats.filter((_, seat) => isAway(state, seat)).map(({ name }) => name);
  // On a phone, the list of players may be scrolled out of sight.
  const note = away.length
    ? t("Not here yet: {names}.", { names: listed(away) })
    : t("At the table: {names}.", { names: listed(room.seats.map(({ name }) => name)) });
  return [h("span", {}, note), begin];
}

/** @param {State} state @param {Controller} controller */
function seating(state, controller) {
  const { room, you } = state;
  const addCompanion = () =>
    askName(state, t("Who else plays on this device?"), "", (name) =>
      controller.ask({ type: "sit", name }),
    );
  return [
    ...playerList(state, controller),
    room.seats.length < room.max_seats &&
      h(
        "div",
        { class: "actions" },
        you.host && action(t("Add a bot"), () => addBot(controller)),
        action(t("Add a player on this device"), addCompanion),
      ),
  ];
}

/** @param {Controller} controller */
function addBot(controller) {
  const levels = controller.state.page.game.levels.map((each) => {
    const level = each.value;
    const run = () =>
      controller.ask({ type: "add_bot", seat: controller.state.room.seats.length, level });
    return { picture: face(each.face), label: levelTitle(each), detail: each.blurb, run };
  });
  openChoices(t("How strong a bot?"), levels);
}
