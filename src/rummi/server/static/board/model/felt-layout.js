/**
 * Where the sets lie. A set stays where it is for as long as it is unchanged; when the felt is
 * full the tiles shrink, then the sets close ranks, and only then does the felt scroll.
 */

import { keyOf, writeTiles } from "./faces.js";
import { Rows } from "./rows.js";

/** @import {Piece} from "./faces.js" */
/** @import {Spot} from "./rows.js" */

/** A tile's height and the bounds of the distance between rows, in tile widths. */
export const TILE_HEIGHT = 1.34;
const TIGHT_PITCH = 1.5;
const LOOSE_PITCH = 1.8;
const SHRINK = 0.875;
const LANE = 5.2;

/**
 * @typedef {object} Space
 * @property {number} width @property {number} height in pixels
 * @property {number} expected how many tile-sized cells the table is likely to need
 * @property {boolean} large the player asked for large tiles
 */

/** @typedef {Spot & {piece: Piece}} Wish where the player dropped a piece */

export class FeltLayout {
  /** The width of a tile in pixels. */
  tile = 0;
  /** The distance between rows, in tile widths. */
  pitch = TIGHT_PITCH;
  rows = 0;
  /** @type {Spot[]} parallel to the sets last fitted */
  spots = [];
  #lane = LANE;
  /** @type {Space} */
  #space = { width: 0, height: 0, expected: 0, large: false };
  /** @type {Piece[][]} */
  #sets = [];
  /** @type {Map<string, Spot>} where each set last lay, for when an undo brings it back */
  #memory = new Map();

  /** @param {Piece[][]} sets @param {Space} space @param {Wish} [wish] */
  fit(sets, space, wish) {
    const before = this.#space;
    const reshaped =
      space.width !== before.width ||
      space.large !== before.large ||
      Math.abs(space.height - before.height) > before.height / 2;
    if (reshaped || !this.#sets.length) this.#startOver(space);
    const claims = this.#claims(sets, wish);
    const smallest = space.large ? 33 : 24;
    const longest = Math.max(1, ...sets.map((set) => set.length));
    if (this.tile * longest > space.width) this.#resize(space.width / longest, space);
    /** @param {number} [rows] */
    const grid = (rows = Math.max(1, Math.floor(space.height / (this.tile * this.pitch) + 0.01))) =>
      new Rows(rows, space.width / this.tile, this.#lane);

    let spots = null;
    for (;;) {
      const atSmallest = this.tile <= smallest;
      spots = settle(sets, claims, grid());
      if (atSmallest || !this.#sets.length) spots ??= pack(sets, grid());
      if (spots || (atSmallest && !this.#tighten(space))) break;
      if (!atSmallest) this.#resize(Math.max(smallest, Math.round(this.tile * SHRINK)), space);
    }
    const lowest = Math.max(0, ...claims.map((claim) => claim.spot?.row ?? 0));
    for (let rows = Math.max(grid().count, lowest) + 1; !spots; rows++) {
      spots = this.#sets.length ? settle(sets, claims, grid(rows)) : pack(sets, grid(rows));
    }
    this.rows = Math.max(grid().count, ...spots.map((spot) => spot.row + 1));
    this.#remember(sets, spots);
  }

  /** Forgets every place, as for a new round. */
  clear() {
    this.#sets = [];
  }

  save() {
    const spots = this.#sets.map((set, index) => {
      const { row, x } = this.spots[index];
      return { tiles: writeTiles(set), row, x };
    });
    return { width: this.#space.width, tile: this.tile, pitch: this.pitch, spots };
  }

  /** Puts sets back where they lay, if the screen is as wide as it was. @param {ReturnType<FeltLayout["save"]>} saved */
  restore({ width, tile, pitch, spots }) {
    if (width !== this.#space.width || !(tile > 0 && pitch > 0)) return;
    const rest = [...spots];
    /** @type {Spot[]} */
    const places = [];
    const sets = this.#sets.filter((set) => {
      const at = rest.findIndex(({ tiles }) => tiles === writeTiles(set));
      return at >= 0 && places.push(...rest.splice(at, 1));
    });
    if (!sets.length) return;
    this.tile = tile;
    this.pitch = pitch;
    this.#memory.clear();
    this.#remember(sets, places);
  }

  /** @param {Piece[][]} sets @param {Spot[]} spots */
  #remember(sets, spots) {
    this.#sets = sets;
    this.spots = spots;
    for (const [index, set] of sets.entries()) this.#memory.set(keyOf(set), spots[index]);
  }

  /** Sets the size of the tiles, and spreads the rows over the felt. @param {number} tile @param {Space} space */
  #resize(tile, { height }) {
    this.tile = tile;
    const rows = Math.max(1, Math.floor(height / tile / TIGHT_PITCH));
    this.pitch = Math.max(TIGHT_PITCH, Math.min(LOOSE_PITCH, height / tile / rows));
  }

  /** Spreads the rows anew over a felt whose height has changed. @param {Space} space @returns {boolean} whether they moved */
  #tighten(space) {
    const { pitch } = this;
    this.#resize(this.tile, space);
    return this.pitch !== pitch;
  }

  /** @param {Space} space */
  #startOver(space) {
    const { width, height, expected, large } = space;
    const roomy = Math.sqrt((width * height) / TIGHT_PITCH / expected);
    this.#resize(Math.floor(Math.min(Math.max(roomy, 32), 68) * (large ? 1.3 : 1)), space);
    const columns = width / this.tile;
    this.#lane = columns / Math.max(1, Math.floor(columns / LANE));
    this.#space = space;
    this.#sets = [];
    this.#memory.clear();
  }

  /**
   * The spot that each set would like, the strongest claims first.
   * @param {Piece[][]} sets @param {Wish} [wish] @returns {Claim[]}
   */
  #claims(sets, wish) {
    const current = new Set(this.#sets.map(keyOf));
    const claims = sets.map((set, index) => {
      const remembered = this.#memory.get(keyOf(set));
      if (wish && set.includes(wish.piece)) {
        return { index, rank: 0.5, spot: { row: wish.row, x: wish.x - set.indexOf(wish.piece) } };
      }
      if (remembered) return { index, rank: current.has(keyOf(set)) ? 200 : 100, spot: remembered };
      return { index, ...this.#heritage(set) };
    });
    return claims.sort((a, b) => b.rank - a.rank);
  }

  /** The spot at which most of a changed set's tiles need not move. @param {Piece[]} set */
  #heritage(set) {
    /** @type {{rank: number, spot?: Spot}} */
    let best = { rank: 0 };
    this.#sets.forEach((old, index) => {
      const shared = set.filter((piece) => old.includes(piece));
      if (shared.length <= best.rank) return;
      const { row, x } = this.spots[index];
      const shift = old.indexOf(shared[0]) - set.indexOf(shared[0]);
      best = { rank: shared.length, spot: { row, x: x + shift } };
    });
    return best;
  }
}

/** @typedef {{index: number, rank: number, spot?: Spot}} Claim */

/** Gives each set the free spot nearest to its claim. @param {Piece[][]} sets @param {Claim[]} claims @param {Rows} rows */
function settle(sets, claims, rows) {
  /** @type {Spot[]} */
  const spots = [];
  // Those that can stay put go first, so that no displaced set takes the place of one.
  for (const { index, rank, spot } of claims) {
    const { length } = sets[index];
    if (spot && rank >= 100 && rows.isFree(spot, length)) spots[index] = rows.fill(spot, length);
  }
  for (const { index, spot } of claims) {
    if (spots[index]) continue;
    const { length } = sets[index];
    const free = spot ? rows.nearest(spot, length) : (rows.inLane(length) ?? rows.snug(length));
    if (!free) return null;
    spots[index] = rows.fill(free, length);
  }
  return spots;
}

/** Closes ranks: the longest sets first, each in the first row with room. @param {Piece[][]} sets @param {Rows} rows */
function pack(sets, rows) {
  /** @type {Spot[]} */
  const spots = [];
  for (const index of [...sets.keys()].sort((a, b) => sets[b].length - sets[a].length)) {
    const free = rows.first(sets[index].length);
    if (!free) return null;
    spots[index] = rows.fill(free, sets[index].length);
  }
  return spots;
}
