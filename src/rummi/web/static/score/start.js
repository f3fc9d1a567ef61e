/** The score pad's first page: my sheets, a new one, or one from a file. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { byId, fill, h, icon } from "../site/dom.js";
import { language, listed, t, tn } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { openImport } from "./import.js";
import { playerFields, rulesFields } from "./setup.js";
import { openNewSheet } from "./sheet.js";

/** @typedef {import("../host/wire.js").storedSheets.SheetSummary} SheetSummary */

const LISTED_AT_ONCE = 2;

const last = { players: ["", "", ""], rules: {}, ...load("score.setup") };
const players = playerFields({ players: last.players, first_starter: 0 }, true);
const form = byId("new-sheet", HTMLFormElement);
const submit = byId("create", HTMLButtonElement);
let rules = last.rules;

/** @param {SheetSummary} summary */
function sheetLink({ code, players: names, rounds, over, updated_at }) {
  const day = new Date(updated_at * 1000).toLocaleDateString(language, { dateStyle: "medium" });
  const detail = `${tn("{n} round", "{n} rounds", rounds)} · ${day}`;
  const link = h(
    "a",
    { class: "room-link", href: host.addresses.sheet(code) },
    h("span", {}, h("b", {}, listed(names)), h("small", {}, detail)),
    over && h("span", { class: "badge" }, t("Finished")),
    icon("right"),
  );
  return h("li", {}, link);
}

/** @param {SheetSummary[]} mine */
function listSheets(mine) {
  /** @param {SheetSummary[]} some */
  const list = (some) => h("ul", { class: "plain-list" }, some.map(sheetLink));
  const older = mine.slice(LISTED_AT_ONCE);
  const summary = h("summary", {}, tn("{n} older sheet", "{n} older sheets", older.length));
  const fold = older.length > 0 && h("details", { class: "fold" }, summary, list(older));
  byId("my-rooms").hidden = mine.length === 0;
  fill(byId("my-sheets"), list(mine.slice(0, LISTED_AT_ONCE)), fold);
}

form.addEventListener("input", () => fill(byId("problem")));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  save("score.setup", { players: players.typed, rules });
  submit.disabled = true;
  try {
    await openNewSheet({ ...players.value(), rules });
  } catch (error) {
    submit.disabled = false;
    fill(byId("problem"), reasonOf(error));
  }
});

addEventListener("pageshow", () => {
  submit.disabled = false;
});

byId("import").addEventListener("click", () => form.reportValidity() && openImport(rules));
fill(byId("players"), players.element);
fill(
  byId("rules"),
  rulesFields(rules, (chosen) => {
    rules = chosen;
  }),
);
listSheets(await host.sheets.mine());
