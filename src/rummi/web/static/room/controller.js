/** This browser's copy of a table, and its requests to it. The parts of the page watch it. */

import { host } from "../host/current.js";
import { notify } from "../site/notices.js";
import { Outbox } from "./outbox.js";
import { shareFor } from "./randomness.js";
import { updated } from "./state.js";

/** @typedef {import("../host/wire.js").incoming.Incoming} Request */
/** @import {State} from "./state.js" */

/** @typedef {(state: State, before: State | undefined) => void} Watcher */

export class Client {
  /** @type {State | undefined} */
  #state;
  /** @type {Set<{sections: (keyof State)[], watcher: Watcher}>} */
  #watchers = new Set();
  /** @type {string | null} */
  #entropySentFor = null;
  /** @type {any} */
  #lastHint = null;
  #connection;
  #outbox;

  /**
   * @param {string} code
   * @param {Omit<import("../host/host.js").RoomListener, "message">} listener
   */
  constructor(code, listener) {
    this.#connection = host.rooms.connect(code, {
      ...listener,
      message: (message) => this.#receive(message),
    });
    this.#outbox = new Outbox(code, this.#connection);
  }

  get state() {
    if (!this.#state) throw new Error("The table has not arrived yet");
    return this.#state;
  }

  /**
   * Calls the watcher with the state as soon as there is one, and whenever a section changes.
   * @param {(keyof State)[]} sections
   * @param {Watcher} watcher
   * @returns {() => void} Stops watching.
   */
  watch(sections, watcher) {
    const entry = { sections, watcher };
    this.#watchers.add(entry);
    if (this.#state) watcher(this.#state, undefined);
    return () => this.#watchers.delete(entry);
  }

  /**
   * Sends a request, and shows the reason if it is refused.
   * @param {Request} request
   */
  async ask(request) {
    const refusal = await this.#connection.request(request);
    if (refusal && refusal.code !== "stale") notify(refusal.reason, "error");
    return !refusal;
  }

  /**
   * @param {number} seat
   * @param {number} step
   * @param {Record<string, unknown>} move
   */
  async move(seat, step, move) {
    const refusal = await this.#connection.request({ type: "move", seat, step, move });
    // A stale move was made already or overtaken by the clock, and the state shows which.
    if (refusal && refusal.code !== "stale") return refusal;
    if (this.state.draft?.step !== this.state.play?.step) this.#outbox.dropDraft(seat);
    return null;
  }

  /**
   * @param {number} seat
   * @param {number} step
   * @param {Record<string, unknown> | null} draft
   */
  saveDraft(seat, step, draft) {
    if (step !== this.state.play?.step || seat !== this.state.play.to_move) return;
    this.state.draft = { seat, step, draft };
    this.#outbox.put({ type: "draft", seat, step, draft });
  }

  /**
   * @param {number} seat
   * @param {{round: number, saved: object}} desk
   */
  saveDesk(seat, desk) {
    this.state.desks[seat] = desk;
    this.#outbox.put({ type: "desk", seat, desk });
  }

  /**
   * @param {number} seat
   * @param {number} step
   * @param {number} level
   */
  async hint(seat, step, level) {
    return (await this.ask({ type: "hint", seat, step, level })) ? this.#lastHint : null;
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "hint") this.#lastHint = message.hint;
    if (message.type !== "update") return;
    const before = this.#state;
    const state = updated(before, message);
    this.#state = state;
    if (message.full) this.#outbox.resume(state);
    this.#contributeEntropy(state.you.entropy_for);
    for (const { sections, watcher } of [...this.#watchers]) {
      if (sections.some((section) => section in message)) watcher(state, before);
    }
  }

  /** @param {string | null} commitment */
  #contributeEntropy(commitment) {
    if (commitment && commitment !== this.#entropySentFor) {
      this.#connection.request({ type: "entropy", commitment, value: shareFor(commitment) });
    }
    this.#entropySentFor = commitment;
  }
}
