/** The column beside the game on a wide screen: scores, log and chat. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { roundTitle, standings } from "./standings.js";
import { hasCompany } from "./state.js";
import { chat, log } from "./talk.js";

/** @import {Child} from "../site/dom.js" */
/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** The log and the chat are left out while a dialog has them. @param {State} state @param {Controller} controller */
export function side(state, controller) {
  const { room, play, scores, dialogs } = state;
  /** @type {(name: string, title: string, content: Child, look?: string) => HTMLElement} */
  const section = (name, title, content, look) =>
    h(
      "section",
      { id: `${name}-section`, class: look, "data-key": name },
      h("h2", {}, title),
      content,
    );
  // Nothing competes with the invitation.
  const isInvited = !play && !state.you.seats.length && room.seats.length < room.max_seats;
  if (isInvited && state.chat.length === 0) return [];
  return [
    play &&
      section(
        "scores",
        roundTitle(room),
        scores?.rounds.length ? standings(state, scores, false) : null,
      ),
    play && section("log", t("Log of turns"), !dialogs.includes("log") && log(state), "grows"),
    hasCompany(state) &&
      section("chat", t("Chat"), !dialogs.includes("chat") && chat(state, controller), "grows"),
  ];
}
