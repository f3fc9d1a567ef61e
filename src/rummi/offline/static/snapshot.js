/** The one stored snapshot of Python's memory. It only saves time, so nothing here fails. */

import { resultOf, transact } from "./database.js";

/** The engine's address holds the site's version, so it also names the snapshot. */
export const FOLDER = new URL("../../engine/", import.meta.url).href;

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} act */
const use = (mode, act) =>
  transact(["snapshots"], mode, (store) => resultOf(act(store))).catch(() => undefined);

export const hasSnapshot = async () => !!(await use("readonly", (all) => all.getKey(FOLDER)));

/** @returns {Promise<Uint8Array | undefined>} */
export const loadSnapshot = () => use("readonly", (all) => all.get(FOLDER));

/** @param {Uint8Array} snapshot */
export const saveSnapshot = (snapshot) =>
  use("readwrite", (all) => all.clear() && all.put(snapshot, FOLDER));

export const forgetSnapshot = () => use("readwrite", (all) => all.clear());
