/** A room's socket, which comes back by itself and sends again what went unanswered. */

import { isWorthWaiting, staggered, waitToRetry } from "./retry.js";

/** @import {RoomListener} from "./host.js" */
/** @import {bodies, incoming, outgoing} from "./wire.js" */

const TOO_MANY = 4429;
const FINAL_CLOSE_CODES = [4404, 4422, TOO_MANY];
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const PROBE_EVERY_MS = 10_000;
const SILENCE_MS = 8000;

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #ready = false;
  #ended = false;
  #retryMs = FIRST_RETRY_MS;
  /** @type {number | undefined} */
  #retry;
  /** @type {number | undefined} */
  #deadline;
  #lastId = 0;
  /** @type {outgoing.Refused | undefined} */
  #lastRefusal;
  /** @type {Map<string, incoming.Incoming>} The latest request of each type, for each seat. */
  #latest = new Map();
  /** @type {Map<number, {request: incoming.Incoming, answer: (refusal: outgoing.Refused | null) => void}>} */
  #unanswered = new Map();
  #url;
  #listener;

  /**
   * @param {string} path
   * @param {RoomListener} listener
   */
  constructor(path, listener) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#listener = listener;
    // A socket often dies in silence, when a phone sleeps or changes its network.
    const check = () => this.#check();
    setInterval(check, PROBE_EVERY_MS);
    document.addEventListener("visibilitychange", check);
    addEventListener("pageshow", check);
    addEventListener("online", check);
    addEventListener("offline", () => this.#lose());
    this.#open();
  }

  get connected() {
    return this.#ready;
  }

  /**
   * @param {incoming.Incoming} request
   * @returns {Promise<bodies.Refusal | null>} However long the server takes to come back.
   */
  async request(request) {
    const since = Date.now();
    const kind = `${request.type} ${"seat" in request ? request.seat : ""}`;
    this.#latest.set(kind, request);
    for (;;) {
      const refusal = await this.#ask(request);
      const seconds = refusal?.retry_after ?? 0;
      if (!isWorthWaiting(seconds, since)) return refusal;
      await waitToRetry(seconds);
      // Sent now, it would undo the later one.
      if (this.#latest.get(kind) !== request && request.type !== "chat") return refusal;
    }
  }

  /**
   * @param {incoming.Incoming} request
   * @returns {Promise<outgoing.Refused | null>}
   */
  #ask(request) {
    const id = ++this.#lastId;
    return new Promise((answer) => {
      this.#unanswered.set(id, { request, answer });
      if (this.#ready) this.#send({ ...request, id });
    });
  }

  /** @param {incoming.Incoming} request */
  #send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.#url);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      const { reason = "", retry_after: seconds = 0 } = this.#lastRefusal ?? {};
      const mayWait = code === TOO_MANY && isWorthWaiting(seconds, Date.now());
      this.#ended = FINAL_CLOSE_CODES.includes(code) && !mayWait;
      if (mayWait) waitToRetry(seconds, reason);
      this.#lose(mayWait ? staggered(seconds) : undefined);
      if (this.#ended) this.#listener.ended(reason);
    };
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** @param {outgoing.Outgoing} message */
  #receive(message) {
    this.#stopExpecting();
    if (message.type === "refused") this.#lastRefusal = message;
    if (message.type === "ok" || message.type === "refused") {
      const id = Number(message.id);
      this.#unanswered.get(id)?.answer(message.type === "ok" ? null : message);
      this.#unanswered.delete(id);
      return;
    }
    const isFirst = !this.#ready;
    if (isFirst) {
      this.#ready = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#ping();
      for (const [id, { request }] of this.#unanswered) this.#send({ ...request, id });
    }
    this.#listener.message(message);
    if (isFirst) this.#listener.status(true);
  }

  #check() {
    if (this.#ended) return;
    if (!this.#socket) this.#open();
    else if (this.#ready) {
      this.#ping();
      this.#expectAnswer();
    }
  }

  /** Also says whether anyone is looking, which decides on notifications. */
  #ping() {
    this.#send({ type: "ping", id: 0, hidden: document.hidden });
  }

  #expectAnswer() {
    this.#deadline ??= setTimeout(() => this.#lose(), SILENCE_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  /** The jitter keeps a restarted server from meeting all its browsers at once. */
  #lose(waitMs = this.#retryMs * (0.5 + Math.random())) {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#ready = false;
    this.#stopExpecting();
    if (this.#ended) return;
    this.#retry = setTimeout(() => this.#open(), waitMs);
    this.#retryMs = Math.min(SLOWEST_RETRY_MS, this.#retryMs * 1.6);
    this.#listener.status(false);
  }
}
