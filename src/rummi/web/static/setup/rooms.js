/** Making a room, and what this browser remembers for the next one. */

import { host } from "../host/current.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { rememberedPace } from "./pace.js";

/** @typedef {import("../host/wire.js").catalog.Game} Game */

/** @typedef {Required<Omit<import("../host/wire.js").bodies.NewRoom, "name" | "pace" | "expected">>} RoomRequest */

/** @returns {string} The name last used in this browser, or an empty one. */
export const rememberedName = () => load("name") ?? "";

/** @param {string} name */
export const rememberName = (name) => save("name", name.trim() || null);

/**
 * Makes the room and goes there.
 * @param {RoomRequest} request
 */
export async function openRoom(request) {
  const name = rememberedName() || t("Guest");
  const { code } = await host.rooms.create({ name, pace: rememberedPace(), ...request });
  location.assign(host.addresses.room(code));
}

/**
 * @param {Game} game
 * @param {string | null} name Null for the game's default.
 */
export function findLevel({ levels, default_level }, name) {
  const named = (/** @type {string | null} */ wanted) =>
    levels.find(({ value }) => value === wanted);
  return named(name) ?? named(default_level) ?? levels[0];
}

/** @param {Game["levels"][number]} level */
export const levelTitle = ({ nickname, label }) => `${nickname} · ${label}`;
