/**
 * Where the sets lie. A set stays where it is for as long as it is unchanged; when the felt is
 * full the tiles shrink, then the sets close ranks, and only then does the felt scroll.
 */

import { keyOf, writeTiles } from "./faces.js";
import { closeRanks, flow, pack, settle, UNCHANGED } from "./placing.js";
import { Rows } from "./rows.js";

/** @import {Piece} from "./faces.js" */
/** @import {Claim} from "./placing.js" */
/** @import {Spot} from "./rows.js" */

/** A tile's height and the bounds of the distance between rows, in tile widths. */
export const TILE_HEIGHT = 1.34;
const TIGHT_PITCH = 1.46;
const LOOSE_PITCH = 1.8;
const SHRINK = 0.875;
const LANE = 5.2;

/**
 * @typedef {object} Space
 * @property {number} width @property {number} height in pixels
 * @property {number} expected how many tile-sized cells the table is likely to need
 * @property {boolean} large the player asked for large tiles
 * @property {boolean} [compact] tiles may get smaller than usual, before the felt scrolls
 */

/**
 * Where the player wants a piece. Being `firm`, it goes before the other sets that changed.
 * @typedef {Spot & {piece: Piece, firm?: boolean}} Wish
 */

export class FeltLayout {
  /** The width of a tile in pixels. */
  tile = 0;
  /** The distance between rows, in tile widths. */
  pitch = TIGHT_PITCH;
  rows = 0;
  /** @type {Spot[]} parallel to the sets last fitted */
  spots = [];
  /** Whether the sets lie in the order given, even if that moves them. */
  inOrder = false;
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
    const smallest = space.large ? 33 : space.compact ? 19 : 24;
    const longest = Math.max(1, ...sets.map((set) => set.length));
    if (this.tile * longest > space.width) this.#resize(space.width / longest, space);
    /** @param {number} [rows] */
    const grid = (rows = Math.max(1, Math.floor(space.height / (this.tile * this.pitch) + 0.01))) =>
      new Rows(rows, space.width / this.tile, this.#lane);

    let spots = null;
    for (;;) {
      const atSmallest = this.tile <= smallest;
      if (this.inOrder) spots = flow(sets, grid());
      else {
        spots = settle(sets, claims, grid());
        if (atSmallest && this.#sets.length) spots ??= closeRanks(sets, claims, grid());
        if (atSmallest || !this.#sets.length) spots ??= pack(sets, grid());
      }
      if (spots || (atSmallest && !this.#tighten(space))) break;
      const next = Math.round(this.tile * SHRINK);
      if (!atSmallest) this.#resize(next < smallest * 1.07 ? smallest : next, space);
    }
    const lowest = Math.max(0, ...claims.map((claim) => claim.spot?.row ?? 0));
    for (let rows = Math.max(grid().count, lowest) + 1; !spots; rows++) {
      if (this.inOrder) spots = flow(sets, grid(rows));
      else spots = this.#sets.length ? settle(sets, claims, grid(rows)) : pack(sets, grid(rows));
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
        const spot = { row: wish.row, x: wish.x - set.indexOf(wish.piece) };
        return { index, rank: wish.firm ? UNCHANGED - 1 : 0.5, spot };
      }
      if (remembered)
        return { index, rank: UNCHANGED + Number(current.has(keyOf(set))), spot: remembered };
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
      // One tile taken from a set is no reason to crowd in beside it.
      const borrowed = shared.length === 1 && old.length > 1 && set.length > 2;
      if (borrowed || shared.length <= best.rank) return;
      const { row, x } = this.spots[index];
      const reordered = shared.length === old.length && shared.length === set.length;
      const shift = reordered ? 0 : old.indexOf(shared[0]) - set.indexOf(shared[0]);
      best = { rank: shared.length, spot: { row, x: x + shift } };
    });
    return best;
  }
}
