/** The room's page: connects, and shows each state on the panels and on the game's surface. */

import { loadSurface, loadTint } from "../games/load.js";
import { host } from "../host/current.js";
import { byId } from "../site/dom.js";
import { clearNotices } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { Alerts } from "./alerts.js";
import { banner } from "./banner.js";
import { bar, seatElement } from "./bar.js";
import { showEnded, showStatus } from "./connection-note.js";
import { Controller } from "./controller.js";
import { cover } from "./cover.js";
import { curtain } from "./curtain.js";
import { closeOtherDialogs, showDialogs } from "./dialogs.js";
import { claimSeat } from "./invite.js";
import { followMySeat } from "./my-seat.js";
import { side } from "./side.js";
import { hasLostSight, sight } from "./sight.js";
import { Stage } from "./stage.js";

/** @import {State} from "./state.js" */

/** Each panel fills the element of its name. */
const PANELS = { bar, banner, curtain, cover, side };

const page = await host.rooms.current();
const [mount, tint] = await Promise.all([loadSurface(page.game.name), loadTint(page.game.name)]);
const controller = new Controller(
  host.rooms,
  { ...page, tint },
  {
    changed: show,
    status: showStatus,
    ended: showEnded,
  },
);
const stage = new Stage(byId("surface"), mount, controller, seatElement);
const alerts = new Alerts();

/** @param {State} state @param {State | undefined} before */
function show(state, before) {
  if (before && hasLostSight(state, before)) {
    closeOtherDialogs();
    clearNotices();
  }
  // Ticks also come during a drag, and only the bar and the dialogs show the time.
  const panels = before && onlyTimePassed(state, before) ? { bar } : PANELS;
  for (const [id, panel] of Object.entries(panels)) patch(byId(id), panel(state, controller));
  showDialogs(state, controller);
  // After the panels, since the surface measures the space that they leave.
  stage.show(sight(state));
  alerts.tell(state, before);
  followMySeat(state, before, controller);
  state.calls?.follow(state, before, controller);
  if (host.loadPush && !state.calls && state.room !== before?.room && mayWaitLong(state)) {
    import("./calls.js").then((calls) => controller.set({ calls }));
  }
  const rematch = before && !before.room.rematch && state.you.seats.length && state.room.rematch;
  if (rematch) location.assign(host.addresses.room(rematch));
}

/** Other tables do without the code for notifications. @param {State} state */
function mayWaitLong({ room, you }) {
  return room.slow || room.seats.some(({ bot }, seat) => !bot && !you.seats.includes(seat));
}

/** @param {State} state @param {State} before */
function onlyTimePassed(state, before) {
  const fields = /** @type {(keyof State)[]} */ (Object.keys(state));
  return fields.every((field) => field === "now" || state[field] === before[field]);
}

claimSeat(controller);
addEventListener("hashchange", () => claimSeat(controller));
