/** Everything at a table that is not playing. */

import { host } from "../host/current.js";
import { byId, h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { preferences, setPreferences } from "../site/preferences.js";
import { openSettings } from "../site/settings.js";
import { openInvitation } from "./invite.js";
import { endMatch } from "./next-step.js";
import { openPlayers } from "./players.js";
import { openRules } from "./rules.js";
import { openScoreboard } from "./scoreboard.js";
import { openLog } from "./talk.js";
import { openLiveDialog } from "./widgets.js";

/** @import {Client} from "./client.js" */

/**
 * @param {Client} client
 * @param {import("./state.js").State} state
 * @param {() => void} close
 */
function menu(client, { room, you, play }, close) {
  /** @type {(picture: string, label: string, run: () => unknown) => HTMLElement} */
  const item = (picture, label, run) => {
    const onclick = () => {
      close();
      run();
    };
    return h("button", { type: "button", "data-key": picture, onclick }, icon(picture), label);
  };
  const { muted } = preferences();
  const steers = you.host && (room.status === "playing" || room.status === "between");
  const pause = () => client.ask({ type: "pause", paused: !room.paused });
  const items = [
    play && item("trophy", t("Scores"), () => openScoreboard(client)),
    play && item("list", t("Log of turns"), openLog),
    item("book", t("Rules"), () => openRules(client)),
    item("people", t("Players"), () => openPlayers(client)),
    item("link", t("Invite"), () => openInvitation(client.state)),
    item(muted ? "muted" : "sound", muted ? t("Unmute") : t("Mute"), () =>
      setPreferences({ muted: !muted }),
    ),
    steers && (room.paused ? item("play", t("Resume"), pause) : item("pause", t("Pause"), pause)),
    steers && item("stop", t("End the match"), () => endMatch(client)),
    item("settings", t("Settings"), openSettings),
    h("a", { href: host.addresses.home }, icon("home"), t("First page")),
  ];
  return [h("div", { class: "menu" }, items)];
}

/** @param {Client} client */
export function startMenu(client) {
  const button = byId("open-menu", HTMLButtonElement);
  client.watch(["room"], () => {
    button.disabled = false;
  });
  byId("seats").addEventListener("click", () => openPlayers(client));
  button.addEventListener("click", () => {
    const title = t("Table {code}", { code: client.state.room.code });
    openLiveDialog(client, title, (state, close) => menu(client, state, close));
  });
}
