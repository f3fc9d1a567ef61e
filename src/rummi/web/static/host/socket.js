/** A room's socket, which comes back by itself and sends again what went unanswered. */

/** @import {RoomListener} from "./host.js" */
/** @import {bodies, incoming, outgoing} from "./wire.js" */

const FINAL_CLOSE_CODES = [4404, 4422, 4429];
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
  #lastReason = "";
  /** @type {Map<number, {request: incoming.Incoming, answer: (refusal: bodies.Refusal | null) => void}>} */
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
  request(request) {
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
      this.#ended = FINAL_CLOSE_CODES.includes(code);
      this.#lose();
      if (this.#ended) this.#listener.ended(this.#lastReason);
    };
    this.#socket = socket;
    this.#expectAnswer();
  }

  /** @param {outgoing.Outgoing} message */
  #receive(message) {
    this.#stopExpecting();
    if (message.type === "refused") this.#lastReason = message.reason;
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

  #lose() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#ready = false;
    this.#stopExpecting();
    if (this.#ended) return;
    // The jitter keeps a restarted server from meeting all its browsers at once.
    this.#retry = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(SLOWEST_RETRY_MS, this.#retryMs * 1.6);
    this.#listener.status(false);
  }
}
