/** Keys on a focused tile. The table and the rack are one tab stop each. */

import { cheapest } from "./model/rows.js";

/** @import {Handling} from "./handling.js" */
/** @import {Piece} from "./model/faces.js" */

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

/** The tile that an arrow key leads to. @param {HTMLElement[]} tiles @param {HTMLElement} from @param {KeyboardEvent} event */
function neighbour(tiles, from, { key, ctrlKey, altKey }) {
  const index = tiles.indexOf(from);
  const zone = tiles.filter((tile) => from.closest("[role=toolbar]")?.contains(tile));
  const stops = tiles.filter((tile) => !(ctrlKey || altKey) || !tile.previousElementSibling);
  if (key === "Home") return zone.at(0);
  if (key === "End") return zone.at(-1);
  if (key === "ArrowRight") return stops.find((tile) => tiles.indexOf(tile) > index);
  if (key === "ArrowLeft") return stops.findLast((tile) => tiles.indexOf(tile) < index);
  const here = centre(from);
  const sign = key === "ArrowDown" ? 1 : -1;
  /** @param {HTMLElement[]} candidates */
  const nearest = (candidates) => {
    const beyond = candidates
      .map((tile) => ({ tile, ...centre(tile) }))
      .filter(({ y }) => (y - here.y) * sign > here.height / 2);
    return cheapest(beyond, ({ x, y }) => Math.abs(x - here.x) + 4 * Math.abs(y - here.y))?.tile;
  };
  return nearest(zone) ?? nearest(tiles);
}

/** Moves a tile one slot along or across the rack. @param {Handling} handling @param {Piece} piece @param {string} key */
function slide(handling, piece, key) {
  const { slots, columns } = handling.state.rack;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  const from = slots.indexOf(piece);
  const slot = from + (step ?? 0);
  if (from >= 0 && step && slot in slots) handling.drop([piece], { kind: "rack", slot });
}

/** @param {Handling} handling @param {Piece} piece @param {KeyboardEvent} event @returns {boolean} whether the key was used */
function pressOnTile(handling, piece, event) {
  const { state, view } = handling;
  const { key, shiftKey } = event;
  const picked = state.selection.size ? state.selected : [piece];
  if (/^(Arrow|Home$|End$)/.test(key)) {
    const tiles = [view.cloth, view.slots].flatMap((zone) => [...zone.querySelectorAll("button")]);
    if (shiftKey) slide(handling, piece, key);
    else neighbour(tiles, /** @type {HTMLElement} */ (event.target), event)?.focus();
  } else if (event.ctrlKey || event.metaKey || event.altKey || state.access === "look") {
    return false;
  } else if (key === " ") {
    handling.toggle(shiftKey ? state.restOfRun(piece) : [piece]);
  } else if (key === "Enter") {
    if (state.selection.size && !state.selection.has(piece)) handling.dropAt(piece, !shiftKey);
    else handling.toggle([piece]);
  } else if (key === "Backspace" || key === "Delete") {
    handling.drop(picked, { kind: "rack" });
  } else if (key.toLowerCase() === "n") {
    handling.drop(picked, { kind: "felt" });
  } else return false;
  return true;
}

/** @param {Handling} handling @param {() => boolean} cancelDrag */
export function listenToKeys(handling, cancelDrag) {
  const { state, view } = handling;
  view.root.addEventListener("keydown", (event) => {
    const piece = view.pieceOf(event.target);
    if (event.key === "Escape") {
      if (!cancelDrag()) handling.select([]);
      handling.dismissNote();
    } else if (piece && pressOnTile(handling, piece, event)) {
      event.preventDefault();
    } else if (
      event.target === view.root &&
      event.key.startsWith("Arrow") &&
      state.access !== "look"
    ) {
      event.preventDefault();
      const zone = event.key === "ArrowUp" && state.draft.sets.length ? view.cloth : view.slots;
      /** @type {HTMLElement | null} */ (zone.querySelector('[tabindex="0"]'))?.focus();
    } else if (event.key === "n" && state.selection.size && !event.ctrlKey && !event.metaKey) {
      handling.drop(state.selected, { kind: "felt" });
    }
  });
  // Firefox clicks a button when the space bar comes up, whatever became of its going down.
  view.root.addEventListener("keyup", (event) => {
    if (event.key === " " && view.pieceOf(event.target)) event.preventDefault();
  });
  view.root.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !view.pieceOf(target)) return;
    const stop = target.closest("[role=toolbar]")?.querySelector('[tabindex="0"]');
    stop?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });
}
