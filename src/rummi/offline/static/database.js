/** The site's IndexedDB database, for pages and workers. Errors are the browser's own. */

/** Sites under other paths of this origin have their own. addresses.js calls this `siteRoot`. */
const NAME = `rummi:${new URL("../../../", import.meta.url).pathname}`;
const VERSION = 1;

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    // An item's small head lies apart from its body, so that lists and checks read little.
    request.result.createObjectStore("heads", { keyPath: ["kind", "key"] });
    request.result.createObjectStore("bodies");
    request.result.createObjectStore("snapshots");
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {string[]} stores @param {IDBTransactionMode} mode */
async function begin(stores, mode) {
  opened ??= open();
  const connection = opened;
  try {
    return (await connection).transaction(stores, mode, { durability: "strict" });
  } catch (error) {
    if (opened === connection) opened = null;
    throw error;
  }
}

/**
 * Runs `act` in one transaction, and resolves to its result once all of it is on disk.
 * @template T
 * @param {string[]} stores
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => T | Promise<T>} act May await only its own requests.
 * @returns {Promise<T>}
 */
export async function transact(stores, mode, act) {
  // Browsers close connections, as iOS does in the background. A second try opens a new one.
  const transaction = await begin(stores, mode).catch(() => begin(stores, mode));
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const acting = async () => {
    try {
      return await act(...stores.map((name) => transaction.objectStore(name)));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const [acted, ended] = await Promise.allSettled([acting(), done]);
  if (acted.status === "rejected") throw transaction.error ?? acted.reason;
  if (ended.status === "rejected") throw ended.reason;
  return acted.value;
}
