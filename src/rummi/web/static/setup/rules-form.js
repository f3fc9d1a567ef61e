/** A form for any game's rules, made from the switches' own descriptions. */

import { fill, h } from "../site/dom.js";
import { dropdown, fieldRow } from "../site/fields.js";
import { t, tn } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { switchControl } from "./switch-controls.js";

/** @import {Rules} from "../host/answers.js" */
/** @typedef {import("../host/wire.js").forms.RulesForm} RulesForm */
/** @typedef {import("../host/wire.js").forms.Switch} Switch */

const OWN = "own";

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * The preset that the rules name, else the one from which they differ least.
 * @param {RulesForm} form
 * @param {Rules} rules
 */
function presetOf({ presets }, rules) {
  /** @param {RulesForm["presets"][number]} preset */
  const distance = ({ values }) =>
    Object.keys(rules).filter((key) => !same(rules[key], values[key])).length;
  const nearest = presets.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  return presets.find(({ name }) => name === rules.preset) ?? nearest;
}

/**
 * @param {RulesForm} form
 * @param {Rules} chosen
 * @param {(rules: Rules) => void} onChange
 */
export function rulesForm(form, chosen, onChange) {
  const ownKey = `own-rules.${form.game}`;
  let preset = presetOf(form, chosen);
  let values = { ...preset.values, ...chosen };

  /** @param {Switch} each */
  const hasEffect = ({ needs }) => !needs || values[needs[0]] === needs[1];
  const changed = () =>
    form.switches.filter(
      (each) => hasEffect(each) && !same(values[each.key], preset.values[each.key]),
    );
  const houseRules = () => changed().filter(({ group }) => group !== "match");
  const rules = () => ({
    preset: preset.name,
    ...Object.fromEntries(changed().map(({ key }) => [key, values[key]])),
  });

  const presets = dropdown([], "", pickPreset);
  const status = h("div", { class: "row rules-status" });
  const [match, play, rare] = [h("div"), h("div"), h("div")];
  const groups = { match, play, rare };
  /** @type {Map<Switch, HTMLElement>} */
  const rows = new Map();

  /** @param {string} name */
  function pickPreset(name) {
    const picked = name === OWN ? load(ownKey) : { preset: name };
    const next = presetOf(form, picked);
    // The clock and the length of the match stay as set, unless the preset is about them.
    const kept = changed()
      .filter(({ key, group }) => group === "match" && same(next.values[key], standard[key]))
      .map(({ key }) => [key, values[key]]);
    preset = next;
    values = { ...next.values, ...picked, ...Object.fromEntries(kept) };
    drawRows();
    onChange(rules());
  }

  /**
   * @param {Switch} each
   * @param {unknown} value
   */
  function setSwitch(each, value) {
    values[each.key] = value;
    const own = houseRules().map(({ key }) => [key, values[key]]);
    if (each.group !== "match" && own.length) {
      save(ownKey, { preset: preset.name, ...Object.fromEntries(own) });
    }
    markChanges();
    onChange(rules());
  }

  function drawRows() {
    for (const group of Object.values(groups)) group.replaceChildren();
    for (const each of form.switches) {
      const control = switchControl(form.game, each, values[each.key], (value) =>
        setSwitch(each, value),
      );
      rows.set(each, groups[each.group].appendChild(fieldRow(each.label, control, each.help)));
    }
    markChanges();
  }

  function markChanges() {
    const own = houseRules();
    for (const [each, row] of rows) {
      row.hidden = !hasEffect(each);
      // A hidden field that is invalid would stop its form without a word.
      for (const input of row.querySelectorAll("input")) input.disabled = !hasEffect(each);
      row.classList.toggle("changed", own.includes(each));
    }
    const options = form.presets.map(({ name, title }) => new Option(title, name));
    fill(presets, options, load(ownKey) && new Option(t("My own rules"), OWN));
    presets.value = preset.name;
    const undo = () => {
      pickPreset(preset.name);
      presets.focus();
    };
    status.hidden = own.length === 0;
    fill(
      status,
      h("span", { class: "badge gold" }, tn("{n} rule changed", "{n} rules changed", own.length)),
      h(
        "button",
        { type: "button", class: "button quiet", onclick: undo },
        t("Back to the preset"),
      ),
    );
  }

  /** @type {(title: string, group: HTMLElement) => HTMLElement | false} */
  const fold = (title, group) =>
    group.hasChildNodes() && h("details", { class: "fold" }, h("summary", {}, title), group);

  const standard = form.presets[0].values;
  drawRows();
  const element = h(
    "div",
    { class: "rules-form" },
    fieldRow(t("Rules"), presets, t("A preset to start from. You can change any rule below.")),
    status,
    match,
    play,
    fold(t("Rarely changed rules"), rare),
  );
  // A folded field cannot show why it is invalid.
  element.addEventListener("invalid", (event) => unfold(event.target), true);
  return element;
}

/** @param {EventTarget | null} field */
function unfold(field) {
  const fold = field instanceof Element && field.closest("details");
  if (!fold) return;
  fold.open = true;
  unfold(fold.parentElement);
}
