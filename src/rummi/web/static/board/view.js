/** Draws the state. A tile keeps its element for life, and is animated when its place changes. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { load } from "../site/storage.js";
import { facesOf, HIDDEN, JOKER } from "./model/faces.js";

import { RACK_PITCH, shapeRack } from "./model/rack-shape.js";
import { readPieces } from "./model/reader.js";
import { sortRack } from "./model/sorting.js";
import { fly, pass } from "./motion.js";
import { paintTile, tileElement } from "./tile.js";
import { setName, tileName } from "./words.js";

/** @import {Piece} from "./model/faces.js" */
/** @import {Wish} from "./model/felt-layout.js" */
/** @import {BoardState} from "./model/state.js" */

/**
 * @typedef {object} Movement
 * @property {Wish} [wish]
 * @property {Map<Piece, DOMRect>} [released] where dragged pieces were let go
 * @property {Element | null} [tableFrom] where new table tiles come from
 * @property {Element | null} [rackFrom] where new rack tiles come from
 * @property {Element | null} [to] where tiles that leave the board go
 * @property {"slow" | "none"} [pace]
 * @property {boolean} [afresh] the position is unrelated to the last, so the rack starts in order
 */

const SMALLEST_BESIDE_ASIDE = 20;
/** Gaps included: with this much felt, a round on a desktop seldom makes the tiles shrink. */
const CELLS_PER_TILE = 1.9;

/** Gives a parent these children in this order, touching as few as it can. @param {Element} parent @param {Element[]} children */
function adopt(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
}

/** @param {HTMLElement} element @param {number} left @param {number} top in tile widths */
function put(element, left, top) {
  element.style.inset = `${top}em auto auto ${left}em`;
}

/** @param {Element} element @param {string} name @param {string | null} value */
function setIfChanged(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class BoardView {
  /** Room on the felt for a game's own things, such as piles. */
  shelf = h("div", { class: "board-shelf" });
  cloth = h("div", { class: "board-cloth", role: "toolbar", "aria-label": t("Table") });
  scroller = h("div", { class: "board-scroller" }, this.cloth);
  /** Takes the foot of the felt for a while. The table shrinks to make room, but keeps its order. */
  aside = h("div", { class: "board-aside" });
  note = h("p", { class: "board-note", hidden: true });
  newSet = h("button", { type: "button", class: "board-new-set", hidden: true }, t("New set"));
  felt = h(
    "div",
    { class: "board-felt" },
    this.shelf,
    this.newSet,
    this.scroller,
    this.aside,
    this.note,
  );
  slots = h("div", { class: "board-slots", role: "toolbar", "aria-label": t("Your rack") });
  rack = h("div", { class: "board-rack" }, this.slots);
  /** Above everything: tiles in the hand or in passing. */
  air = h("div", { class: "board-air", "aria-hidden": true });
  root = h("div", { class: "board", tabindex: -1 }, this.felt, this.rack, this.air);
  /** The widths of the tiles as drawn, in pixels. */
  feltTile = 0;
  rackTile = 0;
  /** The margin that centres the rack's slots, in tile widths. */
  rackIndent = 0;
  /** @type {Map<Piece, {element: HTMLElement, place: string}>} */
  #tiles = new Map();
  /** @type {Map<Piece, HTMLElement>} by the first piece of the set */
  #plates = new Map();
  #state;
  #options;

  /** @param {BoardState} state @param {import("./board.js").BoardOptions} options */
  constructor(state, options) {
    this.#state = state;
    this.#options = options;
  }

  /** @param {Piece} piece */
  elementOf(piece) {
    return this.#tiles.get(piece)?.element;
  }

  /** @param {Piece[]} set */
  plateOf(set) {
    return this.#plates.get(set[0]);
  }

  /** @param {EventTarget | null} element */
  pieceOf(element) {
    for (const [piece, tile] of this.#tiles) if (tile.element === element) return piece;
  }

  /** Lays everything out anew. @param {Movement} [movement] */
  render({ wish, released, tableFrom, rackFrom, to, pace, afresh = false } = {}) {
    const focused = this.pieceOf(document.activeElement);
    const seen = new Map(
      [...this.#tiles].map(([piece, { element }]) => [piece, element.getBoundingClientRect()]),
    );
    const before = new Map([...this.#tiles].map(([piece, { place }]) => [piece, place]));
    this.#drawRack(afresh);
    this.#drawFelt(wish);
    /** @type {import("./motion.js").Flight[]} */
    const flights = [];
    const [tableSource, rackSource, sink] = [tableFrom, rackFrom, to].map((element) =>
      element?.getBoundingClientRect(),
    );
    for (const [piece, { element, place }] of this.#tiles) {
      const from = released?.get(piece) ?? seen.get(piece);
      const source = place.startsWith("rack") ? rackSource : tableSource;
      if (!this.root.contains(element)) {
        this.#tiles.delete(piece);
        if (from && sink) pass(tileElement(piece.face), this.air, from, sink);
      } else if (!from) {
        flights.push({ element, from: source ?? element.getBoundingClientRect(), arrives: true });
      } else if (released?.has(piece) || place !== before.get(piece)) {
        flights.push({ element, from });
      }
    }
    if (pace !== "none") {
      const last = flights.findLast(({ element }) => this.cloth.contains(element));
      if (!afresh) this.#reveal(last?.element);
      fly(flights, pace === "slow");
    }
    this.decorate();
    if (focused) (this.elementOf(focused) ?? this.root).focus({ preventScroll: true });
  }

  /** Updates what changes no tile's place: the selection, the marks and the tab stops. */
  decorate() {
    const { selection, marked, drawn, spotlit, fitting, draft, access, mayPlay } = this.#state;
    for (const [piece, { element, place }] of this.#tiles) {
      const laid = draft.own.has(piece) && !place.startsWith("rack");
      const fresh = marked.includes(piece) || drawn.includes(piece);
      element.classList.toggle("laid", laid);
      element.classList.toggle("marked", fresh && !laid);
      element.classList.toggle("spotlit", spotlit.includes(piece));
      const fits = element.classList.toggle(
        "fitting",
        fitting.includes(piece.face) && !draft.setOf(piece),
      );
      const number = element.dataset.standsFor;
      const plain = number ? t("joker as {number}", { number }) : tileName(piece.face);
      const tile = fits ? t("{tile}, fits the table", { tile: plain }) : plain;
      const name = laid ? t("{tile}, yours", { tile }) : fresh ? t("{tile}, new", { tile }) : tile;
      const pressed = access === "look" ? null : String(selection.has(piece));
      setIfChanged(element, "aria-label", name);
      setIfChanged(element, "aria-pressed", pressed);
    }
    for (const zone of [this.cloth, this.slots]) {
      if (!zone.querySelector('[tabindex="0"]'))
        zone.querySelector("button")?.setAttribute("tabindex", "0");
    }
    this.root.dataset.access = access;
    this.newSet.hidden = !(mayPlay && selection.size);
  }

  /** Scrolls a crowded felt, and nothing around it, to a tile. @param {HTMLElement} [tile] */
  #reveal(tile) {
    const plate = tile?.parentElement;
    if (!plate || !this.scroller.classList.contains("scrolls")) return;
    const [box, frame] = [plate, this.scroller].map((element) => element.getBoundingClientRect());
    this.scroller.scrollTop +=
      Math.min(0, box.top - frame.top) + Math.max(0, box.bottom - frame.bottom);
  }

  /** @param {Piece} piece @param {string} place @param {number} [standsFor] */
  #tile(piece, place, standsFor = 0) {
    const known = this.#tiles.get(piece);
    const element = known?.element ?? tileElement(piece.face, "button");
    if (known?.place.slice(0, 4) !== place.slice(0, 4)) element.tabIndex = -1;
    if (!known) element.setAttribute("type", "button");
    paintTile(element, piece.face, standsFor);
    this.#tiles.set(piece, { element, place });
    return element;
  }

  /** @param {boolean} afresh */
  #drawRack(afresh) {
    const { rack, draft, rules, hasRack } = this.#state;
    this.rack.hidden = !hasRack;
    rack.hold(draft.held);
    if (this.slots.clientWidth) {
      const space = {
        width: this.slots.clientWidth,
        height: this.root.clientHeight,
        large: large(),
        compact: this.#options.compact,
      };
      this.rackTile = shapeRack(rack, draft.own.size, space, afresh);
      this.rackIndent = (space.width / this.rackTile - rack.columns) / 2;
    }
    if (afresh)
      rack.spread(sortRack(draft.held, load("sort") === "groups" ? "groups" : "runs", rules));
    this.root.style.setProperty("--rack-tile", `${this.rackTile}px`);
    this.slots.style.height = `${rack.rows * RACK_PITCH}em`;
    const sets =
      this.#options.setsOnRack?.(rack.clusters, rules) ??
      rack.clusters.filter((set) => readPieces(set, rules)?.asItLies);
    const [ready, ends] = [sets.flat(), sets.map((set) => set.at(-1))];
    const elements = rack.slots.flatMap((piece, slot) => {
      if (!piece) return [];
      const [row, column] = [Math.floor(slot / rack.columns), slot % rack.columns];
      const element = this.#tile(piece, `rack ${row} ${column} ${this.rackTile}`);
      put(element, this.rackIndent + column, row * RACK_PITCH);
      element.classList.toggle("ready", ready.includes(piece));
      element.classList.toggle("ends", ends.includes(piece));
      return [element];
    });
    adopt(this.slots, elements);
  }

  /** @param {Wish} [wish] */
  #drawFelt(wish) {
    const { felt, draft, rules } = this.#state;
    const padding = this.cloth.offsetLeft;
    const width = Math.max(this.scroller.offsetWidth - 2 * padding, 100);
    const visible = this.scroller.offsetHeight - this.cloth.offsetTop * 1.2;
    const height = Math.max(visible + this.aside.offsetHeight, 50);
    const { expected = 100, compact } = this.#options;
    const space = { width, height, expected: expected * CELLS_PER_TILE, large: large(), compact };
    felt.fit(draft.sets, space, wish);
    const depth = Math.max(0, ...felt.spots.map(({ row }) => row + 1)) * felt.pitch;
    const squeezed = this.aside.offsetHeight
      ? Math.max(visible / depth, SMALLEST_BESIDE_ASIDE)
      : felt.tile;
    this.feltTile = Math.min(felt.tile, squeezed);
    const needed = depth * this.feltTile;
    this.cloth.style.setProperty("--tile", `${this.feltTile}px`);
    this.cloth.style.height = `${Math.max(needed, visible)}px`;
    this.scroller.classList.toggle("scrolls", needed > visible + 3);

    this.root.classList.toggle("with-sets", draft.sets.length > 0);
    const placed = draft.sets.map((set, index) => ({ set, ...felt.spots[index] }));
    placed.sort((a, b) => a.row - b.row || a.x - b.x);
    const old = this.#plates;
    this.#plates = new Map();
    for (const { set, row, x } of placed) {
      const plate = old.get(set[0]) ?? h("div", { class: "board-set", role: "group" });
      const faces = facesOf(set);
      const reading = readPieces(set, rules);
      plate.classList.toggle("invalid", !reading && !faces.includes(HIDDEN));
      plate.setAttribute("aria-label", setName(faces, reading));
      put(plate, x, row * felt.pitch);
      const tiles = set.map((piece, at) => {
        const standsFor =
          piece.face === JOKER && !rules.playsAs && reading?.asItLies ? reading.numbers[at] : 0;
        return this.#tile(
          piece,
          `felt ${row * felt.pitch} ${(x + at).toFixed(2)} ${this.feltTile}`,
          standsFor,
        );
      });
      for (const tile of tiles) tile.style.inset = "";
      adopt(plate, tiles);
      this.#plates.set(set[0], plate);
    }
    adopt(this.cloth, [...this.#plates.values()]);
  }
}

const large = () => document.documentElement.dataset.tiles === "large";
