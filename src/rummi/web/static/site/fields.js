/** Labelled form controls, one to a row. */

import { h, iconButton } from "./dom.js";
import { t, tc } from "./i18n.js";

/** @typedef {{value: string, label: string}} Option */

let made = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function fieldRow(label, control, help) {
  const id = `field-${++made}`;
  const grouped = control.getAttribute("role") === "radiogroup";
  const input = grouped ? control : (control.querySelector("input") ?? control);
  input.id = id;
  if (grouped) input.setAttribute("aria-label", label);
  if (help) input.setAttribute("aria-describedby", `${id}-help`);
  const wide = control.matches("select, .file-control, .segmented, .duration");
  return h(
    "div",
    { class: wide ? "field-row wide-control" : "field-row" },
    grouped ? h("span", { class: "label" }, label) : h("label", { for: id }, label),
    control,
    help && h("small", { id: `${id}-help` }, help),
  );
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(checked, onChange) {
  return h("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked,
    onchange: ({ currentTarget }) => onChange(currentTarget.checked),
  });
}

/**
 * A few short options, side by side.
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function segmented(options, chosen, onChange) {
  const name = `choice-${++made}`;
  const radios = options.map(({ value, label }) => {
    const attributes = { type: "radio", name, value, checked: value === chosen };
    const radio = h("input", { ...attributes, onchange: () => onChange(value) });
    return h("label", {}, radio, h("span", {}, label));
  });
  return h("div", { class: "segmented", role: "radiogroup" }, radios);
}

/**
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function dropdown(options, chosen, onChange) {
  const select = h(
    "select",
    {},
    options.map(({ value, label }) => h("option", { value, selected: value === chosen }, label)),
  );
  select.addEventListener("change", () => onChange(select.value));
  return select;
}

/**
 * A whole number between buttons for one fewer and one more.
 * @param {number} value
 * @param {{min: number, max: number}} range
 * @param {(value: number) => void} onChange
 */
export function stepper(value, { min, max }, onChange) {
  const input = h("input", { type: "number", inputmode: "numeric", value, min, max });
  /** @param {number} step */
  const move = (step) => {
    const wanted = Math.round(input.valueAsNumber) + step;
    input.valueAsNumber = Number.isNaN(wanted) ? min : Math.min(max, Math.max(min, wanted));
    onChange(input.valueAsNumber);
  };
  input.addEventListener("change", () => move(0));
  return h(
    "div",
    { class: "stepper" },
    iconButton("minus", t("Fewer"), { tabindex: -1, onclick: () => move(-1) }),
    input,
    iconButton("plus", tc("a higher number", "More"), { tabindex: -1, onclick: () => move(1) }),
  );
}
