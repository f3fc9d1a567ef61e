/** My profile and record. What the first page reads does not wait for Python. */

import { openBackup } from "./backup.js";
import { call } from "./engine.js";
import { get, heads, removeAll } from "./store.js";

const VERSION = import.meta.url;

/** @type {import("../host/host.js").Me} */
export const me = {
  profile: async () => JSON.parse(String((await get("profile", "me", 0))?.body ?? "{}")),
  change: (change) => call("me.change", change),
  overview: async (page) => {
    const none = { games: [], matches: { matches: [], page: 1, pages: 1 }, uncounted: 0 };
    return (await results()) ? call("me.overview", page) : none;
  },
  glance: async () => {
    const head = await results();
    if (!head) return { suggestion: null, outcomes: {} };
    return head.summary?.version === VERSION ? head.summary.glance : call("me.glance", VERSION);
  },
  exported: () => ({
    href: "#",
    onclick: (event) => {
      event.preventDefault();
      openBackup();
    },
  }),
  remove: removeAll,
};

const results = async () => (await heads("results"))[0];
