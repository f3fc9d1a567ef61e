/** Fetches a game's surface. */

import { tintWilds } from "../board/tile.js";
import { h } from "../site/dom.js";

/**
 * The game's `mount`, once its script and its styles have arrived.
 * @param {string} game
 * @returns {Promise<import("./surface.js").Mount>}
 */
export async function loadSurface(game) {
  const { href } = new URL(`${game}/table.css`, import.meta.url);
  const linked = [...document.querySelectorAll("link")].some((link) => link.href === href);
  const styled =
    linked ||
    new Promise((done) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
  const [{ mount }] = await Promise.all([import(`./${game}/table.js`), styled]);
  return mount;
}

/** @typedef {(root: Element, view: unknown) => void} Tint Tints a round's wild tiles in any pictures. */

/** @param {string} game @returns {Promise<Tint>} */
export async function loadTint(game) {
  const { setRules } = await import(`./${game}/table.js`);
  return (root, view) => tintWilds(root, setRules?.(view) ?? {});
}
