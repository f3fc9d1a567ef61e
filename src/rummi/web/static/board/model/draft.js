/** A turn in the making: the table as the player has it, and the steps that led there. */

import { keyOf, pull } from "./faces.js";
import { matchSets } from "./identity.js";

/** @import {Face, Piece} from "./faces.js" */

/** The same for equal tables, whatever the order of their sets. @param {Piece[][]} sets */
const tableKey = (sets) => sets.map(keyOf).sort().join(" ");

export class Draft {
  /** @type {Piece[][][]} */
  #past = [];
  /** @type {Piece[][][]} */
  #future = [];

  /** @param {Piece[][]} start the table when the turn began @param {Piece[]} own the rack then */
  constructor(start, own) {
    this.start = start;
    this.own = new Set(own);
    this.sets = start;
  }

  /** The player's pieces that are on the table. */
  get laid() {
    return this.sets.flat().filter((piece) => this.own.has(piece));
  }

  /** The pieces that are not. */
  get held() {
    const lying = new Set(this.sets.flat());
    return [...this.own, ...this.start.flat()].filter((piece) => !lying.has(piece));
  }

  get touched() {
    return tableKey(this.sets) !== tableKey(this.start);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Piece} piece */
  setOf(piece) {
    return this.sets.find((set) => set.includes(piece));
  }

  /** Takes one step, unless it changes nothing. @param {Piece[][]} sets */
  step(sets) {
    if (tableKey(sets) === tableKey(this.sets)) return;
    this.#past.push(this.sets);
    this.#future = [];
    this.sets = sets;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** A step like any other, so a reset by mistake can be undone. */
  reset() {
    this.step(this.start);
  }

  /**
   * Steps to a table given by its faces.
   * @param {Face[][]} table @param {(piece: Piece) => boolean} [mayKeep] may go from table to rack
   * @returns {boolean} false, changing nothing, if it is not made of the old table and the rack
   */
  arrange(table, mayKeep = () => false) {
    const { found, left } = matchSets(table, this.start);
    const own = [...this.own];
    const sets = found.map((set, index) =>
      set.flatMap((piece, place) => piece ?? pull(own, table[index][place]) ?? []),
    );
    if (!left.flat().every(mayKeep) || sets.flat().length < table.flat().length) return false;
    this.step(sets);
    return true;
  }

  /** @param {Piece[][][]} from @param {Piece[][][]} to */
  #travel(from, to) {
    const sets = from.pop();
    if (!sets) return;
    to.push(this.sets);
    this.sets = sets;
  }
}
