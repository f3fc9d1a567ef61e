/** Turns presses of a mouse, pen or finger into taps, holds and drags. */

import { Aim } from "./aim.js";
import { Drag } from "./drag.js";
import { HIDDEN } from "./model/faces.js";
import { newPiece } from "./model/identity.js";

/** @import {Handling} from "./handling.js" */
/** @import {Piece} from "./model/faces.js" */

const HOLD_MS = 420;
/** A click this soon after a release belongs to it. */
const CLICK_MS = 400;
/** How far a press may wander, in pixels, and still be a tap. */
const SLOP = { mouse: 4, touch: 8 };

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Piece[]} pieces a tile, a whole set held by its edge, or nothing
 * @property {HTMLElement} [pile]
 * @property {number} timer
 * @property {boolean} [spent] it has been a hold, or has wandered, so it is no tap
 * @property {Piece[]} [beforeHold] the selection that a hold replaced
 * @property {Drag} [drag]
 */

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  /** When a pointer last came up. */
  #releasedAt = Number.NEGATIVE_INFINITY;
  /** A pile also gets a click after a drag that began on it. */
  #dragEnded = false;
  #handling;
  #aim;

  /** @param {Handling} handling */
  constructor(handling) {
    const { state, view, piles } = handling;
    this.#handling = handling;
    this.#aim = new Aim(state, view, piles);
    const { root } = view;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", (event) => this.#mine(event) && this.cancel());
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    // On a felt that scrolls, a swipe scrolls it unless a tile has been held or is on its way.
    root.addEventListener(
      "touchmove",
      (event) => {
        const press = this.#press;
        if (event.cancelable && press?.pieces.length && press.spent) event.preventDefault();
      },
      { passive: false },
    );
  }

  /** Lets go of whatever is held. @returns {boolean} whether something was being dragged */
  cancel() {
    const released = this.#end()?.drag?.release();
    if (released) this.#handling.view.render({ released });
    return Boolean(released);
  }

  /** A drag outlives a new position only if it is of tiles that are still on the rack. */
  interrupt() {
    const { pieces } = this.#handling.state.rack;
    const held = this.#press?.drag?.pieces ?? this.#press?.pieces ?? [];
    if (!this.#press?.pile && !held.every((piece) => pieces.includes(piece))) this.cancel();
  }

  /** @param {PointerEvent} event */
  #mine(event) {
    return this.#press?.down.pointerId === event.pointerId ? this.#press : null;
  }

  #end() {
    const press = this.#press;
    clearTimeout(press?.timer);
    this.#press = null;
    return press;
  }

  /** @param {PointerEvent} down */
  #down(down) {
    const { state, view, piles } = this.#handling;
    const { target } = down;
    if (!down.isPrimary || down.button || !(target instanceof Element)) return;
    this.cancel();
    this.#dragEnded = false;
    if (state.access === "look") return;
    const pile = [...piles.keys()].find((element) => element.contains(target));
    if (!pile && !target.closest(".board-scroller, .board-rack")) return;
    const piece = view.pieceOf(target);
    const set = state.draft.sets.find((set) => view.plateOf(set) === target);
    const timer = piece ? setTimeout(() => this.#hold(piece), HOLD_MS) : 0;
    this.#press = { down, pieces: piece ? [piece] : (set ?? []), pile, timer };
  }

  /** @param {Piece} piece */
  #hold(piece) {
    const { state } = this.#handling;
    if (!this.#press || state.obstacleToTaking(piece) || state.selection.has(piece)) return;
    // A slow tap on the set where the picked tiles are to go is still a tap.
    if (!state.tapPicks(piece)) return;
    this.#press.spent = true;
    this.#press.beforeHold = state.selected;
    this.#handling.select([...state.selected, ...state.restOfRun(piece)]);
  }

  /**
   * On a busy device the hold's timer can run before a move or release that happened earlier.
   * @param {Press} press @param {PointerEvent} event
   */
  #revokeFalseHold(press, event) {
    if (!press.beforeHold || event.timeStamp - press.down.timeStamp >= HOLD_MS) return;
    this.#handling.select(press.beforeHold);
    press.spent = false;
    press.beforeHold = undefined;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#mine(event);
    if (!press) return;
    if (!event.buttons) return this.cancel();
    if (!press.drag) {
      const { down } = press;
      const [across, along] = [event.x - down.x, event.y - down.y].map(Math.abs);
      const touch = down.pointerType !== "mouse";
      if (Math.hypot(across, along) < SLOP[touch ? "touch" : "mouse"]) return;
      clearTimeout(press.timer);
      this.#revokeFalseHold(press, event);
      const inScroller = down.target instanceof Element && down.target.closest(".scrolls");
      if (touch && inScroller && !press.spent && along > across) return this.#end();
      press.spent = true;
      press.drag = this.#lift(press, touch);
      if (!press.drag) return this.#end();
      this.#handling.view.root.setPointerCapture(event.pointerId);
    }
    press.drag.x = event.x;
    press.drag.y = event.y;
  }

  /** @param {Press} press @param {boolean} touch */
  #lift({ pieces: pressed, pile, down }, touch) {
    const handling = this.#handling;
    const { state, view } = handling;
    const tile = Math.max(
      view.feltTile,
      pile || !state.draft.setOf(pressed[0]) ? view.rackTile : 0,
    );
    const grip = {
      lead: 0,
      tile: touch ? Math.max(tile, 38) : tile,
      feltTile: view.feltTile,
      touch,
    };
    if (pile) {
      const top = [...pile.querySelectorAll(".tile")].at(-1);
      if (!top || !handling.piles.get(pile)?.onTake) return;
      return new Drag(view, this.#aim, [newPiece(top.getAttribute("data-face") ?? HIDDEN)], grip);
    }
    if (!pressed.length || !handling.mayTake(pressed)) return;
    let pieces = pressed;
    if (pressed.length === 1 && state.selection.has(pressed[0])) pieces = state.selected;
    else if (pressed.length === 1 && down.shiftKey) pieces = state.restOfRun(pressed[0]);
    const right = (/** @type {Piece} */ piece) =>
      view.elementOf(piece)?.getBoundingClientRect().right ?? 0;
    grip.lead =
      pressed.length === 1
        ? pieces.indexOf(pressed[0])
        : pieces.slice(0, -1).filter((piece) => right(piece) < down.x).length;
    handling.dismissNote();
    return new Drag(view, this.#aim, pieces, grip);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (event.isPrimary) this.#releasedAt = event.timeStamp;
    const press = this.#mine(event) && this.#end();
    if (!press) return;
    const handling = this.#handling;
    const { drag, pile } = press;
    if (!drag) this.#revokeFalseHold(press, event);
    if (!drag) return press.spent || pile ? undefined : this.#tap(press, event);
    Object.assign(drag, { x: event.x, y: event.y });
    const { target } = drag;
    const released = drag.release();
    this.#dragEnded = true;
    if (!pile) return handling.drop(drag.pieces, target, released);
    if (target?.kind !== "rack") return;
    handling.awaited = target;
    handling.piles.get(pile)?.onTake?.();
  }

  /** @param {Press} press @param {PointerEvent} event */
  #tap({ pieces, down }, { x, y, shiftKey, ctrlKey, metaKey }) {
    const handling = this.#handling;
    const { state, view } = handling;
    const piece = view.pieceOf(down.target);
    const { selected } = state;
    if (piece && shiftKey) handling.toggle(state.restOfRun(piece));
    else if (piece && (ctrlKey || metaKey)) handling.toggle([piece]);
    else if (piece) {
      const box = view.elementOf(piece)?.getBoundingClientRect();
      handling.tap(piece, !box || x > box.x + box.width / 2);
    } else if (selected.length) {
      const target = this.#aim.at(x, y, selected);
      if (target?.kind === "felt" && !state.mayPlay) handling.select([]);
      else handling.drop(selected, target);
    } else if (pieces.length) handling.toggle(pieces);
    else handling.dismissNote();
  }

  /** Piles are plain buttons, and some screen readers click a tile without pressing it. @param {MouseEvent} event */
  #click({ target, timeStamp }) {
    const pressed = timeStamp - this.#releasedAt < CLICK_MS;
    const handling = this.#handling;
    const { state, view, piles } = handling;
    const piece = view.pieceOf(target);
    if (piece && !pressed) return handling.tap(piece, true);
    if (target === view.newSet) {
      const { selected } = state;
      handling.drop(selected, { kind: "felt" });
      return view.elementOf(selected[0])?.focus({ preventScroll: true });
    }
    if (!(target instanceof Node) || (pressed && this.#dragEnded)) return;
    for (const [element, pile] of piles) {
      if (!element.contains(target)) continue;
      if (state.selection.size && pile.onDrop)
        handling.drop(state.selected, { kind: "pile", element });
      else pile.onTake?.();
    }
  }
}
