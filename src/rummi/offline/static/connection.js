/** A page's connection to its room, which runs in the page's own engine. */

import { HostError } from "../host/errors.js";
import { engine } from "./engine.js";
import { askToPersist } from "./persistence.js";

/** @import {RoomListener} from "../host/host.js" */
/** @import {bodies, incoming} from "../host/wire.js" */

const TICK_MS = 1000;
/** By then the rack is drawn, and a second worker can start without holding it up. */
const SETTLED_MS = 1500;

export class RoomConnection {
  connected = false;
  #code;
  #listener;
  /** @type {Promise<ReturnType<typeof engine>>} */
  #opened;
  #ticking = false;

  /** @param {string} code @param {RoomListener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    this.#opened = this.#open();
    setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.#tick());
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.#opened = this.#open();
    });
  }

  /** @param {incoming.Incoming} request @returns {Promise<bodies.Refusal | null>} */
  async request(request) {
    try {
      const answer = await (await this.#opened).call("rooms.request", JSON.stringify(request));
      if (answer) this.#listener.message(answer);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      return { code: error.code, reason: error.message, tiles: error.tiles };
    }
    if (request.type === "move") askToPersist();
    return null;
  }

  async #open() {
    const python = engine();
    python.onmessage = (message) => {
      const isFirst = !this.connected;
      this.connected = true;
      this.#listener.message(JSON.parse(message));
      if (isFirst) this.#listener.status(true);
    };
    python.signal.addEventListener("abort", () => this.#end(python.signal.reason));
    try {
      await python.call("rooms.open", this.#code, location.href);
      setTimeout(() => python.startSecond(), SETTLED_MS);
    } catch (error) {
      if (!python.signal.aborted) this.#end(/** @type {HostError} */ (error));
    }
    return python;
  }

  /** The clock runs only while these arrive, and they also bring news of other tabs. */
  async #tick() {
    if (document.hidden || !this.connected || this.#ticking) return;
    this.#ticking = true;
    try {
      await (await this.#opened).call("rooms.tick");
    } catch (error) {
      // Trouble with the storage may pass, and is reported when a move meets it.
      const refusal = /** @type {HostError} */ (error);
      if (this.connected && refusal.code !== "unavailable") this.#end(refusal);
    }
    this.#ticking = false;
  }

  /** @param {HostError} error */
  #end({ code, message }) {
    this.connected = false;
    if (code !== "left") this.#listener.ended(message);
  }
}
