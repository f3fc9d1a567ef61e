/** The dialogs that stay true while the room changes under them. `state.dialogs` names the open ones. */

import { host } from "../host/current.js";
import { openDialog } from "../site/dialogs.js";
import { t } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { inviteDialog } from "./invite.js";
import { menu } from "./menu.js";
import { playersDialog } from "./players.js";
import { rulesInForce } from "./rules.js";
import { scoreboard } from "./scoreboard.js";
import { chat, log } from "./talk.js";

/** @import {Child} from "../site/dom.js" */
/** @import {Controller} from "./controller.js" */
/** @import {DialogName, State} from "./state.js" */

/**
 * @type {Record<DialogName, {title: (state: State) => string,
 *   body: (state: State, controller: Controller) => Child | Child[]}>}
 */
const DIALOGS = {
  menu: {
    title: ({ room, page }) =>
      host.networked ? t("Table {code}", { code: room.code }) : page.game.title,
    body: menu,
  },
  scores: { title: () => t("Scores"), body: scoreboard },
  players: { title: () => t("Players"), body: playersDialog },
  rules: { title: ({ page }) => t("Rules: {game}", { game: page.game.title }), body: rulesInForce },
  invite: { title: () => t("Invite"), body: inviteDialog },
  log: { title: () => t("Log of turns"), body: log },
  chat: { title: () => t("Chat"), body: chat },
};

/** @type {Map<DialogName, HTMLDialogElement>} */
const opened = new Map();

/** Closes those that were made once, by the surface or for a seat, and may show its secrets. */
export function closeOtherDialogs() {
  const live = [...opened.values()];
  for (const dialog of document.querySelectorAll("dialog")) {
    if (live.includes(dialog)) continue;
    dialog.close();
    dialog.remove();
  }
}

/** @param {State} state @param {Controller} controller */
export function showDialogs(state, controller) {
  for (const [name, dialog] of opened) {
    if (state.dialogs.includes(name)) continue;
    opened.delete(name);
    dialog.close();
  }
  for (const name of state.dialogs) {
    const { title, body } = DIALOGS[name];
    const shown = opened.get(name)?.querySelector(".dialog-body");
    if (shown) patch(shown, body(state, controller));
    else {
      const dialog = openDialog(title(state), body(state, controller));
      dialog.addEventListener("close", () => opened.get(name) === dialog && controller.close(name));
      opened.set(name, dialog);
    }
  }
}
