/** Asking the browser not to clear the site's data when it wants the space. */

import { load, save } from "../site/storage.js";

export const PERSISTENCE_KEY = "asked-to-persist";
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** Call once there is something to lose. Firefox puts the question to people, so it is rare. */
export function askToPersist() {
  if (Date.now() - (load(PERSISTENCE_KEY) ?? 0) < WEEK_MS) return;
  save(PERSISTENCE_KEY, Date.now());
  navigator.storage?.persist?.().catch(() => {});
}
