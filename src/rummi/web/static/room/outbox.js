/**
 * Drafts and desks on their way to the server. Only the latest of each is sent, and it stays in
 * the browser's storage until it has arrived, so that a reload without a connection loses nothing.
 */

import { load, save } from "../site/storage.js";

/** @import {RoomConnection} from "../host/host.js" */
/** @import {incoming} from "../host/wire.js" */
/** @import {State} from "./state.js" */

const SEND_EVERY_MS = 100;
/** The server answers at once but writes these to disk a little later, and may die in between. */
const SAVED_AFTER_MS = 1500;

export class Outbox {
  /** @type {Record<string, any>} */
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
   * Lays what the server has not had yet over the state that it sent, and sends it.
   * @param {State} state
   */
  resume(state) {
    this.#answered = new WeakSet();
    for (const [key, { type, seat, step, draft, desk }] of Object.entries(this.#waiting)) {
      const current = type === "desk" ? desk.round === state.room.round : step === state.play?.step;
      if (!current || !state.you.seats.includes(seat)) delete this.#waiting[key];
      else if (type === "desk") state.desks[seat] = desk;
      else state.draft = { seat, step, draft };
      this.#send(key);
    }
    this.#store();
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
