/** Making a room. */

import { host } from "../host/current.js";
import { t } from "../site/i18n.js";
import { rememberedPace } from "./pace.js";
import { profile } from "./profile.js";

/** @typedef {import("../host/wire.js").catalog.Game} Game */

/** @typedef {Required<Omit<import("../host/wire.js").bodies.NewRoom, "name" | "pace" | "expected">>} RoomRequest */

/**
 * Makes the room and goes there.
 * @param {RoomRequest} request
 * @param {boolean} [proven] It has worked before, so no form needs to hear of a refusal.
 */
export async function openRoom(request, proven) {
  const name = profile().name || t("Guest");
  const { code } = await host.rooms.create({ name, pace: rememberedPace(), ...request }, proven);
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
