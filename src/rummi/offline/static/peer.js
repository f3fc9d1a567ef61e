/** Calls in both directions between a page and its worker. */

/** @typedef {Record<string, (...values: any[]) => unknown>} Offers */

/**
 * @param {Pick<Worker, "postMessage" | "onmessage">} port
 * @param {Offers} offers What the other side may call. They must not fail: a failure is a value.
 * @returns {(name: string, ...values: unknown[]) => Promise<any>} Calls the other side.
 */
export function connect(port, offers) {
  /** @type {Map<number, (value: unknown) => void>} */
  const waiting = new Map();
  let lastId = 0;
  port.onmessage = async ({ data: { id, name, values, answer } }) => {
    if (name) port.postMessage({ id, answer: await offers[name](...values) });
    else {
      waiting.get(id)?.(answer);
      waiting.delete(id);
    }
  };
  return (name, ...values) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      port.postMessage({ id: lastId, name, values });
    });
}
