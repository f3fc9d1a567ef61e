/** Finds what lies under a point, and shows where tiles would land there. */

import { h } from "../site/dom.js";
import { TILE_HEIGHT } from "./model/felt-layout.js";
import { RACK_PITCH } from "./model/rack-shape.js";
import { cheapest } from "./model/rows.js";

/** @import {Piece} from "./model/faces.js" */
/** @import {BoardState, Target} from "./model/state.js" */
/** @import {BoardView} from "./view.js" */

/** How far beside a set, in tile widths, a tile that fits is still drawn to it. */
const PULL = 0.8;
/** The same for any tile. */
const EDGE = 0.2;

/** @param {number} value @param {number} count */
const clampIndex = (value, count) => Math.max(0, Math.min(count - 1, Math.floor(value)));

/** @param {Element} element @param {number} x @param {number} y */
function covers(element, x, y) {
  const box = element.getBoundingClientRect();
  return box.width > 0 && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export class Aim {
  /** One for each size and look, because moving and fading them costs no painting. @type {Map<string, HTMLElement>} */
  #markers = new Map();
  /** @type {HTMLElement | undefined} */
  #shown;
  #state;
  #view;
  #piles;

  /** @param {BoardState} state @param {BoardView} view @param {Map<HTMLElement, unknown>} piles */
  constructor(state, view, piles) {
    this.#state = state;
    this.#view = view;
    this.#piles = piles;
  }

  /**
   * @param {number} x @param {number} y in the window
   * @param {Piece[]} pieces
   * @param {number} [lead] how many of the pieces lie left of the point
   * @returns {Target | null}
   */
  at(x, y, pieces, lead = 0) {
    const view = this.#view;
    const element = [...this.#piles.keys()].find((pile) => covers(pile, x, y));
    if (element) return { kind: "pile", element };
    if (covers(view.rack, x, y)) return this.#onRack(x, y, lead);
    return covers(view.felt, x, y) ? this.#onFelt(x, y, pieces, lead) : null;
  }

  /** @param {Target | null} target @param {Piece[]} pieces */
  show(target, pieces) {
    const outcome = target ? this.#state.outcome(pieces, target) : "";
    const allowed = target && typeof outcome !== "string";
    const box = allowed && this.#landing(target, pieces.length);
    const origin = this.#view.air.getBoundingClientRect();
    const onSomething = target?.kind === "set" || target?.kind === "pile";
    const marker = box
      ? this.#marker(box, onSomething ? (outcome.fits ? "fits" : "odd") : "place")
      : undefined;
    if (this.#shown && marker !== this.#shown) this.#shown.style.opacity = "0";
    this.#shown = marker;
    if (!marker || !box) return;
    marker.style.transform = `translate(${box.x - origin.x}px, ${box.y - origin.y}px)`;
    marker.style.opacity = "1";
  }

  clear() {
    for (const marker of this.#markers.values()) marker.remove();
    this.#markers.clear();
  }

  /** @param {DOMRect} box @param {string} look */
  #marker({ width, height }, look) {
    const key = `${look} ${Math.round(width)} ${Math.round(height)}`;
    let marker = this.#markers.get(key);
    if (!marker) {
      marker = h("div", { class: `board-marker ${look}` });
      Object.assign(marker.style, { width: `${width}px`, height: `${height}px` });
      this.#markers.set(key, marker);
      this.#view.air.prepend(marker);
    }
    return marker;
  }

  /** @param {Target} target @param {number} length how many tiles would land */
  #landing(target, length) {
    const { rack, felt } = this.#state;
    const view = this.#view;
    if (target.kind === "set") return view.plateOf(target.set)?.getBoundingClientRect();
    if (target.kind === "pile") return target.element.getBoundingClientRect();
    if (target.kind === "rack") {
      const { x, y } = view.slots.getBoundingClientRect();
      const { rackTile: tile, rackIndent } = view;
      const { slot = 0 } = target;
      const [row, column] = [Math.floor(slot / rack.columns), slot % rack.columns];
      const width = Math.min(length, rack.columns - column) * tile;
      return new DOMRect(
        x + (rackIndent + column) * tile,
        y + row * RACK_PITCH * tile,
        width,
        tile * TILE_HEIGHT,
      );
    }
    if (!target.spot) return;
    const { x, y, width } = view.cloth.getBoundingClientRect();
    const [tile, pitch] = [view.feltTile, felt.pitch];
    const left = Math.max(0, Math.min(target.spot.x * tile, width - length * tile));
    return new DOMRect(
      x + left,
      y + target.spot.row * pitch * tile,
      Math.min(width, length * tile),
      tile * TILE_HEIGHT,
    );
  }

  /** @param {number} x @param {number} y @param {number} lead @returns {Target} */
  #onRack(x, y, lead) {
    const { columns, rows } = this.#state.rack;
    const { rackTile, rackIndent, slots } = this.#view;
    const box = slots.getBoundingClientRect();
    const across = (x - box.x) / rackTile - rackIndent - lead;
    const column = clampIndex(across, columns);
    const row = clampIndex((y - box.y) / rackTile / RACK_PITCH, rows);
    return { kind: "rack", slot: row * columns + column, after: across - column > 0.5 };
  }

  /** @param {number} x @param {number} y @param {Piece[]} pieces @param {number} lead @returns {Target} */
  #onFelt(x, y, pieces, lead) {
    const { felt, draft } = this.#state;
    const box = this.#view.cloth.getBoundingClientRect();
    const across = (x - box.x) / this.#view.feltTile;
    const down = (y - box.y) / this.#view.feltTile + (felt.pitch - TILE_HEIGHT) / 2;
    const row = clampIndex(down / felt.pitch, felt.rows);
    const inRow = draft.sets
      .map((set, index) => ({ set, spot: felt.spots[index] }))
      .filter(({ set, spot }) => spot.row === row && !set.every((piece) => pieces.includes(piece)))
      .map(({ set, spot }) => ({
        set,
        index: clampIndex(across - spot.x + 0.5, set.length + 1),
        distance: Math.max(spot.x - across, across - spot.x - set.length),
      }));
    const near = cheapest(inRow, ({ distance }) => distance);
    if (near && near.distance < PULL && down < felt.rows * felt.pitch) {
      /** @type {Target} */
      const target = { kind: "set", set: near.set, index: near.index };
      const outcome = this.#state.outcome(pieces, target);
      const returning = near.set.some((piece) => pieces.includes(piece));
      const pulled = !returning && typeof outcome !== "string" && outcome.fits;
      if (near.distance < EDGE || pulled) return target;
    }
    return { kind: "felt", spot: { row, x: across - 0.5 - lead } };
  }
}
