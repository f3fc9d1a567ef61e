/** The rules in force, and the host's way to change them before the deal. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/host.js";
import { openDialog } from "../site/dialogs.js";
import { h, pageData } from "../site/dom.js";
import { fieldRow, toggle } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { openLiveDialog } from "./widgets.js";

/** @import {Client} from "./client.js" */
/** @import {RuleInForce} from "./state.js" */

/**
 * @param {RuleInForce[]} rules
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

/** @param {Client} client */
function hintSwitch(client) {
  const { room, you } = client.state;
  if (!pageData("room").game.has_hints) return null;
  if (!you.host) return h("p", {}, room.hints ? t("Hints are allowed.") : t("Hints are off."));
  const allowed = toggle(room.hints, (hints) => client.ask({ type: "configure", hints }));
  allowed.dataset.key = "hints";
  return fieldRow(t("Allow hints"), allowed);
}

/** @param {Client} client */
export function openRules(client) {
  /** @type {import("../host/answers.js").Game} */
  const { title, how_to_play } = pageData("room").game;
  openLiveDialog(client, t("Rules: {game}", { game: title }), ({ room }) => {
    const changed = room.summary.filter(({ is_default }) => !is_default);
    const standard = room.summary.filter(({ is_default }) => is_default);
    return [
      h(
        "ol",
        { class: "how-to-play" },
        how_to_play.map((line) => h("li", {}, line)),
      ),
      hintSwitch(client),
      changed.length > 0 && h("h3", {}, t("Different at this table")),
      changed.length > 0 && ruleList(changed, true),
      h("h3", {}, t("As in the standard rules")),
      ruleList(standard, true),
    ];
  });
}

/** @param {Client} client */
export async function editRules(client) {
  const { game, rules: current } = client.state.room;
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
    if (await client.ask({ type: "configure", rules })) dialog.close();
  });
}
