/** One stored sheet, kept the same as the server's. */

import { ApiError, api } from "../host/http.js";

/**
 * @typedef {object} Rack
 * @property {number} points their sum, where the tiles were not tapped in
 * @property {number[]} numbers 0 is a joker
 * @property {boolean} opened
 * @property {boolean} could_have_opened
 * @property {number} laid
 */

/** @typedef {{racks: Rack[], scores: number[], winner: number | null}} Round Racks or scores. */

/**
 * @typedef {object} Sheet
 * @property {string[]} players
 * @property {Record<string, any>} rules
 * @property {Round[]} rounds
 * @property {number} first_starter
 * @property {boolean} stopped
 */

/**
 * @typedef {object} Scored
 * @property {Sheet} sheet
 * @property {{scores: number[], winner: number | null, ending: string}[]} outcomes
 * @property {{totals: number[], rounds_won: number[], over: boolean, winners: number[]}} standing
 * @property {number} starter of the next round
 * @property {number | null} planned_rounds
 */

/** @typedef {Scored & {code: string, version: number, is_keeper: boolean}} Shown */

const POLL_MS = 2000;

/** Stores a new sheet and goes to it. @param {Partial<Sheet>} sheet */
export async function openNewSheet(sheet) {
  const { code } = await api("/api/sheets", sheet);
  location.assign(`/score/${code}`);
}

export class StoredSheet {
  #onChange;

  /** @param {Shown} shown @param {() => void} onChange */
  constructor(shown, onChange) {
    this.shown = shown;
    this.path = `/api/sheets/${shown.code}`;
    /** Why the sheet may be out of date, if it may. */
    this.trouble = "";
    this.#onChange = onChange;
  }

  /** Saves changes, or throws with the reason. @param {Partial<Sheet>} changes */
  async change(changes) {
    const { version, sheet } = this.shown;
    try {
      this.#take(await api(this.path, { version, sheet: { ...sheet, ...changes } }, "PUT"));
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale-sheet") await this.#refresh();
      throw error;
    }
  }

  /** @param {string} token */
  async claim(token) {
    this.#take(await api(`${this.path}/keepers`, { token }));
  }

  /** Follows the changes that others make, for as long as the sheet exists. */
  async follow() {
    const exists = document.hidden || (await this.#refresh());
    if (exists) setTimeout(() => this.follow(), POLL_MS);
  }

  async #refresh() {
    const before = this.trouble;
    let exists = true;
    try {
      const latest = await api(`${this.path}?known=${this.shown.version}`);
      this.trouble = "";
      if (latest && latest.version > this.shown.version) this.#take(latest);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.trouble = error.message;
      exists = error.code !== "no-sheet";
    }
    if (this.trouble !== before) this.#onChange();
    return exists;
  }

  /** @param {Shown} shown */
  #take(shown) {
    this.shown = shown;
    this.#onChange();
  }
}
