/** Reads a sheet from a file or from pasted text, and shows what was understood before keeping it. */

import { openDialog } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { openPreview } from "./preview.js";

/** @import {Rules} from "../host/answers.js" */

const ACCEPTED = ".csv,.tsv,.txt,.md,.xlsx,.xlsm,.ods,text/*";
/** Past the reader's limit, so a file cut to this size is still refused as too large. */
const MOST_BYTES = 1_000_000;

/** @param {string} game @param {Rules} rules */
export function openImport(game, rules) {
  const file = h("input", { type: "file", hidden: true, accept: ACCEPTED });
  const text = h("textarea", { rows: 4, class: "notation", spellcheck: "false" });
  text.placeholder = "Ann, Bo, Cy\n0, 35, 13\n−6, −11, +17";

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    // A copy, since it is read again for each change and the file may be mended meanwhile.
    const content = new Blob([await chosen.slice(0, MOST_BYTES).arrayBuffer()]);
    file.value = ""; // So that the same file can be chosen again.
    openPreview(content, game, rules, !/\.(xls.?|ods)$/i.test(chosen.name));
  });

  const choose = { type: "button", class: "button", onclick: () => file.click() };
  const paste = {
    ...choose,
    onclick: () => openPreview(new Blob([text.value]), game, rules, false),
  };
  openDialog(
    t("Import a sheet"),
    h(
      "p",
      { class: "muted" },
      t(
        "A CSV file or an .xlsx or .ods workbook, with a column or a row for each player. You see how it was read before you keep it.",
      ),
    ),
    h("button", choose, icon("upload"), t("Choose a file")),
    file,
    h("label", { class: "field" }, t("Or paste it here"), text),
    h("button", paste, t("Read the text")),
  );
}
