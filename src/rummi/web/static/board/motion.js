/** Moves tiles from where they were seen to where they now are. */

const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";
const QUICK_MS = 200;
const SLOW_MS = 520;
/** All the tiles of one move set off within this time. */
const STAGGER_MS = 420;

/**
 * @typedef {object} Flight
 * @property {HTMLElement} element
 * @property {DOMRect} from
 * @property {boolean} [arrives] it was not on the board before
 */

const still = () => document.documentElement.dataset.motion === "reduced";

/** @param {DOMRect} from @param {DOMRect} to @param {number} scale */
function offset(from, to, scale) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** @param {Flight[]} flights @param {boolean} slow for someone else's move, which the eye must follow */
export function fly(flights, slow) {
  if (still()) return;
  for (const { element } of flights)
    for (const running of element.getAnimations()) running.cancel();
  // Measuring everything before animating anything costs one layout.
  const ends = flights.map(({ element }) => element.getBoundingClientRect());
  const arrivals = flights.filter((flight) => flight.arrives);
  const pause = Math.min(90, STAGGER_MS / arrivals.length);
  flights.forEach((flight, index) => {
    const { element, from, arrives } = flight;
    const to = ends[index];
    if (!to.width) return;
    const start = arrives
      ? { transform: offset(from, to, 0.7), opacity: 0 }
      : { transform: offset(from, to, from.width / to.width) };
    const frames = [start, { opacity: 1, offset: 0.15 }, { transform: "none" }];
    const animation = element.animate(frames, {
      duration: slow ? SLOW_MS : QUICK_MS,
      delay: arrives ? arrivals.indexOf(flight) * pause : 0,
      easing: slow ? "cubic-bezier(0.4, 0.1, 0.2, 1)" : EASE,
      fill: "backwards",
    });
    element.classList.add("flying");
    animation.onfinish = () => element.classList.remove("flying");
  });
}

/**
 * Shows a tile that is not on the board passing from one place to another.
 * @param {HTMLElement} tile @param {HTMLElement} layer @param {DOMRect} from @param {DOMRect} to
 * @param {number} [delay]
 */
export function pass(tile, layer, from, to, delay = 0) {
  if (still()) return;
  tile.classList.add("passing");
  layer.append(tile);
  const here = tile.getBoundingClientRect();
  const frames = [
    { transform: offset(from, here, Math.min(1, from.width / here.width)), opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { transform: offset(to, here, 0.6), opacity: 0 },
  ];
  const timing = { duration: SLOW_MS, delay, easing: "ease-in-out" };
  tile.animate(frames, timing).onfinish = () => tile.remove();
}

/** @param {HTMLElement} element */
export function shake(element) {
  if (still()) return;
  const frames = [0, -4, 4, -3, 3, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  element.animate(frames, { duration: 360 });
}
