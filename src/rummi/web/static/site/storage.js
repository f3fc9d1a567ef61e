/** JSON in the browser's local storage, which may be full, damaged or switched off. */

const PREFIX = "rummi.";

/** @type {Map<string, unknown>} What could not be stored, kept for the life of the page. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Null where nothing readable is stored.
 */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets the key.
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
