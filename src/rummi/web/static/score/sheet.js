/** One stored sheet, kept the same as the server's. */

import { host } from "../host/current.js";
import { HostError } from "../host/errors.js";

/** @import {Sheet, Shown} from "../host/answers.js" */

const POLL_MS = 2000;

/** Stores a new sheet and goes to it. @param {Partial<Sheet>} sheet */
export async function openNewSheet(sheet) {
  const { code } = await host.sheets.create(sheet);
  location.assign(host.addresses.sheet(code));
}

export class StoredSheet {
  #onChange;
  /** The version to which a change was sent that got no reply. */
  #unanswered = 0;

  /** @param {Shown} shown @param {() => void} onChange */
  constructor(shown, onChange) {
    this.shown = shown;
    this.code = shown.code;
    /** Why the sheet may be out of date, if it may. */
    this.trouble = "";
    this.#onChange = onChange;
  }

  /** Saves changes, or throws with the reason. @param {Partial<Sheet>} changes @returns {Promise<void>} */
  async change(changes) {
    const { version, sheet } = this.shown;
    try {
      this.#take(await host.sheets.replace(this.code, version, { ...sheet, ...changes }));
    } catch (error) {
      const code = error instanceof HostError ? error.code : "";
      if (code === "offline" || code === "failed") this.#unanswered = version;
      if (code !== "stale-sheet") throw error;
      await this.#refresh();
      // The one change in between is this device's own, whose reply was lost.
      const isOwn = this.#unanswered === version && this.shown.version === version + 1;
      if (!isOwn || changes.rounds) throw error;
      await this.change(changes);
    }
  }

  /** @param {string} token */
  async claim(token) {
    this.#take(await host.sheets.becomeKeeper(this.code, token));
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
      const latest = await host.sheets.newerThan(this.code, this.shown.version);
      this.trouble = "";
      if (latest && latest.version > this.shown.version) this.#take(latest);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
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
