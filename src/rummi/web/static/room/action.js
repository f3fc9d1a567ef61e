/** The room's buttons. */

import { h } from "../site/dom.js";

/**
 * A button keyed by its label, so that a patch never turns it into another under a finger.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look]
 */
export function action(label, onclick, look = "") {
  const attributes = { type: "button", class: `button ${look}`, "data-key": label };
  return h("button", { ...attributes, onclick }, label);
}
