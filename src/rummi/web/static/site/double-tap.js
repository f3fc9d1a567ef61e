/**
 * No press by accident: a control that has just appeared, or changed its meaning, where the finger
 * last pressed waits a moment. A control's meaning is its label and its `data-meaning`, which a
 * page sets where the same label comes to do something else, such as confirming a warning.
 */

export const WAIT_MS = 600;
/** How long after a tap its answer may still arrive under the finger. */
const WATCH_MS = 4000;
/** Where people play fast on purpose. */
const QUICK = ".tile, .palette-key, .board-felt";

/** The last press, until what has come in its place has waited. @type {{x: number, y: number, meaning: string | null, at: number} | null} */
let last = null;
/** @type {{control: Element, wait: Animation} | null} */
let newcomer = null;
let byMouse = false;
let tooSoon = false;

/** @param {EventTarget | null} target */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  // A keypad waits as a whole when it appears, and its keys are quick from then on.
  return target.closest(".keypad") ?? (target.closest(QUICK) ? null : target.closest("button, a"));
}

/** The same for a control that was only drawn afresh, or that counts something. @param {Element | null} control */
function meaningOf(control) {
  if (!control) return null;
  const label = control.getAttribute("aria-label") ?? control.textContent ?? "";
  return `${control.getAttribute("data-meaning")} ${label.replace(/\d+/g, "")}`;
}

/** The control that has taken the place of the last press, or null. */
function replacement() {
  const control = last && controlAt(document.elementFromPoint(last.x, last.y));
  return meaningOf(control) === last?.meaning ? null : control;
}

function noticeReplacement() {
  if (last && performance.now() - last.at > WATCH_MS) last = null;
  if (newcomer && newcomer.wait.playState !== "running") last = newcomer = null;
  const control = replacement();
  if (!last || !control) return;
  // An animation, since a redraw would wipe an attribute. The control does not even look pressed.
  newcomer = { control, wait: control.animate({ pointerEvents: ["none", "none"] }, WAIT_MS) };
  // A closing dialog may bare one control before the answer brings another.
  last.meaning = meaningOf(control);
}

/** @param {typeof last} tap */
function watch(tap) {
  if (last !== tap || byMouse) return;
  noticeReplacement();
  requestAnimationFrame(() => watch(tap));
}

/** @param {PointerEvent} event */
function hitsNewcomer({ target, clientX: x, clientY: y }) {
  if (newcomer?.wait.playState !== "running") return false;
  const { left, right, top, bottom } = newcomer.control.getBoundingClientRect();
  const inside = x >= left && x <= right && y >= top && y <= bottom;
  return inside || meaningOf(controlAt(target)) === meaningOf(newcomer.control);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  byMouse = event.pointerType === "mouse";
  if (byMouse) return;
  noticeReplacement();
  tooSoon = hitsNewcomer(event);
  last = null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  if (detail === 0) return; // The keyboard, or a script.
  // A mouse counts its clicks at the speed that its owner has set. An iPhone never counts.
  if (byMouse ? detail > 1 && replacement() : tooSoon) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const tap = { x, y, meaning: meaningOf(controlAt(target)), at: performance.now() };
  last = tap;
  newcomer = null; // A press elsewhere shows that the finger has moved on.
  requestAnimationFrame(() => watch(tap));
}

addEventListener("pointerdown", onPointerDown, { capture: true, passive: true });
addEventListener("click", onClick, { capture: true });
