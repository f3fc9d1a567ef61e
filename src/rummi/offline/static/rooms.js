/** From Play now to the room's page, with as little waiting for Python as can be. */

import { load, save, storedKeys } from "../site/storage.js";
import { addresses, codeInAddress } from "./addresses.js";
import { call, engine } from "./engine.js";
import { hasSnapshot } from "./snapshot.js";
import { heads } from "./store.js";

/** In the address of a room that its page has yet to make. No real code has a vowel. */
const NEW = "new";
const REQUEST_KEY = "room-to-make";

/** @type {import("../host/host.js").Rooms["create"]} */
export async function createRoom(request, proven) {
  // A first start is waited for, since leaving the page would begin it again.
  if (proven && !engine().isReady && (await hasSnapshot())) {
    save(REQUEST_KEY, request);
    if (storedKeys().includes(REQUEST_KEY)) return { code: NEW };
  }
  return call("rooms.create", request);
}

/** @type {import("../host/host.js").Rooms["current"]} */
export async function currentRoom() {
  const code = codeInAddress();
  const request = code === NEW && load(REQUEST_KEY);
  preloadSurface(request?.game, code).catch(() => {});
  if (request) {
    const made = await call("rooms.create", request);
    save(REQUEST_KEY, null);
    history.replaceState(null, "", addresses.room(made.code));
  }
  return call("rooms.describe", codeInAddress());
}

/** The game's scripts load while Python starts. @param {string | undefined} game @param {string} code */
async function preloadSurface(game, code) {
  const name = game ?? (await heads("room")).find(({ key }) => key === code)?.summary.game;
  if (name) await import(`../games/${name}/table.js`);
}
