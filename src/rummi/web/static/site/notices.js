/** Short messages: spoken by screen readers, and shown for a moment. */

import { byId, h } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 8;
const LINGER_MS = 500;

/** @type {WeakMap<Element, number>} How many wait behind a notice. */
const waits = new WeakMap();

/** @type {number | undefined} */
let timer;

/**
 * An open modal dialog hides everything outside it from screen readers, so it gets its own voice.
 * @param {string} text
 */
export function announce(text) {
  const voices = document.querySelectorAll("dialog[open] [data-voice]");
  const voice = voices[voices.length - 1] ?? byId("announcer");
  voice.append(h("p", {}, text));
  if (voice.children.length > KEPT_ANNOUNCEMENTS) voice.firstElementChild?.remove();
}

/**
 * Shows and announces a notice, in place of the one before.
 * @param {string} text
 * @param {"info" | "error"} [tone]
 */
export function notify(text, tone = "info") {
  dismissNotice();
  // compat: as a popover it lies above any open dialog, and otherwise it goes inside the dialog.
  const toast = h(
    "p",
    { id: "toast", class: `toast ${tone}`, popover: "manual", "aria-hidden": true },
    text,
  );
  const dialog =
    "showPopover" in toast ? null : [...document.querySelectorAll("dialog[open]")].at(-1);
  (dialog ?? document.body).appendChild(toast).showPopover?.();
  announce(text);
  timer = setTimeout(dismissNotice, 2500 + 55 * text.length);
}

/**
 * Shows a notice until `waiting` ends, unless another takes its place.
 * @param {string} text
 * @param {Promise<unknown>} waiting
 */
export async function notifyWhile(text, waiting) {
  if (document.getElementById("toast")?.textContent !== text) notify(text);
  const toast = byId("toast");
  clearTimeout(timer);
  waits.set(toast, (waits.get(toast) ?? 0) + 1);
  await waiting;
  waits.set(toast, (waits.get(toast) ?? 0) - 1);
  // It lingers, so that it does not flicker if the next try must wait as well.
  if (toast.isConnected && !waits.get(toast)) timer = setTimeout(dismissNotice, LINGER_MS);
}

/** Takes back the notice on show, and all that a screen reader could still go back to. */
export function clearNotices() {
  dismissNotice();
  for (const voice of document.querySelectorAll("#announcer, [data-voice]"))
    voice.replaceChildren();
}

// A notice must never stand between a player and the tiles under it.
addEventListener("pointerdown", dismissNotice, { capture: true, passive: true });

function dismissNotice() {
  clearTimeout(timer);
  document.getElementById("toast")?.remove();
}
