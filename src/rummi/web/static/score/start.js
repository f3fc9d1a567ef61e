/** The score pad's first page: my sheets, a new one, or one from a file. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { byId, fill, h, icon } from "../site/dom.js";
import { listed, locale, t, tn } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { openImport } from "./import.js";
import { findGame, playerFields, rulesFields } from "./setup.js";
import { openNewSheet } from "./sheet.js";

/** @typedef {import("../host/wire.js").storedSheets.SheetSummary} SheetSummary */

const LISTED_AT_ONCE = 2;

const last = { players: ["", "", ""], rules: {}, ...load("score.setup") };
let game = findGame(last.game).name;
let players = playerFields({ game, players: last.players, first_starter: 0 }, true);
const form = byId("new-sheet", HTMLFormElement);
const submit = byId("create", HTMLButtonElement);
/** By game. @type {Record<string, import("../host/answers.js").Rules>} */
const rules = { ...last.others, [game]: last.rules };

/** @param {SheetSummary} summary */
function sheetLink({ code, game: its, players: names, rounds, over, updated_at }) {
  const day = new Date(updated_at * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
  const detail = `${findGame(its).title} · ${tn("{n} round", "{n} rounds", rounds)} · ${day}`;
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

function draw() {
  const fields = rulesFields(game, rules[game], (chosen) => {
    rules[game] = chosen;
  });
  fill(byId("players"), players.element);
  fill(byId("rules"), fields);
}

/** The names stay, with as many fields as the game usually has players. @param {string} name */
function pickGame(name) {
  const { typed } = players;
  const length = Math.max(
    findGame(name).usual_seats ?? typed.length,
    typed.findLastIndex(Boolean) + 1,
  );
  game = name;
  rules[game] ??= {};
  const names = Array.from({ length }, (_, seat) => typed[seat] ?? "");
  players = playerFields({ game, players: names, first_starter: 0 }, true);
  draw();
}

form.addEventListener("input", () => fill(byId("problem")));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  save("score.setup", { game, players: players.typed, rules: rules[game], others: rules });
  submit.disabled = true;
  try {
    await openNewSheet({ ...players.value(), game, rules: rules[game] });
  } catch (error) {
    submit.disabled = false;
    fill(byId("problem"), reasonOf(error));
  }
});

addEventListener("pageshow", () => {
  submit.disabled = false;
});

byId("import").addEventListener(
  "click",
  () => form.reportValidity() && openImport(game, rules[game]),
);
for (const radio of form.querySelectorAll("[name=game]")) {
  if (!(radio instanceof HTMLInputElement)) continue;
  radio.checked = radio.value === game;
  radio.addEventListener("change", () => pickGame(radio.value));
}
draw();
listSheets(await host.sheets.mine());
