/** The free stretches of the felt's rows. Lengths are in tile widths. */

/** @typedef {{row: number, x: number}} Spot the left end of a set */

/** The least space between two sets. */
export const GAP = 0.42;
const COURTESY = 0.4;
/** Forgives rounding errors. */
const SLACK = 0.005;

/** The item of the lowest cost. @template T @param {T[]} items @param {(item: T) => number} cost */
export const cheapest = (items, cost) =>
  items.reduce(
    (best, item) => (best === undefined || cost(item) < cost(best) ? item : best),
    /** @type {T | undefined} */ (undefined),
  );

export class Rows {
  /** @type {{row: number, from: number, to: number}[]} in reading order */
  #free;

  /** @param {number} count @param {number} width @param {number} lane the width of a column of sets */
  constructor(count, width, lane) {
    this.count = count;
    this.width = width;
    this.lane = lane;
    this.#free = [...Array(count).keys()].map((row) => ({ row, from: 0, to: width }));
  }

  /** @param {Spot} spot @param {number} length */
  isFree(spot, length) {
    return this.#indexAround(spot, length) >= 0;
  }

  /** Occupies a free spot. @param {Spot} spot @param {number} length */
  fill(spot, length) {
    const at = this.#indexAround(spot, length);
    const old = this.#free[at];
    this.#free.splice(at, 1, { ...old, to: spot.x - GAP }, { ...old, from: spot.x + length + GAP });
    return spot;
  }

  /** A set that is still being built prefers a spot where it can reach three tiles. @param {Spot} wish @param {number} length */
  nearest(wish, length) {
    const spots = this.#holding(length).map(({ row, from, to }) => {
      const room = Math.min(Math.max(length, 3), to - from);
      const closest = Math.max(from, Math.min(wish.x, to - room));
      // A set that has to give way leaves a little more than it must, where there is plenty.
      const pushed = Math.sign(closest - wish.x);
      const beside = pushed > 0 ? from > 0 : to < this.width;
      const x = closest + (beside && to - from > room + 4 ? pushed * COURTESY : 0);
      const cramped = room < 3 ? 2 : 0;
      return { row, x, cost: Math.hypot(x - wish.x, (row - wish.row) * 2) + cramped };
    });
    return cheapest(spots, (spot) => spot.cost);
  }

  /** A spot in tidy columns, near the middle, with room to grow. @param {number} length */
  inLane(length) {
    const indent = Math.min(1, Math.max(0, (this.lane - 4.5) / 2));
    const spots = this.#holding(length).flatMap(({ row, from, to }) =>
      [...Array(Math.ceil(this.width / this.lane)).keys()]
        .map((lane) => ({ row, x: lane * this.lane + indent }))
        .filter(({ x }) => x >= from && x + length <= to),
    );
    return cheapest(spots, ({ row, x }) => {
      const across = (x + 2 - this.width / 2) / this.width;
      return Math.hypot(across, (row + 0.6 - this.count / 2) / this.count);
    });
  }

  /** The shortest stretch that will do. @param {number} length */
  snug(length) {
    const stretch = cheapest(this.#holding(length), ({ from, to }) => to - from);
    return stretch && { row: stretch.row, x: Math.max(stretch.from, stretch.to - length) };
  }

  /** @param {number} length */
  first(length) {
    const stretch = this.#holding(length).at(0);
    return stretch && { row: stretch.row, x: stretch.from };
  }

  /** @param {number} length */
  #holding(length) {
    return this.#free.filter(({ from, to }) => to - from + SLACK >= length);
  }

  /** @param {Spot} spot @param {number} length */
  #indexAround({ row, x }, length) {
    return this.#free.findIndex(
      (free) => free.row === row && x >= free.from - SLACK && x + length <= free.to + 2 * SLACK,
    );
  }
}
