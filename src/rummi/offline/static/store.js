/** Versioned items of any kind. offline/store.py is Python's side of this. */

import { HostError } from "../host/errors.js";
import { t } from "../site/i18n.js";
import { resultOf, transact } from "./database.js";
import { forgetSnapshot } from "./snapshot.js";

/** @typedef {{kind: string, key: string, version: number, updated_at: number, summary: any}} Head */
/** @typedef {Head & {body: unknown}} Item */

const STORES = ["heads", "bodies"];

/** @param {any} error */
const isFull = (error) => error?.name === "QuotaExceededError";

/** @param {any} error @returns {never} */
function refuse(error) {
  let reason = t(
    "This browser does not let Rummi save anything, so no match or score can be kept. Allow this site to store data, or leave private browsing.",
  );
  if (isFull(error)) {
    reason = t(
      "This device’s storage is full, so that was not saved. All else is safe. Free some space, then try again.",
    );
  } else if (error?.name === "VersionError") {
    reason = t(
      "A newer version of Rummi has saved data here, which was left untouched. Close Rummi’s tabs and open it again while online.",
    );
  }
  throw new HostError(reason, "unavailable");
}

/** @param {string} kind @returns {Promise<Head[]>} The latest first. */
export async function heads(kind) {
  const found = await transact(["heads"], "readonly", (store) =>
    resultOf(store.getAll(IDBKeyRange.bound([kind], [kind, []]))),
  ).catch(refuse);
  return found.sort((a, b) => b.updated_at - a.updated_at);
}

/**
 * @param {string} kind @param {string} key @param {number} known
 * @returns {Promise<Item | null>} Null if there is none, or while it is at the `known` version.
 */
export const get = (kind, key, known) =>
  transact(STORES, "readonly", async (heads, bodies) => {
    const head = await resultOf(heads.get([kind, key]));
    if (!head || head.version === known) return null;
    return { ...head, body: await resultOf(bodies.get([kind, key])) };
  }).catch(refuse);

/** @param {Item[]} items */
const write = (items) =>
  transact(STORES, "readwrite", async (heads, bodies) => {
    for (const { kind, key, version } of items) {
      const stored = await resultOf(heads.get([kind, key]));
      if ((stored?.version ?? 0) !== version - 1) return false;
    }
    for (const { body, ...head } of items) {
      heads.put(head);
      bodies.put(body, [head.kind, head.key]);
    }
    return true;
  });

/** Writes all, or none if any is not its item's next version. @param {Item[]} items */
export const commit = (items) =>
  write(items)
    .catch(async (error) => {
      if (!isFull(error)) throw error;
      // The engine's snapshot only saves time, so it gives up its room.
      await forgetSnapshot();
      return write(items);
    })
    .catch(refuse);

/** @param {string} kind @param {string} key */
export const remove = (kind, key) =>
  transact(STORES, "readwrite", (heads, bodies) => {
    heads.delete([kind, key]);
    bodies.delete([kind, key]);
  }).catch(refuse);

export const removeAll = () =>
  transact(STORES, "readwrite", (heads, bodies) => {
    heads.clear();
    bodies.clear();
  }).catch(refuse);
