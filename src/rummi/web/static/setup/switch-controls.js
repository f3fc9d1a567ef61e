/** The control for each kind of rule. */

import { api, reasonOf } from "../host/http.js";
import { h } from "../site/dom.js";
import { dropdown, toggle } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @typedef {import("./rules-form.js").Switch} Switch */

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
  if (rule.kind === "data") return fileControl(`/api/rules/${game}/${rule.key}`, onChange);
  return numberControl(rule, value, onChange);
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
 * @param {string} route
 * @param {(value: unknown) => void} onChange
 */
function fileControl(route, onChange) {
  const input = h("input", { type: "file", accept: ".toml,.txt" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { value, description } = await api(route, file);
      onChange(value);
      notify(description);
    } catch (error) {
      input.value = "";
      notify(reasonOf(error), "error");
    }
  });
  const sample = h("a", { href: route, download: true }, t("Download a file to start from"));
  return h("div", { class: "file-control" }, input, sample);
}
