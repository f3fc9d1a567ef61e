/** Reads a sheet from a file or from pasted text, and shows what was understood before keeping it. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/host.js";
import { openDialog } from "../site/dialogs.js";
import { fill, h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { roundsTable } from "./rounds.js";
import { openNewSheet } from "./sheet.js";

/** @import {Sheet} from "../host/answers.js" */

/** @param {Sheet["rules"]} rules */
export function openImport(rules) {
  const result = h("div", { class: "stack" });
  const problem = h("p", { class: "notice error", role: "alert" });
  const file = h("input", { type: "file", hidden: true, accept: ".csv,.tsv,.txt,.md,text/*" });
  const text = h("textarea", { rows: 4, class: "notation", spellcheck: "false" });
  text.placeholder = "Ann, Bo, Cy\n0, 35, 13\n−6, −11, +17";

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    fill(problem);
    await work().catch((error) => fill(problem, reasonOf(error)).scrollIntoView());
  }

  /** @param {Blob} content */
  async function preview(content) {
    fill(result);
    const read = await host.sheets.readFile(content, rules);
    const keep = h(
      "button",
      { type: "button", class: "button primary large" },
      t("Keep this sheet"),
    );
    keep.addEventListener("click", () => attempt(() => openNewSheet(read.sheet)));
    const notices = read.notices.map((notice) => h("p", { class: "notice" }, notice));
    fill(result, notices, roundsTable(read), keep);
    keep.focus();
  }

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await attempt(() => preview(chosen));
    file.value = ""; // So that the same file, once mended, can be chosen again.
  });
  text.addEventListener("input", () => fill(result));

  const choose = { type: "button", class: "button", onclick: () => file.click() };
  const paste = { ...choose, onclick: () => attempt(() => preview(new Blob([text.value]))) };
  openDialog(
    t("Import a sheet"),
    h(
      "p",
      { class: "muted" },
      t(
        "A column for each player and a row for each round, with signed scores or with leftover sums and the winner at 0. The rules chosen on this page apply.",
      ),
    ),
    h("button", choose, icon("upload"), t("Choose a CSV file")),
    file,
    h("label", { class: "field" }, t("Or paste it here"), text),
    h("button", paste, t("Read the text")),
    problem,
    result,
  );
}
