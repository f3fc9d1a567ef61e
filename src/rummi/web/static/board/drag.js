/** Tiles in the hand. Pointer events only record a point; one frame loop moves and aims. */

import { h } from "../site/dom.js";
import { TILE_HEIGHT } from "./model/felt-layout.js";
import { tileElement } from "./tile.js";

/** @import {Aim} from "./aim.js" */
/** @import {Piece} from "./model/faces.js" */
/** @import {BoardView} from "./view.js" */

/** Within this many pixels of its edge, a felt that scrolls does so. */
const SCROLL_ZONE = 36;
const SCROLL_STEP = 7;

export class Drag {
  x = 0;
  y = 0;
  #frame = 0;
  #shown = "";
  #hand;
  #tiles;
  #view;
  #aim;
  #lead;
  #offset;
  /** Over the felt, a rack tile shrinks so as not to hide the set that it is meant for. */
  #overFelt;

  /**
   * @param {BoardView} view @param {Aim} aim
   * @param {Piece[]} pieces
   * @param {{lead: number, tile: number, feltTile: number, touch: boolean}} grip `lead` pieces lie left of the one held
   */
  constructor(view, aim, pieces, { lead, tile, feltTile, touch }) {
    this.#view = view;
    this.#aim = aim;
    this.#lead = lead;
    this.pieces = pieces;
    const tiles = pieces.map((piece) => tileElement(piece.face));
    this.#tiles = h("div", {}, tiles);
    this.#hand = h("div", { class: "board-hand" }, this.#tiles);
    this.#hand.style.setProperty("--tile", `${tile}px`);
    const origin = view.air.getBoundingClientRect();
    // A finger would hide the tile, so the tile rides above it.
    const rise = TILE_HEIGHT * (touch ? 1.15 : 0.5);
    this.#offset = { x: origin.x + (lead + 0.5) * tile, y: origin.y + rise * tile };
    this.#tiles.style.transformOrigin = `${(lead + 0.5) * tile}px ${rise * tile}px`;
    this.#overFelt = touch ? 1 : Math.min(1, feltTile / tile);
    view.air.append(this.#hand);
    this.#fade(true);
    this.#frame = requestAnimationFrame(this.#follow);
  }

  get target() {
    return this.#aim.at(this.x, this.y, this.pieces, this.#lead);
  }

  /** Ends the drag. @returns {Map<Piece, DOMRect>} where each piece was let go */
  release() {
    cancelAnimationFrame(this.#frame);
    this.#place();
    const boxes = [...this.#tiles.children].map((tile) => tile.getBoundingClientRect());
    this.#hand.remove();
    this.#aim.clear();
    this.#fade(false);
    return new Map(this.pieces.map((piece, index) => [piece, boxes[index]]));
  }

  #follow = () => {
    this.#frame = requestAnimationFrame(this.#follow);
    const now = `${this.x} ${this.y} ${this.#scroll()}`;
    if (now === this.#shown) return;
    this.#shown = now;
    const { target } = this;
    this.#aim.show(target, this.pieces);
    this.#tiles.style.scale = String(target?.kind === "rack" ? 1 : this.#overFelt);
    this.#place();
  };

  #place() {
    const { x, y } = this.#offset;
    this.#hand.style.transform = `translate(${this.x - x}px, ${this.y - y}px)`;
  }

  #scroll() {
    const { scroller } = this.#view;
    if (!scroller.classList.contains("scrolls")) return 0;
    const { top, bottom } = scroller.getBoundingClientRect();
    if (this.y < top + SCROLL_ZONE) scroller.scrollTop -= SCROLL_STEP;
    else if (this.y > bottom - SCROLL_ZONE && this.y < bottom) scroller.scrollTop += SCROLL_STEP;
    return scroller.scrollTop;
  }

  /** @param {boolean} lifted */
  #fade(lifted) {
    for (const piece of this.pieces)
      this.#view.elementOf(piece)?.classList.toggle("lifted", lifted);
  }
}
