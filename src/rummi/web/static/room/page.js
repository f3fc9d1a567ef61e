/** The table's page: connects, and starts each part of the shell and the game's own surface. */

import { loadSurface } from "../games/load.js";
import { host } from "../host/current.js";
import { openDialog } from "../site/dialogs.js";
import { byId, h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { startAlerts } from "./alerts.js";
import { startBanner } from "./banner.js";
import { Client } from "./client.js";
import { startClock } from "./clock.js";
import { claimSeat } from "./invite.js";
import { startLobby } from "./lobby.js";
import { startMenu } from "./menu.js";
import { startScoreboard } from "./scoreboard.js";
import { startSeats } from "./seats.js";
import { startStage } from "./stage.js";
import { startTalk } from "./talk.js";
import { action } from "./widgets.js";

/** @param {boolean} connected */
function status(connected) {
  document.body.dataset.connected = String(connected);
  const text = connected ? "" : t("No connection. Trying again…");
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
}

/** @param {string} reason */
function ended(reason) {
  document.body.dataset.connected = "false";
  byId("offline").textContent = t("Disconnected");
  const home = h("a", { class: "button", href: host.addresses.home }, t("First page"));
  const again = action(t("Try again"), () => location.reload(), "primary");
  openDialog(t("Disconnected"), h("p", {}, reason), h("div", { class: "actions" }, home, again));
}

const { code, game } = await host.rooms.current();
const mount = await loadSurface(game.name);
const client = new Client(code, { status, ended });

// In this order: the surface measures what the bar and the banner leave, the clock writes into
// the seats, a deal is spoken once the scoreboard has closed, and a move before the next turn.
startSeats(client);
startBanner(client);
startLobby(client);
startScoreboard(client);
startTalk(client);
startStage(client, mount);
startClock(client);
startAlerts(client);
startMenu(client);

claimSeat(client);
addEventListener("hashchange", () => claimSeat(client));
