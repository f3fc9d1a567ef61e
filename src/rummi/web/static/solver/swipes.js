/** Taps and swipes on a grid of keys, by finger, mouse or keyboard. */

/**
 * Keys come as their places in reading order.
 * @typedef {object} SwipeListener
 * @property {(places: number[]) => void} onTrace The keys that letting go would enter.
 * @property {(places: number[]) => void} onEnter
 */

/** In keys: how far a tap may slip, and how far off the grid a swipe is called off. */
const SLIP = 0.6;
const OFF_GRID = 1.5;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} value @param {number} count */
const within = (value, count) => Math.min(Math.max(value, 0), count - 1);

/** The numbers from one to the other, lowest first. @param {number} from @param {number} to */
const between = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);

/**
 * @param {HTMLElement} grid Its children are the keys, all of one size. While it is animated, as
 *   when it fades in, it takes no pointer.
 * @param {number} columns
 * @param {SwipeListener} listener
 */
export function listenToSwipes(grid, columns, { onTrace, onEnter }) {
  const keys = [...grid.querySelectorAll("button")];
  const rows = keys.length / columns;
  /** Where each pointer went down. @type {Map<number, {x: number, y: number}>} */
  const starts = new Map();
  let wasPointed = false;
  /** Where Shift and the arrows began. @type {number | null} */
  let anchor = null;

  /** @param {number} place */
  const cell = (place) => ({ x: place % columns, y: Math.floor(place / columns) });

  /** In keys, from the grid's corner. @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return { x: ((clientX - left) / width) * columns, y: ((clientY - top) / height) * rows };
  }

  /**
   * Only the two ends count, since a thumb draws an arc.
   * @param {{x: number, y: number}} from
   * @param {{x: number, y: number}} to
   */
  function line(from, to) {
    const [x, endX] = [from, to].map((point) => within(Math.floor(point.x), columns));
    const [y, endY] = [from, to].map((point) => within(Math.floor(point.y), rows));
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    if (to.y < -OFF_GRID || to.y > rows + OFF_GRID) return [];
    if (Math.max(across, down) < SLIP) return [y * columns + x];
    if (across > down) return between(x, endX).map((column) => y * columns + column);
    return between(y, endY).map((row) => row * columns + x);
  }

  /** @param {number[]} places */
  function finish(places) {
    anchor = null;
    onTrace([]);
    if (places.length) onEnter(places);
  }

  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || grid.getAnimations().length) return;
    const start = pointOf(event);
    starts.set(event.pointerId, start);
    grid.setPointerCapture(event.pointerId);
    onTrace(line(start, start));
  });
  grid.addEventListener("pointermove", (event) => {
    const start = starts.get(event.pointerId);
    if (start) onTrace(line(start, pointOf(event)));
  });
  grid.addEventListener("pointerup", (event) => {
    const start = starts.get(event.pointerId);
    starts.delete(event.pointerId);
    wasPointed = true;
    if (start) finish(line(start, pointOf(event)));
  });
  grid.addEventListener("pointercancel", (event) => {
    starts.delete(event.pointerId);
    finish([]);
  });
  // Else Safari takes a swipe that begins at the edge of the screen for its Back gesture.
  grid.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  for (const [place, key] of keys.entries()) {
    // One stop for the Tab key; the arrows go on from there.
    key.tabIndex = place === 0 ? 0 : -1;
    key.addEventListener("focus", () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    });
    // A click with no pointer before it comes from the keyboard or a screen reader.
    key.addEventListener("click", ({ detail }) => {
      if (!wasPointed || detail === 0) finish(line(cell(anchor ?? place), cell(place)));
      wasPointed = false;
    });
    key.addEventListener("keydown", (event) => {
      if (event.key === "Escape" || event.key === "Tab") finish([]);
      if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [{ x, y }, [right, down]] = [cell(place), ARROWS[event.key]];
      const next = within(y + down, rows) * columns + within(x + right, columns);
      anchor = event.shiftKey ? (anchor ?? place) : null;
      keys[next].focus();
      onTrace(anchor === null ? [] : line(cell(anchor), cell(next)));
    });
  }
}
