/** Everything in a room that is not playing. */

import { host } from "../host/current.js";
import { paceRow } from "../setup/pace.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { setPreferences } from "../site/preferences.js";
import { leaveTable } from "./leaving.js";
import { endMatch } from "./next-step.js";
import { inMatch } from "./state.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * @param {State} state
 * @param {Controller} controller
 */
export function menu(state, controller) {
  const { room, you, play, preferences, holder } = state;
  /** @type {(picture: string, label: string, run: () => unknown) => HTMLElement} */
  const item = (picture, label, run) => {
    const onclick = () => {
      controller.close("menu");
      run();
    };
    return h("button", { type: "button", "data-key": picture, onclick }, icon(picture), label);
  };
  const { muted } = preferences;
  const steers = you.host && inMatch(state);
  const pause = () => controller.ask({ type: "pause", paused: !room.paused });
  const mayLeave = you.seats.length > 0 && room.status !== "finished";
  const setsPace =
    you.host &&
    room.status !== "finished" &&
    room.seats.some(({ bot, stand_in }) => bot || stand_in);
  const items = [
    holder !== null && item("eye", t("Cover my tiles"), () => controller.set({ holder: null })),
    play && item("trophy", t("Scores"), () => controller.open("scores")),
    play && item("list", t("Log of turns"), () => controller.open("log")),
    item("book", t("Rules"), () => controller.open("rules")),
    item("people", t("Players"), () => controller.open("players")),
    host.networked && item("link", t("Invite"), () => controller.open("invite")),
    item(muted ? "muted" : "sound", muted ? t("Unmute") : t("Mute"), () =>
      setPreferences({ muted: !muted }),
    ),
    steers && (room.paused ? item("play", t("Resume"), pause) : item("pause", t("Pause"), pause)),
    steers && item("stop", t("End the match"), () => endMatch(controller)),
    item("settings", t("Settings"), async () =>
      (await import("../setup/settings.js")).openSettings(),
    ),
    mayLeave && item("leave", t("Leave the table"), () => leaveTable(controller)),
    h("a", { href: host.addresses.home }, icon("home"), t("First page")),
  ];
  return [
    h("div", { class: "menu" }, items),
    setsPace && paceRow(room.pace, (pace) => controller.ask({ type: "configure", pace })),
  ];
}
