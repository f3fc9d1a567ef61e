/** This browser's preferences. appearance.js passes them on to the style sheets. */

import { load, save } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} largeTiles
 * @property {boolean} reducedMotion
 * @property {boolean} muted No sound, vibration or flashing title.
 */

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {Preferences} */
export function preferences() {
  const defaults = { theme: "auto", largeTiles: false, reducedMotion: still.matches, muted: false };
  return { ...defaults, ...load("preferences") };
}

/** @param {Partial<Preferences>} change */
export function setPreferences(change) {
  const chosen = { ...load("preferences"), ...change };
  save("preferences", chosen);
  dispatchEvent(new CustomEvent("preferences", { detail: chosen }));
}

/**
 * @param {(preferences: Preferences) => void} listener
 * @param {AbortSignal} [signal] Stops listening.
 */
export function onPreferences(listener, signal) {
  addEventListener("preferences", () => listener(preferences()), { signal });
}
