/** Asking the browser not to clear the site's data when it wants the space. */

import { load, save } from "../site/storage.js";

const KEY = "asked-to-persist";
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** Call once there is something to lose. Firefox puts the question to people, so it is rare. */
export function askToPersist() {
  if (Date.now() - (load(KEY) ?? 0) < WEEK_MS) return;
  save(KEY, Date.now());
  navigator.storage?.persist?.().catch(() => {});
}
