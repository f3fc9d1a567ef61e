/** The solver page: enter a position, see the best play, and carry the table on to the next turn. */

import { parseTable, parseTiles } from "../board/model/faces.js";
import { illustrated } from "../board/tile.js";
import { host } from "../host/current.js";
import { HostError, reasonOf } from "../host/errors.js";
import { byId, fill, h } from "../site/dom.js";
import { segmented } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { load, save } from "../site/storage.js";
import { showAnswer } from "./answer.js";
import { drawPosition } from "./editor.js";
import { Entry } from "./entry.js";
import { hasOptions, openOptions } from "./options.js";
import { mountPalette, pausePalette } from "./palette.js";
import { scanRack } from "./photos.js";
import { BLANK, fromQuery, toQuery, written } from "./question.js";
import { sharePosition } from "./share.js";
import { openText, readText } from "./text.js";

const ANSWER = "#answer";
const LAST_QUERY = "solver.query";

const entry = new Entry(draw);
const countTiles = mountPalette(entry);
const opened = byId("opened", HTMLInputElement);
const solveButton = byId("solve", HTMLButtonElement);
const targets = segmented(
  [
    { value: "table", label: t("Table") },
    { value: "rack", label: t("Rack") },
  ],
  "table",
  (value) => entry.aim(value === "rack" ? "rack" : entry.question.table.length),
);
/** @type {(() => void) | null} */
let removeAnswer = null;

function draw() {
  const { question, target } = entry;
  drawPosition(entry, []);
  countTiles();
  fill(byId("problem"));
  opened.checked = question.opened;
  targets.querySelectorAll("input")[target === "rack" ? 1 : 0].checked = true;
  byId("undo", HTMLButtonElement).disabled = !entry.canUndo;
  byId("share", HTMLButtonElement).disabled = !question.table.length && !question.rack.length;
  byId("options").classList.toggle("in-use", hasOptions(question));
  writeAddress();
}

function writeAddress() {
  const hash = removeAnswer ? ANSWER : "";
  const query = toQuery(entry.question);
  save(LAST_QUERY, query);
  history.replaceState(null, "", `${location.pathname}${query && `?${query}`}${hash}`);
}

/** @param {unknown} error */
function refuse(error) {
  const reason = h("span", {}, illustrated(reasonOf(error)));
  const isLoose = error instanceof HostError && error.code === "invalid-set";
  const offer = h("button", { class: "button", onclick: arrange }, t("Arrange the tiles"));
  fill(byId("problem"), reason, isLoose && offer);
  if (error instanceof HostError) drawPosition(entry, error.tiles);
}

async function arrange() {
  try {
    const { table } = await host.solver.arrange(written(entry.question));
    entry.change({ table: parseTable(table) });
    notify(t("The table’s loose tiles were arranged into sets."));
    solveButton.focus();
  } catch (error) {
    refuse(error);
  }
}

async function solve() {
  const { question } = entry;
  if (!question.rack.length) {
    entry.aim("rack");
    return notify(t("Tap in the tiles of your rack first."));
  }
  solveButton.disabled = true;
  try {
    const answer = await host.solver.bestPlay(written(question));
    if (question !== entry.question) return; // A tile was tapped meanwhile.
    // An entry of its own, so that the phone's back button returns to the position.
    if (location.hash !== ANSWER) history.pushState(null, "", ANSWER);
    switchView(true);
    removeAnswer = showAnswer(question, answer, { onEdit: () => history.back(), onDrew, onPlayed });
    writeAddress();
  } catch (error) {
    refuse(error);
  } finally {
    solveButton.disabled = false;
  }
}

function onDrew() {
  entry.aim("rack");
  history.back();
}

/** @param {import("../host/wire.js").solver.AnswerStep} last */
function onPlayed({ table, rack }) {
  const sets = parseTable(table);
  entry.change({ table: sets, rack: parseTiles(rack), opened: true }, sets.length);
  history.back();
  if (rack) notify(t("Now add what the others play, and what you draw."));
}

/** @param {boolean} toAnswer */
function switchView(toAnswer) {
  removeAnswer?.();
  removeAnswer = null;
  byId("question").hidden = toAnswer;
  byId("answer").hidden = !toAnswer;
  document.body.classList.toggle("answering", toAnswer);
}

async function start() {
  const wantsAnswer = location.hash === ANSWER;
  const query = location.search || load(LAST_QUERY);
  const text = fromQuery(query ?? "");
  try {
    entry.begin(query ? await readText(text) : BLANK);
    if (wantsAnswer) await solve();
  } catch (error) {
    const aboutRules = error instanceof HostError && /preset|switch/.test(error.code);
    const mendable = aboutRules ? { ...text, rules: {} } : text;
    drawPosition(entry, []);
    openText(mendable, (question) => entry.begin(question), reasonOf(error));
  }
  // Until now, a tap would have been overwritten by the position from the address.
  byId("question").inert = false;
}

/** @type {Record<string, () => unknown>} */
const buttons = {
  "next-set": () => entry.aim(entry.question.table.length),
  "rack-photo": () => scanRack(entry),
  undo: () => entry.undo(),
  clear: () => entry.change({ table: [], rack: [] }, 0),
  type: () => openText(written(entry.question), ({ table, rack }) => entry.change({ table, rack })),
  options: () => openOptions(entry),
  share: sharePosition,
  solve,
};
for (const [id, act] of Object.entries(buttons)) byId(id).addEventListener("click", act);
opened.addEventListener("change", () => entry.change({ opened: opened.checked }));
addEventListener("popstate", () => {
  if (location.hash === ANSWER) return solve();
  switchView(false);
  pausePalette();
  draw();
  solveButton.focus();
});

targets.setAttribute("aria-label", t("Where tiles go"));
fill(byId("target"), targets);
countTiles();
start();
