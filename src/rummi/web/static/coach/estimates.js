/** Fetches a round's estimates one by one: the graph, then each player's decisions. */

import { reasonOf } from "../host/errors.js";

/** @import {estimates} from "../host/wire.js" */

/** @typedef {(seat: number | null) => Promise<estimates.Graph | estimates.Judgement>} Ask */

export class Estimates {
  /** @type {estimates.Graph | null} */
  graph = null;
  /** By seat. @type {Map<number, estimates.Judgement>} */
  judged = new Map();
  /** Why the rest is missing. */
  fault = "";
  /** Whose decisions to fetch first. */
  wanted = 0;
  #stopped = false;
  #seats;
  #ask;
  #onChange;

  /** @param {number} seats @param {Ask} ask @param {() => void} onChange */
  constructor(seats, ask, onChange) {
    this.#seats = [...Array(seats).keys()];
    this.#ask = ask;
    this.#onChange = onChange;
  }

  get progress() {
    return (Number(this.graph !== null) + this.judged.size) / (1 + this.#seats.length);
  }

  get luckDecided() {
    return this.#seats.every((seat) => this.judged.get(seat)?.blameless);
  }

  /** Fetches whatever is still missing. */
  async load() {
    this.fault = "";
    while (!this.#stopped) {
      this.#onChange();
      if (this.progress === 1 || this.fault) return;
      const next = [this.wanted, ...this.#seats].find((seat) => !this.judged.has(seat)) ?? null;
      try {
        const part = await this.#ask(this.graph ? next : null);
        if ("points" in part) this.graph = part;
        else this.judged.set(part.seat, part);
      } catch (error) {
        this.fault = reasonOf(error);
      }
    }
  }

  stop() {
    this.#stopped = true;
  }
}
