/** The page's side of Python: starts its workers, calls them, and answers what they ask. */

import { HostError } from "../host/errors.js";
import { isRightToLeft, language, locale, t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { registered } from "./caching.js";
import { connect } from "./peer.js";
import { Progress } from "./progress.js";
import { commit, get, heads, remove } from "./store.js";

/** @param {import("./worker.js").Failure} failure */
const reasonFor = (failure) =>
  ({
    download: t("The game could not be downloaded. Check the connection, then try again."),
    "too-old": t(
      "This browser cannot run the game without a server. Update it, or switch on WebAssembly.",
    ),
    crash: t("The game stopped unexpectedly. Every move is saved. Try again."),
  })[failure];

/** One start of Python for this page. After a failure it stays dead, and refuses every call. */
class Engine {
  /** @type {(message: string) => void} Hears the messages of the room that is open. */
  onmessage = () => {};
  /** @type {Worker[]} */
  #workers = [];
  #life = new AbortController();
  /** Aborts with a `HostError`. */
  signal = this.#life.signal;
  isReady = false;
  #main = this.#start(new Progress());
  /** @type {Promise<Call> | undefined} */
  #second;

  /** What Python can ask, through offline/browser.py. @type {import("./peer.js").Offers} */
  #offers = {
    get,
    heads,
    commit,
    remove,
    complain: (reason) => notify(reason, "error"),
    work: (job) => this.#callOn(this.startSecond(), "work", [job]),
  };

  /** @param {string} name @param {unknown[]} values A file goes first. */
  call(name, ...values) {
    return this.#callOn(this.#main, name, values);
  }

  /** The worker in which bots think and hints are found, so that the first one stays free. */
  startSecond() {
    this.#second ??= this.#main.then(() => this.#start());
    return this.#second;
  }

  /** @param {import("./worker.js").Failure | "left"} failure */
  end(failure) {
    for (const worker of this.#workers) worker.terminate();
    if (running === this) running = null;
    const reason = failure === "left" ? t("That did not work. Try again.") : reasonFor(failure);
    this.#life.abort(new HostError(reason, failure));
  }

  /** @param {Progress} [progress] @returns {Promise<Call>} */
  async #start(progress) {
    await registered; // Or the first visit would download the engine twice.
    if (this.signal.aborted) return new Promise(() => {});
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#workers.push(worker);
    // Only an error in a script that did arrive has a message.
    worker.onerror = (event) => this.end(event.message ? "crash" : "download");
    const python = connect(worker, {
      ask: (name, json) => this.#answer(name, JSON.parse(json)),
      send: (message) => this.onmessage(message),
      progress: (percent) => progress?.advance(percent),
      failed: (failure) => this.end(failure),
    });
    const failed = () => progress?.fail(this.signal.reason, engine);
    this.signal.addEventListener("abort", failed);
    await python("start", { language, locale, isRightToLeft });
    this.signal.removeEventListener("abort", failed);
    this.isReady = true;
    progress?.finish();
    return python;
  }

  /** @param {Promise<Call>} worker @param {string} name @param {unknown[]} values */
  async #callOn(worker, name, values) {
    const file = values[0] instanceof Blob ? values.shift() : undefined;
    const calling = worker.then((python) => python("call", name, JSON.stringify(values), file));
    const { value, refusal } = JSON.parse(await this.#unlessDead(calling));
    if (refusal) throw new HostError(refusal.reason, refusal.code, refusal.tiles);
    return value;
  }

  /** @param {Promise<string>} answer @returns {Promise<string>} */
  #unlessDead(answer) {
    return new Promise((resolve, reject) => {
      const refuse = () => reject(this.signal.reason);
      if (this.signal.aborted) refuse();
      this.signal.addEventListener("abort", refuse);
      answer.then(resolve).finally(() => this.signal.removeEventListener("abort", refuse));
    });
  }

  /** @param {string} name @param {unknown[]} values */
  async #answer(name, values) {
    try {
      return JSON.stringify({ value: await this.#offers[name](...values) });
    } catch (error) {
      const { code = "failed", message } = /** @type {HostError} */ (error);
      return JSON.stringify({ refusal: { code, reason: message } });
    }
  }
}

/** @typedef {ReturnType<typeof connect>} Call */

/** @type {Engine | null} */
let running = null;

/** The running engine, or a new one after a failure. */
export function engine() {
  running ??= new Engine();
  return running;
}

/**
 * Calls a function that offline/*.py marks with `@call(name)`.
 * @param {string} name @param {unknown[]} values JSON, but the first may be a file.
 * @returns {Promise<any>}
 */
export const call = (name, ...values) => engine().call(name, ...values);

// A page that is kept for the Back button must not keep two interpreters in memory.
addEventListener("pagehide", ({ persisted }) => persisted && running?.end("left"));
