/** The control for each kind of rule. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { h } from "../site/dom.js";
import { durationText, UNITS, unitName } from "../site/durations.js";
import { dropdown, toggle } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @typedef {import("../host/wire.js").forms.Switch} Switch */

const AUTO = "auto";

/**
 * @param {string} game
 * @param {Switch} rule
 * @param {any} value
 * @param {(value: unknown) => void} onChange
 * @returns {HTMLElement}
 */
export function switchControl(game, rule, value, onChange) {
  if (rule.kind === "flag") return toggle(value, onChange);
  if (rule.kind === "choice") return dropdown(rule.choices, value, onChange);
  if (rule.kind === "data") return fileControl(game, rule.key, onChange);
  return (rule.in_seconds ? durationControl : numberControl)(rule, value, onChange);
}

/**
 * A number and its unit, for a rule that is kept in seconds.
 * @param {Switch} rule
 * @param {number} seconds
 * @param {(value: unknown) => void} onChange
 */
function durationControl({ least, most }, seconds, onChange) {
  const [, size] = UNITS.find(([, each]) => seconds > 0 && seconds % each === 0) ?? UNITS[3];
  const value = seconds / size;
  const attributes = { type: "number", inputmode: "decimal", step: "any", required: true };
  const input = h("input", { ...attributes, value, oninput: read });
  const units = UNITS.map(([unit, each]) => ({ value: String(each), label: unitName(unit) }));
  const unit = dropdown(units.reverse(), String(size), read);
  unit.setAttribute("aria-label", t("Unit"));

  function read() {
    const chosen = Math.round(input.valueAsNumber * Number(unit.value));
    const fits = chosen >= least && chosen <= most;
    const range = { least: durationText(least), most: durationText(most) };
    input.setCustomValidity(fits ? "" : t("At least {least}, at most {most}.", range));
    if (fits) onChange(chosen);
  }
  return h("div", { class: "duration" }, input, unit);
}

/**
 * @param {Switch} rule
 * @param {number | string} value
 * @param {(value: unknown) => void} onChange
 */
function numberControl({ least, most, allows_auto }, value, onChange) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: least,
    max: most,
    required: !allows_auto,
    placeholder: allows_auto && t("Auto"),
    value: value === AUTO ? null : value,
  });
  input.addEventListener("input", () => {
    if (input.validity.valid) onChange(input.value === "" ? AUTO : input.valueAsNumber);
  });
  return input;
}

/**
 * A rule that is a whole table, which the server reads from a TOML file.
 * @param {string} game
 * @param {string} key
 * @param {(value: unknown) => void} onChange
 */
function fileControl(game, key, onChange) {
  const input = h("input", { type: "file", accept: ".toml,.txt" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { value, description } = await host.rules.readFile(game, key, file);
      onChange(value);
      notify(description);
    } catch (error) {
      input.value = "";
      notify(reasonOf(error), "error");
    }
  });
  const sample = h("a", host.rules.sampleFile(game, key), t("Download a file to start from"));
  return h("div", { class: "file-control" }, input, sample);
}
