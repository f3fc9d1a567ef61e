/** Holds the state of the room's page, and is the only one to change it or to speak to the host. */

import { myName } from "../setup/rooms.js";
import { notify } from "../site/notices.js";
import { onPreferences, preferences } from "../site/preferences.js";
import { lastHolderIn } from "./cover.js";
import { Outbox } from "./outbox.js";
import { shareFor } from "./randomness.js";
import { changesIn } from "./state.js";
import { nextMoment, settled } from "./transitions.js";

/** @import {RoomListener, Rooms} from "../host/host.js" */
/** @import {games, hints, incoming, outgoing} from "../host/wire.js" */
/** @import {DialogName, Local, RackLayout, State} from "./state.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State, before: State | undefined) => void} changed From the first update on.
 * @property {RoomListener["status"]} status
 * @property {RoomListener["ended"]} ended
 */

/** Where frame.css shows the side column. */
const WIDE = matchMedia("(min-width: 1200px) and (min-height: 480px)");

export class Controller {
  /** @type {State | undefined} */
  #state;
  /** @type {hints.WrittenHint | null} */
  #lastHint = null;
  /** @type {games.Objection | null} */
  #lastObjection = null;
  /** @type {number | undefined} */
  #timer;
  #page;
  #changed;
  #connection;
  #outbox;

  /** @param {Rooms} rooms @param {State["page"]} page @param {Listener} listener */
  constructor(rooms, page, { changed, status, ended }) {
    this.#page = page;
    this.#changed = changed;
    this.#connection = rooms.connect(page.code, {
      message: (message) => this.#receive(message),
      status,
      ended,
    });
    this.#outbox = new Outbox(page.code, this.#connection);
    WIDE.addEventListener("change", () => this.#state && this.set({ wide: WIDE.matches }));
    onPreferences((chosen) => this.#state && this.set({ preferences: chosen }));
  }

  get state() {
    if (!this.#state) throw new Error("The room has not arrived yet");
    return this.#state;
  }

  /** Changes what only this browser knows, and redraws. @param {Partial<Local>} changes */
  set(changes) {
    this.#advance({ ...this.state, ...changes });
  }

  /** @param {DialogName} name */
  open(name) {
    this.set({ dialogs: [...new Set([...this.state.dialogs, name])] });
  }

  /** @param {DialogName} name */
  close(name) {
    this.set({ dialogs: this.state.dialogs.filter((each) => each !== name) });
  }

  /**
   * Sends a request and resolves to whether it was done. The reason for a refusal is shown.
   * @param {incoming.Incoming} request
   */
  async ask(request) {
    const refusal = await this.#connection.request(request);
    if (refusal && refusal.code !== "stale") notify(refusal.reason, "error");
    return !refusal;
  }

  /**
   * Makes a move, and resolves to its refusal or to null.
   * @param {number} seat @param {number} step @param {incoming.Move["move"]} move
   */
  async move(seat, step, move) {
    const refusal = await this.#connection.request({ type: "move", seat, step, move });
    // A stale move was made already or overtaken by the clock, and the state shows which.
    if (refusal && refusal.code !== "stale") return refusal;
    if (this.state.draft?.step !== this.state.play?.step) this.#outbox.dropDraft(seat);
    if (!this.state.hasActed) this.set({ hasActed: true });
    return null;
  }

  /**
   * Resolves to the hint, or to null if it was refused.
   * @param {number} seat @param {number} step @param {number} level
   */
  async hint(seat, step, level) {
    return (await this.ask({ type: "hint", seat, step, level })) ? this.#lastHint : null;
  }

  /**
   * Resolves to the verdict on a half-made turn, or to null if none was given.
   * @param {number} seat @param {number} step @param {incoming.Judge["draft"]} draft
   */
  async judge(seat, step, draft) {
    const refusal = await this.#connection.request({ type: "judge", seat, step, draft });
    return refusal ? null : { objection: this.#lastObjection };
  }

  /**
   * Redraws nothing, since the surface already shows what it saves.
   * @param {number} seat @param {number} step @param {incoming.Draft["draft"]} draft
   */
  saveDraft(seat, step, draft) {
    const { play } = this.state;
    if (step !== play?.step || seat !== play.to_move) return;
    this.#state = { ...this.state, draft: draft && { seat, step, draft } };
    this.#outbox.put({ type: "draft", seat, step, draft });
  }

  /** Redraws nothing either. @param {number} seat @param {RackLayout} layout */
  saveLayout(seat, layout) {
    this.#state = { ...this.state, layouts: { ...this.state.layouts, [seat]: layout } };
    this.#outbox.put({ type: "desk", seat, desk: layout });
  }

  /** @param {outgoing.Update | outgoing.HintAnswer | outgoing.Verdict} message */
  #receive(message) {
    if (message.type === "hint") this.#lastHint = message.hint;
    if (message.type === "verdict") this.#lastObjection = message.objection;
    if (message.type !== "update") return;
    const before = this.#state;
    // The first update has every section.
    const state = /** @type {State} */ ({
      ...(before ?? firstLocalState(this.#page)),
      ...changesIn(before, message),
    });
    const commitment = state.you.entropy_for;
    if (commitment && commitment !== before?.you.entropy_for) {
      this.#connection.request({ type: "entropy", commitment, value: shareFor(commitment) });
    }
    this.#advance(message.full ? this.#outbox.resume(state) : state);
  }

  /** @param {State} changed */
  #advance(changed) {
    const before = this.#state;
    const state = settled({ ...changed, now: performance.now() }, before);
    this.#state = state;
    clearTimeout(this.#timer);
    const wait = Math.ceil(nextMoment(state) - state.now);
    if (wait < Infinity) this.#timer = setTimeout(() => this.set({}), wait);
    this.#changed(state, before);
  }
}

/** @param {State["page"]} page @returns {Local} */
const firstLocalState = (page) => ({
  page,
  preferences: preferences(),
  wide: WIDE.matches,
  now: 0,
  clockAt: 0,
  dialogs: [],
  holder: null,
  lastHolder: lastHolderIn(page.code),
  coverAt: null,
  awayAt: null,
  hostAbsence: null,
  hostWait: null,
  scoresDue: null,
  calls: null,
  push: null,
  notified: null,
  hasActed: false,
  myName: myName(),
  sitting: false,
  chatText: "",
  chatUnread: false,
});
