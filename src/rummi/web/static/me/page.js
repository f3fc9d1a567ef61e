/** My page: who I am, how I play, what I have learnt, and my devices. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { onProfile, profile, syncProfile } from "../setup/profile.js";
import { byId, h, pageData } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { myData } from "./data.js";
import { devices } from "./devices.js";
import { drawRatings, gameRecord } from "./game-record.js";
import { identity } from "./identity.js";
import { learning } from "./learning.js";
import { askToLink } from "./linking.js";
import { matches } from "./matches.js";
import { rivals } from "./rivals.js";

/** @import {bodies, catalog, mine} from "../host/wire.js" */

/**
 * @typedef {object} State
 * @property {catalog.Game[]} games
 * @property {string[]} lessons
 * @property {number} name_length
 * @property {import("../setup/profile.js").Profile} profile
 * @property {mine.Overview | null} overview Null until it has come.
 * @property {string} problem Why it has not.
 * @property {string} game The one on show; empty for the latest played.
 * @property {bodies.LinkedDevice[]} devices
 */

/**
 * @typedef {object} Controller
 * @property {(changes: Partial<State>) => void} set
 * @property {(page?: number) => Promise<void>} load The overview, with this page of matches.
 * @property {() => Promise<unknown>} reload Everything, after my devices have changed.
 */

const RECOUNT_MS = 5000;

/** Each panel fills the element of its name, which is hidden while the panel is empty. */
const PANELS = { identity, record: gameRecord, rivals, matches, learning, devices, data: myData };

/** @type {State} */
let state = { ...pageData("me"), overview: null, problem: "", game: "", devices: [] };
let requests = 0;
/** @type {number | undefined} */
let recount;

/** @type {Controller} */
const controller = { set, load, reload };

/** @param {Partial<State>} changes */
function set(changes) {
  state = { ...state, ...changes, profile: profile() };
  for (const [id, panel] of Object.entries(PANELS)) {
    const content = panel(state, controller);
    byId(id).hidden = content.length === 0;
    patch(byId(id), content);
  }
  const again = { type: "button", class: "button", onclick: reload };
  patch(byId("problem"), state.problem && [state.problem, h("button", again, t("Try again"))]);
  drawRatings(state);
}

async function load(page = state.overview?.matches.page ?? 1) {
  const request = ++requests;
  clearTimeout(recount);
  const changes = await host.me.overview(page).then(
    (overview) => ({ overview, problem: "" }),
    (error) => ({ problem: reasonOf(error) }),
  );
  if (request !== requests) return;
  set(changes);
  if (state.overview?.uncounted) recount = setTimeout(load, RECOUNT_MS);
}

function reload() {
  const linked = host.devices?.linked().then((devices) => set({ devices }), reasonOf);
  return Promise.all([load(), linked, syncProfile()]);
}

function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!code || !host.devices) return;
  history.replaceState(null, "", location.pathname);
  askToLink(host.devices, code, controller);
}

onProfile(() => set({}));
addEventListener("resize", () => drawRatings(state));
addEventListener("hashchange", followLink);
addEventListener("pageshow", ({ persisted }) => persisted && reload());
set({});
reload();
followLink();
