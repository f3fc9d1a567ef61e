/** JSON in the browser's local storage, which may be full, damaged or switched off. */

/** Static sites under several paths of one origin keep apart. appearance.js has this too. */
const root = document.querySelector('meta[name="site-root"]')?.getAttribute("content");
const PREFIX = root ? `rummi:${new URL(root, location.href).pathname}:` : "rummi.";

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

/** @returns {string[]} */
export function storedKeys() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
