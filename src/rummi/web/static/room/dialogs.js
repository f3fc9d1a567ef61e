/** Buttons and dialogs that stay true while the table changes under them. */

import { openDialog } from "../site/dialogs.js";
import { h, refill } from "../site/dom.js";

/** @import {Child} from "../site/dom.js" */
/** @import {State} from "./state.js" */

/** @type {WeakMap<HTMLElement, string>} The markup that each element was last given. */
const drawn = new WeakMap();

/**
 * A button that keeps the focus when it is drawn anew.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look]
 * @param {string} [subject] Tells apart buttons with the same label.
 */
export function action(label, onclick, look = "", subject = "") {
  const attributes = { type: "button", class: `button ${look}`, "data-key": label + subject };
  return h("button", { ...attributes, onclick }, label);
}

/**
 * Draws an element anew only where it would look different, so that a press, a selection or an
 * open fold survives the updates that do not concern it. Listeners must depend on nothing unseen.
 * @param {HTMLElement} element
 * @param {(Child | Child[])[]} content
 */
export function redraw(element, ...content) {
  const fresh = h("div", {}, ...content);
  if (drawn.get(element) === fresh.innerHTML) return;
  drawn.set(element, fresh.innerHTML);
  const unfolded = element.querySelector("details[open]") !== null;
  if (unfolded) fresh.querySelector("details")?.setAttribute("open", "");
  refill(element, [...fresh.childNodes]);
}

/**
 * @param {import("./client.js").Client} client
 * @param {string} title
 * @param {(state: State, close: () => void) => Child[]} draw
 */
export function openLiveDialog(client, title, draw) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(title, body);
  const stop = client.watch(["room", "you", "presence", "scores"], (state) =>
    redraw(
      body,
      draw(state, () => dialog.close()),
    ),
  );
  dialog.addEventListener("close", stop);
  return dialog;
}
