/** Making a table, and what this browser remembers for the next one. */

import { api } from "../host/http.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {string[]} how_to_play
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {boolean} has_hints
 * @property {string} default_level
 * @property {{value: string, label: string, blurb: string}[]} levels
 */

/**
 * @typedef {object} TableRequest
 * @property {string} game
 * @property {import("./rules-form.js").Rules} rules
 * @property {(string | null)[]} bots A level each; null for the game's default.
 * @property {string[]} [companions]
 * @property {boolean} hints
 * @property {boolean} start
 */

/** @returns {string} The name last used in this browser, or an empty one. */
export const rememberedName = () => load("name") ?? "";

/** @param {string} name */
export const rememberName = (name) => save("name", name.trim() || null);

/**
 * Makes the table and goes there.
 * @param {TableRequest} request
 */
export async function openTable(request) {
  const { path } = await api("/api/tables", { name: rememberedName() || t("Guest"), ...request });
  location.assign(path);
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
