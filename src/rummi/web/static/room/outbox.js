/**
 * Drafts and rack layouts on their way to the host. Only the latest of each is sent, and it stays in
 * the browser's storage until it has arrived, so that a reload without a connection loses nothing.
 */

import { load, save } from "../site/storage.js";

/** @import {RoomConnection} from "../host/host.js" */
/** @import {incoming} from "../host/wire.js" */
/** @import {RackLayout, State} from "./state.js" */

const SEND_EVERY_MS = 100;
/** The server answers at once but writes these to disk a little later, and may die in between. */
const SAVED_AFTER_MS = 1500;

export class Outbox {
  /** @type {Record<string, incoming.Draft | incoming.RackLayout>} */
  #waiting;
  /** @type {Set<string>} */
  #sending = new Set();
  /** @type {WeakSet<object>} Answered on the present connection. */
  #answered = new WeakSet();
  #storageKey;
  #connection;

  /**
   * @param {string} code
   * @param {RoomConnection} connection
   */
  constructor(code, connection) {
    this.#storageKey = `outbox.${code}`;
    this.#waiting = load(this.#storageKey) ?? {};
    this.#connection = connection;
  }

  /** @param {incoming.Draft | incoming.RackLayout} request */
  put(request) {
    const key = `${request.type}.${request.seat}`;
    this.#waiting[key] = request;
    this.#store();
    this.#send(key);
  }

  /**
   * Sends what the host has not had yet, and returns its state with that laid over it.
   * @param {State} state
   * @returns {State}
   */
  resume(state) {
    let { draft, layouts } = state;
    this.#answered = new WeakSet();
    for (const [key, request] of Object.entries(this.#waiting)) {
      const { seat } = request;
      const held = state.you.seats.includes(seat);
      if (held && request.type === "desk" && request.desk.round === state.room.round) {
        layouts = { ...layouts, [seat]: /** @type {RackLayout} */ (request.desk) };
      } else if (held && request.type === "draft" && request.step === state.play?.step) {
        draft = request.draft && { seat, step: request.step, draft: request.draft };
      } else delete this.#waiting[key];
      this.#send(key);
    }
    this.#store();
    return { ...state, draft, layouts };
  }

  /** A move makes its draft pointless. @param {number} seat */
  dropDraft(seat) {
    delete this.#waiting[`draft.${seat}`];
    this.#store();
  }

  /** @param {string} key */
  async #send(key) {
    const request = this.#waiting[key];
    if (!request || this.#sending.has(key) || !this.#connection.connected) return;
    if (this.#answered.has(request)) return;
    this.#sending.add(key);
    const pause = new Promise((resolve) => setTimeout(resolve, SEND_EVERY_MS));
    const refusal = await this.#connection.request(request);
    if (refusal?.code !== "unavailable") {
      this.#answered.add(request);
      setTimeout(() => this.#forget(key, request), refusal ? 0 : SAVED_AFTER_MS);
    }
    await (refusal ? new Promise((resolve) => setTimeout(resolve, 10 * SEND_EVERY_MS)) : pause);
    this.#sending.delete(key);
    this.#send(key);
  }

  /**
   * @param {string} key
   * @param {object} request
   */
  #forget(key, request) {
    const arrived = this.#connection.connected && this.#answered.has(request);
    if (!arrived || this.#waiting[key] !== request) return;
    delete this.#waiting[key];
    this.#store();
  }

  #store() {
    save(this.#storageKey, Object.keys(this.#waiting).length ? this.#waiting : null);
  }
}
