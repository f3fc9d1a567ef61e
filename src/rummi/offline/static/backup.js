/** The dialog that exports everything to one file, and imports such a file. */

import { reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { fill, h, icon } from "../site/dom.js";
import { t, tn } from "../site/i18n.js";
import { saveFile } from "./downloads.js";
import { call } from "./engine.js";
import { joinPageData, pageDataToExport } from "./page-data.js";
import { askToPersist } from "./persistence.js";

/** @typedef {Record<"added" | "updated" | "copied" | "known", number>} Counts */
/** @typedef {Counts & {left_out: {key: string, reason: string}[]}} Imported */

const REASONS_SHOWN = 5;

/** @param {Imported} imported */
function report({ added, updated, copied, known, left_out: leftOut }) {
  const lines = [
    added && tn("{n} match or sheet was added.", "{n} matches and sheets were added.", added),
    updated && tn("{n} was brought up to date.", "{n} were brought up to date.", updated),
    copied &&
      tn(
        "{n} went on differently here, so both versions are kept.",
        "{n} went on differently here, so both versions of each are kept.",
        copied,
      ),
    known && tn("{n} was here already.", "{n} were here already.", known),
    t("Settings and progress were joined with yours."),
  ];
  const reasons = leftOut.slice(0, REASONS_SHOWN).map(({ key, reason }) => `${key}: ${reason}`);
  const trouble = [tn("{n} was left out.", "{n} were left out.", leftOut.length), ...reasons];
  return [
    h("p", { class: "notice" }, lines.filter(Boolean).join(" ")),
    leftOut.length > 0 &&
      h(
        "div",
        { class: "notice error" },
        trouble.map((line) => h("p", {}, line)),
      ),
  ];
}

export function openBackup() {
  const outcome = h("div", { class: "stack", role: "status" });
  const file = h("input", { type: "file", hidden: true, accept: ".json,application/json" });
  let imported = false;

  /** @param {string} doing @param {() => Promise<import("../site/dom.js").Child[]>} job */
  async function run(doing, job) {
    if (outcome.dataset.busy) return;
    outcome.dataset.busy = "true";
    fill(outcome, h("p", { class: "muted" }, doing), h("progress", { "aria-label": doing }));
    const refused = (/** @type {unknown} */ error) =>
      h("p", { class: "notice error" }, reasonOf(error));
    fill(outcome, await job().catch(refused));
    delete outcome.dataset.busy;
  }

  async function exportAll() {
    const made = await call("backup.export", new Blob([JSON.stringify(pageDataToExport())]));
    saveFile(made);
    return [h("p", { class: "notice" }, t("Exported as {name}.", { name: made.name }))];
  }

  /** @param {File} chosen */
  async function importAll(chosen) {
    const { pages, ...counts } = await call("backup.import", chosen);
    joinPageData(pages);
    imported = true;
    askToPersist();
    return report(counts);
  }

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await run(t("Importing…"), () => importAll(chosen));
    file.value = ""; // So that the same file can be chosen again.
  });
  const exporting = { class: "button primary", onclick: () => run(t("Exporting…"), exportAll) };
  const importing = { class: "button", onclick: () => file.click() };
  const dialog = openDialog(
    t("Backup"),
    h(
      "p",
      {},
      t(
        "Your matches, score sheets, settings and progress are only in this browser. Export them to keep them safe, or to take them to another device.",
      ),
    ),
    h("button", exporting, icon("download"), t("Export everything")),
    h("button", importing, icon("upload"), t("Import a backup")),
    file,
    h("small", { class: "muted" }, t("An import adds to what is here, and deletes nothing.")),
    outcome,
  );
  // The page behind has read its lists and settings already.
  dialog.addEventListener("close", () => imported && location.reload());
}
