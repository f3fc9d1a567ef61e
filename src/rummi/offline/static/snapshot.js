/** The one stored snapshot of Python's memory. It only saves time, so nothing here fails. */

import { resultOf, transact } from "./database.js";

/** @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} act */
const use = (mode, act) =>
  transact(["snapshots"], mode, (store) => resultOf(act(store))).catch(() => undefined);

/** @param {string} build */
export const hasSnapshot = async (build) => !!(await use("readonly", (all) => all.getKey(build)));

/** @param {string} build @returns {Promise<Uint8Array | undefined>} */
export const loadSnapshot = (build) => use("readonly", (all) => all.get(build));

/** @param {string} build @param {Uint8Array} snapshot */
export const saveSnapshot = (build, snapshot) =>
  use("readwrite", (all) => all.clear() && all.put(snapshot, build));

export const forgetSnapshot = () => use("readwrite", (all) => all.clear());
