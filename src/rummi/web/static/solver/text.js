/** A position as text: typed, pasted, or from the address. */

import { parseTable, parseTiles } from "../board/model/faces.js";
import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { fill, h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @import {Question, Written} from "./question.js" */

/** Has the server read tiles in any of the forms that people type. @param {Written} text @returns {Promise<Question>} */
export async function readText(text) {
  const { table, rack, keep, must_play, arranged } = await host.solver.readText(text);
  if (arranged) notify(t("The table’s loose tiles were arranged into sets."));
  return {
    ...text,
    table: parseTable(table),
    rack: parseTiles(rack),
    keep: parseTiles(keep),
    must_play,
  };
}

/**
 * @param {Written} text
 * @param {(question: Question) => void} onRead
 * @param {string} [reason] why the text could not be read before
 */
export function openText(text, onRead, reason = "") {
  const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const table = h("textarea", { ...plain, rows: 4, placeholder: "r3 r4 r5, k7 b7 J" }, text.table);
  const rack = h("textarea", { ...plain, rows: 2, placeholder: "r2 b5 k5" }, text.rack);
  const problem = h("p", { class: "notice error", role: "alert" }, reason);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    dialog.inert = true;
    try {
      onRead(await readText({ ...text, table: table.value, rack: rack.value }));
      dialog.close();
    } catch (error) {
      fill(problem, reasonOf(error));
    } finally {
      dialog.inert = false;
    }
  };
  const help = t(
    "k is black, b blue, o orange, r red and J a joker. Commas part sets. r3-5 is a run and kbo7 a group.",
  );
  const form = h(
    "form",
    { class: "stack solver-text", onsubmit },
    h("label", { class: "field" }, t("Table"), table),
    h("label", { class: "field" }, t("Your rack"), rack),
    h("small", {}, help),
    problem,
    h("button", { class: "button primary large" }, t("Use these tiles")),
  );
  const dialog = openDialog(t("Type or paste"), form);
}
