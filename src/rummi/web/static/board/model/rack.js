/** The rack's slots: rows of tiles in the player's own order, gaps included. */

import { pull } from "./faces.js";

/** @import {Piece} from "./faces.js" */

const GAP = "_";

export class Rack {
  columns = 11;
  /** @type {(Piece | null)[]} row after row */
  slots = Array(22).fill(null);
  /** @type {WeakMap<Piece, number>} where a piece goes when it comes back from the table */
  #homes = new WeakMap();

  get rows() {
    return this.slots.length / this.columns;
  }

  get pieces() {
    return this.slots.filter((piece) => piece !== null);
  }

  /** Stretches of tiles with no gap between them. */
  get clusters() {
    /** @type {Piece[][]} */
    const clusters = [];
    this.slots.forEach((piece, slot) => {
      if (!piece) return;
      if (slot % this.columns && this.slots[slot - 1]) clusters[clusters.length - 1].push(piece);
      else clusters.push([piece]);
    });
    return clusters;
  }

  /** Holds exactly these pieces, and moves none that it held already. @param {Piece[]} pieces */
  hold(pieces) {
    this.#remove(this.pieces.filter((piece) => !pieces.includes(piece)));
    while (this.slots.length < pieces.length) this.reshape(this.columns, this.rows + 1);
    const absent = () => pieces.filter((piece) => !this.slots.includes(piece));
    for (const piece of absent()) {
      const home = this.#homes.get(piece);
      if (home !== undefined && this.slots[home] === null) this.slots[home] = piece;
    }
    for (const piece of absent()) this.slots[this.#slotForNewcomer()] = piece;
  }

  /** Whether every tile could stay in its row and column. @param {number} columns @param {number} rows */
  fitsIn(columns, rows) {
    return this.slots.every(
      (piece, slot) => !piece || (slot % this.columns < columns && slot < rows * this.columns),
    );
  }

  /** @param {number} columns @param {number} rows */
  reshape(columns, rows) {
    if (columns === this.columns && rows === this.rows) return;
    const { clusters, slots, columns: before } = this;
    const stays = this.fitsIn(columns, rows);
    this.columns = columns;
    this.slots = Array(columns * rows).fill(null);
    this.#homes = new WeakMap();
    if (!stays) return this.spread(clusters);
    slots.forEach((piece, slot) => {
      if (piece) this.slots[Math.floor(slot / before) * columns + (slot % before)] = piece;
    });
  }

  /**
   * Lays clusters out like words on lines, giving up breaks, then gaps, as space demands.
   * @param {Piece[][]} clusters @param {number} [whole] so many of the first give up their gaps sooner
   */
  spread(clusters, whole = 0) {
    const filled = clusters.filter((cluster) => cluster.length);
    const size = this.slots.length;
    let slots = this.#wrap(filled, filled.length, filled.length);
    for (let gaps = filled.length; slots.length > size; gaps--) {
      slots = this.#wrap(filled, gaps, gaps + 1);
      if (slots.length > size || gaps + 1 < whole)
        slots = this.#wrap(filled, gaps, gaps < 0 ? 0 : whole);
    }
    this.slots = [...slots, ...Array(size - slots.length).fill(null)];
  }

  /**
   * Puts pieces at a slot, pushing the neighbours aside.
   * @param {Piece[]} pieces @param {number} slot @param {boolean} after behind a tile that is there
   */
  move(pieces, slot, after) {
    const origin = this.slots.indexOf(pieces[0]);
    const vacated = pieces.map((piece) => this.slots.indexOf(piece));
    this.#remove(pieces);
    const sameRow = origin >= 0 && this.#rowOf(origin) === this.#rowOf(slot);
    let at = this.slots[slot] ? this.#open(slot, sameRow ? origin < slot : after, vacated) : slot;
    this.slots[at] = pieces[0];
    for (const piece of pieces.slice(1)) {
      at = this.#open(at, true, vacated);
      this.slots[at] = piece;
    }
  }

  save() {
    const tiles = this.slots.map((piece) => piece?.face ?? GAP).join(" ");
    return { columns: this.columns, tiles };
  }

  /** Takes up a saved order as far as the tiles are still here. @param {ReturnType<Rack["save"]>} saved */
  restore({ columns, tiles }) {
    const { pieces } = this;
    const rest = [...pieces];
    const slots = tiles.split(" ").map((face) => pull(rest, face) ?? null);
    if (!Number.isInteger(columns) || columns < 1 || slots.length % columns) return;
    this.columns = columns;
    this.slots = slots;
    this.hold(pieces);
  }

  /** @param {number} slot */
  #rowOf(slot) {
    return Math.floor(slot / this.columns);
  }

  /** @param {Piece[]} pieces */
  #remove(pieces) {
    this.slots.forEach((piece, slot) => {
      if (!piece || !pieces.includes(piece)) return;
      this.#homes.set(piece, slot);
      this.slots[slot] = null;
    });
  }

  /** Behind the last tile and apart from it, or else wherever it spoils no arrangement. */
  #slotForNewcomer() {
    const { slots } = this;
    const last = slots.findLastIndex(Boolean);
    const apart = (last + 1) % this.columns ? last + 2 : last + 1;
    if (apart < slots.length) return apart;
    const alone = slots.findLastIndex((piece, at) => !piece && !slots[at - 1] && !slots[at + 1]);
    return alone < 0 ? slots.lastIndexOf(null) : alone;
  }

  /**
   * Frees a slot beside the tile at `slot` by sliding tiles into the gap that is missed least.
   * @param {number} slot @param {boolean} after @param {number[]} vacated
   */
  #open(slot, after, vacated) {
    const { slots, columns } = this;
    const edge = after ? slot + 1 : slot;
    /** @param {number} gap */
    const cost = (gap) => {
      const between = gap < edge ? slots.slice(gap + 1, edge) : slots.slice(edge, gap);
      if (this.#rowOf(gap) !== this.#rowOf(slot)) return 1000 + between.length;
      if (vacated.includes(gap) && between.every(Boolean)) return between.length - 100;
      const inner = gap % columns > 0 && gap % columns < columns - 1;
      const parts = inner && slots[gap - 1] && slots[gap + 1];
      return between.length + (parts ? 100 : 0);
    };
    const gaps = [...slots.keys()].filter((at) => !slots[at]);
    const [gap] = gaps.sort((a, b) => cost(a) - cost(b));
    const opened = gap < edge ? edge - 1 : edge;
    slots.splice(gap, 1);
    slots.splice(opened, 0, null);
    return opened;
  }

  /** @param {Piece[][]} clusters @param {number} gaps how many may be spent @param {number} unbroken how many of the first */
  #wrap(clusters, gaps, unbroken) {
    /** @type {(Piece | null)[]} */
    const slots = [];
    const room = () => this.columns - (slots.length % this.columns);
    clusters.forEach((cluster, index) => {
      if (index <= gaps && room() < this.columns) slots.push(null);
      const breaks = cluster.length > room() && cluster.length <= this.columns;
      if (breaks && index < unbroken) slots.push(...Array(room()).fill(null));
      slots.push(...cluster);
    });
    return slots;
  }
}
