/** The rules in force, and the host's way to change them before the deal. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { CLOCK_RULES, clockWords } from "../setup/rule-words.js";
import { openDialog } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";
import { fieldRow, toggle } from "../site/fields.js";
import { t, tn } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { action } from "./action.js";
import { commitmentNote } from "./fair-deal.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {outgoing.RuleInfo[]} rules */
function ruleList(rules) {
  const rows = rules.map(({ label, value, help }) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value), h("dd", { class: "help" }, help)),
  );
  return h("dl", { class: "rule-list" }, rows);
}

/** @param {outgoing.RoomInfo} room */
function lengthWords({ rules, summary }) {
  if (rules.match_end === "round-each") return t("One round per player");
  if (rules.match_end === "rounds") return tn("{n} round", "{n} rounds", Number(rules.rounds));
  const end = summary.find(({ key }) => key === "match_end");
  return `${end?.label}: ${end?.value}`;
}

/** The clock, the length of the match and the house rules. @param {State} state @param {Controller} controller */
export function rulesAtAGlance({ room, you }, controller) {
  const told = [...CLOCK_RULES, "match_end", "rounds"];
  const house = room.summary.filter(({ key, is_default }) => !is_default && !told.includes(key));
  /** @type {(picture: string, ...words: import("../site/dom.js").Child[]) => HTMLElement} */
  const fact = (picture, ...words) => h("li", {}, icon(picture), h("span", {}, words));
  return h(
    "div",
    { id: "lobby-rules" },
    h(
      "ul",
      { class: "plain-list facts", "aria-label": t("Rules") },
      fact("clock", clockWords(room.rules)),
      fact("trophy", lengthWords(room)),
      room.hints && fact("bulb", t("With hints")),
      house.map(({ label, value }) => fact("pencil", `${label}: `, h("b", {}, value))),
      house.length === 0 && fact("book", t("Standard rules")),
    ),
    action(t("Read the rules"), () => controller.open("rules"), "quiet"),
    you.host && action(t("Change the rules"), () => editRules(controller), "quiet"),
  );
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
    h("p", { class: "muted" }, page.game.blurb),
    h(
      "ol",
      { class: "how-to-play" },
      page.game.how_to_play.map((line) => h("li", {}, line)),
    ),
    hintSwitch(state, controller),
    changed.length > 0 && h("h3", {}, t("Different at this table")),
    changed.length > 0 && ruleList(changed),
    h("h3", {}, t("As in the standard rules")),
    ruleList(standard),
    room.status === "lobby" && h("h3", {}, t("A fair deal")),
    room.status === "lobby" && commitmentNote(room),
  ];
}

/** @param {Controller} controller */
async function editRules(controller) {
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
