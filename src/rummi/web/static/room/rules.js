/** The rules in force, and the host's way to change them before the deal. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/host.js";
import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { fieldRow, toggle } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * @param {outgoing.RuleInfo[]} rules
 * @param {boolean} explained
 */
export function ruleList(rules, explained) {
  const rows = rules.map(({ label, value, help }) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", {}, value),
      explained && h("dd", { class: "help" }, help),
    ),
  );
  return h("dl", { class: "rule-list" }, rows);
}

/** @param {State} state @param {Controller} controller */
function hintSwitch({ room, you, page }, controller) {
  if (!page.game.has_hints) return null;
  if (!you.host) return h("p", {}, room.hints ? t("Hints are allowed.") : t("Hints are off."));
  const allowed = toggle(room.hints, (hints) => controller.ask({ type: "configure", hints }));
  return fieldRow(t("Allow hints"), allowed);
}

/** @param {State} state @param {Controller} controller */
export function rulesInForce(state, controller) {
  const { room, page } = state;
  const changed = room.summary.filter(({ is_default }) => !is_default);
  const standard = room.summary.filter(({ is_default }) => is_default);
  return [
    h(
      "ol",
      { class: "how-to-play" },
      page.game.how_to_play.map((line) => h("li", {}, line)),
    ),
    hintSwitch(state, controller),
    changed.length > 0 && h("h3", {}, t("Different at this table")),
    changed.length > 0 && ruleList(changed, true),
    h("h3", {}, t("As in the standard rules")),
    ruleList(standard, true),
  ];
}

/** @param {Controller} controller */
export async function editRules(controller) {
  const { game, rules: current } = controller.state.room;
  const description = await host.rules
    .form(game)
    .catch((error) => notify(reasonOf(error), "error"));
  if (!description) return;
  // Only a host in the lobby needs the form, so nobody else loads it.
  const { rulesForm } = await import("../setup/rules-form.js");
  let rules = current;
  const form = h(
    "form",
    { class: "stack" },
    rulesForm(description, current, (changed) => {
      rules = changed;
    }),
    h(
      "div",
      { class: "dialog-footer actions" },
      h("button", { class: "button primary" }, t("Save")),
    ),
  );
  const dialog = openDialog(t("Change the rules"), form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await controller.ask({ type: "configure", rules })) dialog.close();
  });
}
