/** A room's rules in a few words, for whoever is about to play under them. */

import { durationText } from "../site/durations.js";
import { t } from "../site/i18n.js";

/** @import {Rules} from "../host/answers.js" */
/** @import {forms} from "../host/wire.js" */

/** The rules that `clockWords` tells. */
export const CLOCK_RULES = ["clock", "turn_seconds", "bank_seconds", "delay_seconds"];

/** Such as "2 minutes a turn". @param {Rules} rules Every switch. */
export function clockWords(rules) {
  const time = (/** @type {string} */ key) => durationText(Number(rules[key]));
  if (rules.clock === "none") return t("No clock");
  if (rules.clock === "turn") return t("{time} a turn", { time: time("turn_seconds") });
  const times = { time: time("bank_seconds"), free: time("delay_seconds") };
  return rules.delay_seconds
    ? t("{time} a round, plus {free} a turn", times)
    : t("{time} a round", times);
}

/**
 * The clock, the preset unless it is the standard one, and each change to it.
 * @param {forms.RulesForm} form
 * @param {Rules} chosen A preset's name and the changes, as the rules form gives them.
 */
export function chosenWords({ presets, switches }, chosen) {
  const preset = presets.find(({ name }) => name === chosen.preset) ?? presets[0];
  const changes = switches
    .filter(({ key }) => key in chosen && !CLOCK_RULES.includes(key))
    .map((rule) => `${rule.label}: ${valueWords(rule, chosen[rule.key])}`);
  const titles = preset === presets[0] ? [] : [preset.title];
  return [clockWords({ ...preset.values, ...chosen }), ...titles, ...changes];
}

/** @param {forms.Switch} rule @param {unknown} value */
function valueWords({ kind, choices }, value) {
  if (kind === "flag") return value ? t("Yes") : t("No");
  if (kind === "data") return t("From your file");
  if (value === "auto") return t("By head count");
  return choices.find((choice) => choice.value === value)?.label ?? String(value);
}
