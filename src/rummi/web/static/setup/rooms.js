/** Making a room, and who I am in it. */

import { host } from "../host/current.js";
import { isolated, t } from "../site/i18n.js";
import { load } from "../site/storage.js";
import { rememberedPace } from "./pace.js";

/** @typedef {import("../host/wire.js").catalog.Game} Game */

/** @typedef {Required<Omit<import("../host/wire.js").bodies.NewRoom, "name" | "pace" | "expected">>} RoomRequest */

// These read what profile.js keeps in the browser, so that a table opens without it.
/** @returns {string} */
export const myName = () => String(load("name") ?? load("profile")?.name ?? "");
/** @returns {import("./profile.js").Profile["face"]} */
export const myFace = () => load("face") ?? load("profile")?.face ?? null;

/** The name under which I open a room. */
export const hostName = () => myName() || t("Guest");

/**
 * Makes the room and goes there.
 * @param {RoomRequest} request
 * @param {boolean} [proven] It has worked before, so no form needs to hear of a refusal.
 */
export async function openRoom(request, proven) {
  const name = hostName();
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
export const levelTitle = ({ nickname, label }) => `${isolated(nickname)} · ${label}`;
