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
  #marker = h("div", { class: "board-marker", hidden: true });
  /** @type {HTMLElement | undefined} */
  #lit;
  #state;
  #view;
  #piles;

  /** @param {BoardState} state @param {BoardView} view @param {Map<HTMLElement, unknown>} piles */
  constructor(state, view, piles) {
    this.#state = state;
    this.#view = view;
    this.#piles = piles;
    view.air.append(this.#marker);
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
    const outcome = target && this.#state.outcome(pieces, target);
    const verdict = !outcome || typeof outcome === "string" ? null : outcome.fits ? "fits" : "odd";
    const lit = !verdict
      ? undefined
      : target?.kind === "set"
        ? this.#view.plateOf(target.set)
        : target?.kind === "pile"
          ? target.element
          : undefined;
    if (lit !== this.#lit) delete this.#lit?.dataset.aim;
    if (lit && verdict && lit.dataset.aim !== verdict) lit.dataset.aim = verdict;
    this.#lit = lit;
    const box = verdict && target && this.#landing(target, pieces.length);
    this.#marker.hidden = !box;
    if (!box) return;
    const { style } = this.#marker;
    const origin = this.#view.air.getBoundingClientRect();
    style.transform = `translate(${box.x - origin.x}px, ${box.y - origin.y}px)`;
    style.width = `${box.tile * box.length}px`;
    style.height = `${box.tile * TILE_HEIGHT}px`;
  }

  /** @param {Target} target @param {number} length */
  #landing(target, length) {
    const { rack, felt } = this.#state;
    if (target.kind === "rack" && target.slot !== undefined) {
      const { x, y } = this.#view.slots.getBoundingClientRect();
      const { rackTile: tile, rackIndent } = this.#view;
      const [row, column] = [Math.floor(target.slot / rack.columns), target.slot % rack.columns];
      const fitting = Math.min(length, rack.columns - column);
      return {
        x: x + (rackIndent + column) * tile,
        y: y + row * RACK_PITCH * tile,
        tile,
        length: fitting,
      };
    }
    if (target.kind !== "felt" || !target.spot) return null;
    const { x, y, width } = this.#view.cloth.getBoundingClientRect();
    const { tile } = felt;
    const left = Math.max(0, Math.min(target.spot.x * tile, width - length * tile));
    return { x: x + left, y: y + target.spot.row * felt.pitch * tile, tile, length };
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
    const across = (x - box.x) / felt.tile;
    const down = (y - box.y) / felt.tile + (felt.pitch - TILE_HEIGHT) / 2;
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
