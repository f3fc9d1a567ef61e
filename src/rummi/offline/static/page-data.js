/** What the pages keep in local storage, as a backup holds it. */

import { load, save, storedKeys } from "../site/storage.js";
import { PERSISTENCE_KEY } from "./persistence.js";

/** The profile itself is an item. */
const PROFILE_COPY = "profile";

/** @param {unknown[]} ours @param {unknown[]} theirs */
const union = (ours, theirs) => [
  ...new Map([...ours, ...theirs].map((each) => [JSON.stringify(each), each])).values(),
];

/** @param {Record<string, number>} ours @param {Record<string, number>} theirs */
function furthest(ours, theirs) {
  const names = Object.keys({ ...ours, ...theirs });
  const most = names.map((name) => [name, Math.max(ours[name] ?? 0, theirs[name] ?? 0)]);
  return Object.fromEntries(most);
}

/** @type {Record<string, (ours: any, theirs: any) => unknown>} Of any other key, ours stays. */
const JOINS = {
  "learning.1": furthest,
  "practice.earlier.1": union,
  shares: union,
  preferences: (ours, theirs) => ({ ...theirs, ...ours }),
};

export const pageDataToExport = () =>
  Object.fromEntries(
    storedKeys()
      .filter((key) => key !== PERSISTENCE_KEY && key !== PROFILE_COPY)
      .map((key) => [key, load(key)]),
  );

/** @param {Record<string, unknown>} imported */
export function joinPageData(imported) {
  for (const [key, theirs] of Object.entries(imported)) {
    const ours = load(key);
    if (ours === null) save(key, theirs);
    else if (Object.hasOwn(JOINS, key) && ours.constructor === theirs?.constructor) {
      save(key, JOINS[key](ours, theirs));
    }
  }
}
