/** A dialog for typing a move, which also tells how tiles are handled. */

import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { parseTiles } from "./model/faces.js";
import { setName, tileNames } from "./words.js";

/** @import {Board} from "./board.js" */

/**
 * @typedef {object} HelpOptions
 * @property {() => void} [onTyped] ends the turn, for a player who typed a move and asked for that
 * @property {boolean} [table] false in a game where no tile is ever laid on the felt
 * @property {string[]} [tips] the game's own lines on handling
 */

/** @param {HelpOptions} options */
export const helpTitle = ({ table = true }) => (table ? t("Type a move, and help") : t("Help"));

/** @param {Board} board @param {HelpOptions} options */
export function openHelp(board, options) {
  const { table = true, tips = [], onTyped } = options;
  const form = table && typedMove(board, () => dialog.close(), onTyped);
  const dialog = openDialog(
    helpTitle(options),
    form,
    position(board),
    gestures(table, tips),
    keys(board, table),
  );
}

/** @param {Board} board @param {() => void} close @param {() => void} [endTurn] */
function typedMove(board, close, endTurn) {
  const input = h("input", {
    id: "typed-move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": "typed-move-help",
    // On a phone the help is wanted more often than the keyboard, which would cover it.
    autofocus: matchMedia("(hover: hover)").matches,
  });
  const fault = h("p", { class: "notice error", role: "alert", hidden: true });
  const loading = import("./model/typed.js");
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    const typing = await loading;
    if (!input.closest("dialog")?.open) return; // A second press came while it loaded.
    const reason = input.value.trim() ? board.type(input.value, typing) : t("Type a set first.");
    fault.textContent = reason;
    fault.hidden = !reason;
    input.setAttribute("aria-invalid", String(Boolean(reason)));
    if (reason) return;
    close();
    if (endTurn && event.submitter?.id === "typed-play") endTurn();
    else announce(describeSets(board, true).join(". "));
  };
  return h(
    "form",
    { class: "stack", onsubmit: submit },
    h(
      "div",
      { class: "field" },
      h("label", { for: "typed-move" }, t("The sets to make")),
      input,
      h(
        "small",
        { id: "typed-move-help" },
        t(
          "Such as r3-5, k7 b7 J. The colours are k black, b blue, o orange and r red; J is a joker. The tiles come from your rack and the table.",
        ),
      ),
    ),
    fault,
    h(
      "div",
      { class: "actions" },
      endTurn &&
        h("button", { id: "typed-play", class: "button primary" }, t("Lay and end the turn")),
      h("button", { class: "button" }, t("Lay")),
    ),
  );
}

/** @param {Board} board @param {boolean} changedOnly */
function describeSets(board, changedOnly) {
  return board.turn.sets
    .filter(({ own, reading }) => !changedOnly || own.includes(true) || !reading)
    .map(({ tiles, reading }) => setName(parseTiles(tiles), reading));
}

/** @param {string} title @param {Node} content @param {boolean} open */
const fold = (title, content, open) =>
  h("details", { class: "fold", open }, h("summary", {}, title), content);

/** @param {string[]} lines */
const list = (lines) =>
  h(
    "ul",
    { class: "board-tips" },
    lines.map((line) => h("li", {}, line)),
  );

/** @param {Board} board */
function position(board) {
  const rack = t("On the rack: {tiles}", { tiles: tileNames(parseTiles(board.turn.rack)) });
  return fold(
    t("The rack and the table in words"),
    list([rack, ...describeSets(board, false)]),
    false,
  );
}

/** @param {boolean} table @param {string[]} own */
function gestures(table, own) {
  const tips = [
    t(
      "A tile dropped anywhere on a set finds its place. Dropped on its twin's run, it splits the run.",
    ),
    t(
      "Hold a tile to take the rest of its run. Hold the first tile, or drag a set by its lower edge, to move it whole.",
    ),
  ];
  return fold(
    t("Handling tiles"),
    list([
      t("Drag a tile, or tap some tiles and then the place for them."),
      ...(table ? tips : []),
      ...own,
    ]),
    true,
  );
}

/** @param {Board} board @param {boolean} table */
function keys(board, table) {
  const buttons = [...board.element.querySelectorAll("[aria-keyshortcuts]:not([hidden])")];
  const rows = [
    [t("Tab"), t("Go to the table, the rack or the buttons")],
    ["← ↑ → ↓", t("Go from tile to tile; with Ctrl, from set to set")],
    [t("Space"), t("Pick a tile; with Shift, the rest of its run")],
    [t("Enter"), t("Put the picked tiles here")],
    ...(table
      ? [
          ["N", t("Lay the picked tiles as a new set")],
          [t("Backspace"), t("Take tiles back to the rack")],
        ]
      : []),
    [t("Shift and an arrow"), t("Move a tile on the rack")],
    [t("Escape"), t("Let go of the picked tiles")],
    ...buttons.map((button) => [
      button.getAttribute("aria-keyshortcuts"),
      button.getAttribute("title")?.replace(/ \(.\)$/, ""),
    ]),
  ];
  const entries = rows.flatMap(([key, effect]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, effect),
  ]);
  return fold(
    t("Keys"),
    h("dl", { class: "board-keys" }, entries),
    matchMedia("(hover: hover)").matches,
  );
}
