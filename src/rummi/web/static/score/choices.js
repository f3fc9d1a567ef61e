/** The controls of a round's form that are no numbers. */

import { h } from "../site/dom.js";
import { dropdown } from "../site/fields.js";

/** @import {Draft} from "./round-draft.js" */

/**
 * @param {Draft} draft @param {number} seat @param {"opening" | "okeys" | "penalties"} key
 * @param {string} label @param {Record<string, string>} options labels by value @param {() => void} changed
 */
export function seatChoice({ entries }, seat, key, label, options, changed) {
  const listed = Object.entries(options).map(([value, text]) => ({ value, label: text }));
  const select = dropdown(listed, String(entries[seat][key]), (value) => {
    Object.assign(entries[seat], { [key]: key === "opening" ? value : Number(value) });
    changed();
  });
  select.setAttribute("aria-label", label);
  select.dataset.key = `${key}-${seat}`;
  return select;
}

/** @param {Draft} draft @param {"okey_discard" | "pairs" | "at_once"} key @param {string} label @param {() => void} changed */
export function tick({ how }, key, label, changed) {
  const onchange = () => {
    how[key] = !how[key];
    changed();
  };
  const box = h("input", { type: "checkbox", checked: how[key], "data-key": key, onchange });
  return h("label", { class: "round-tick" }, box, label);
}
