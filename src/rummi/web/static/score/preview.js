/** How a file was read and who wins by it, with the means to have it read otherwise. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";
import { dropdown, fieldRow } from "../site/fields.js";
import { language, listed, t, tn } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { roundsTable } from "./rounds.js";
import { rulesFields, rulesInWords } from "./setup.js";
import { openNewSheet } from "./sheet.js";

/** @import {FileChoices, Preview, ReadFile, Rules} from "../host/answers.js" */

/** Code pages, with the languages by which people know them. */
const ENCODINGS = {
  cp1252: ["de", "fr", "es"],
  cp1250: ["pl", "cs", "hu"],
  cp1251: ["ru", "uk"],
  cp1253: ["el"],
  cp1254: ["tr"],
  cp1255: ["he"],
  cp1256: ["ar"],
  cp1257: ["lt", "lv", "et"],
  cp932: ["ja"],
  cp936: ["zh-Hans"],
  cp950: ["zh-Hant"],
  cp949: ["ko"],
};

function encodingOptions() {
  const names = new Intl.DisplayNames(language, { type: "language" });
  const pages = Object.entries(ENCODINGS).map(([value, spoken]) => ({
    value,
    label: `${spoken.map((each) => names.of(each)).join(", ")} (${value})`,
  }));
  const old = [
    { value: "mac_roman", label: "Mac OS Roman" },
    { value: "cp850", label: "MS-DOS (cp850)" },
  ];
  return [{ value: "", label: t("Automatic") }, ...pages, ...old];
}

const rowOptions = () => [
  { value: "", label: t("Automatic") },
  { value: "scores", label: t("Each round’s scores") },
  { value: "leftovers", label: t("What was left on the racks") },
  { value: "totals", label: t("Running totals") },
];

/** @param {ReadFile} read @param {Rules} rules as chosen, with their preset */
function summary(read, rules) {
  const { sheet, standing, leaders, how, notices } = read;
  const names = listed(leaders.map((seat) => sheet.players[seat]));
  const verdict = standing.over
    ? tn("{names} wins", "{names} share the win", leaders.length, { names })
    : tn("{names} leads", "{names} share the lead", leaders.length, { names });
  return [
    h(
      "div",
      { class: "felt preview-verdict" },
      h("h3", {}, icon("trophy"), verdict),
      h("p", {}, rulesInWords(sheet.game, { ...sheet.rules, preset: rules.preset })),
    ),
    h("p", {}, t("The players are {names}.", { names: listed(sheet.players) }), " ", how),
    notices.length > 0 &&
      h(
        "ul",
        { class: "notice plain-list preview-notices" },
        notices.map((notice) => h("li", {}, notice)),
      ),
  ];
}

/** @param {Blob} content @param {string} game @param {Rules} rules @param {boolean} hasEncoding false for workbooks and pasted text */
export function openPreview(content, game, rules, hasEncoding) {
  /** @type {FileChoices} */
  let choices = { game, rules, players: [], rows: "", encoding: "" };
  /** @type {Preview} */
  let preview = { names: [], read: null, problem: null };
  let busy = true;

  const [top, ticks, table, footer] = ["stack", "player-ticks", "", "dialog-footer stack"].map(
    (kind) => h("div", { class: kind }),
  );
  top.setAttribute("aria-live", "polite");
  const encodings = dropdown(encodingOptions(), "", (encoding) => ask({ encoding, players: [] }));
  const reading = h(
    "details",
    { class: "fold" },
    h("summary", {}, t("Read it differently")),
    ticks,
    fieldRow(
      t("The numbers are"),
      dropdown(rowOptions(), "", (rows) => ask({ rows })),
    ),
    hasEncoding && fieldRow(t("Encoding"), encodings, t("Set it if a name is garbled.")),
  );
  const otherRules = h(
    "details",
    { class: "fold" },
    h("summary", {}, t("Change the rules")),
    rulesFields(game, rules, (chosen) => ask({ rules: chosen })),
  );

  /** @param {Partial<FileChoices>} changes */
  async function ask(changes) {
    const asked = { ...choices, ...changes };
    [choices, busy] = [asked, true];
    draw();
    const answer = await host.sheets
      .previewFile(content, asked)
      .catch((error) => ({ ...preview, read: null, problem: reasonOf(error) }));
    if (asked !== choices) return;
    [preview, busy] = [answer, false];
    if (answer.problem) reading.open = true;
    draw();
  }

  async function keep() {
    if (busy || !preview.read) return;
    busy = true;
    await openNewSheet(preview.read.sheet).catch((error) => {
      [preview, busy] = [{ ...preview, problem: reasonOf(error) }, false];
      draw();
    });
  }

  function playerTicks() {
    const found = preview.read?.sheet.players ?? preview.names;
    const ticked = choices.players.length ? choices.players : found;
    const boxes = preview.names.map((name) => {
      const others = ticked.filter((each) => each !== name);
      const checked = ticked.includes(name);
      const onchange = () => ask({ players: checked ? others : [...others, name] });
      const box = h("input", { type: "checkbox", checked, onchange });
      return h("label", { "data-key": name }, box, h("span", {}, name));
    });
    return boxes.length > 0 && h("fieldset", {}, h("legend", {}, t("Players")), boxes);
  }

  function draw() {
    const { read, problem } = preview;
    const button = { type: "button", class: "button primary large", onclick: keep };
    const unread = problem ? t("Mend the sheet, or have it read differently.") : t("Reading…");
    patch(top, read ? summary(read, choices.rules) : h("p", { class: "muted" }, unread));
    patch(ticks, playerTicks());
    patch(table, read && roundsTable(read));
    patch(
      footer,
      problem && h("p", { class: "notice error", role: "alert" }, problem),
      read && h("button", { ...button, "aria-disabled": busy }, t("Keep this sheet")),
    );
  }

  const folds = h("div", {}, reading, otherRules);
  openDialog(t("Check the sheet"), top, folds, table, footer).classList.add("preview");
  ask({});
}
