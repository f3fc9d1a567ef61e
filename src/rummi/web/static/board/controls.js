/** The buttons around a board, with their keys: history, sorting, help, and the page's own. */

import { fill, h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { helpTitle, openHelp } from "./help.js";
import { tileRow } from "./tile.js";

/** @import {Board} from "./board.js" */

/**
 * A button that keeps the focus while it is off, which a disabled one would lose.
 * @param {{name: string, label: string, key: string, face?: (Node | string)[], kind?: string}} looks
 *   `key` is a letter that presses it while the focus is on the board
 * @param {() => void} action
 */
export function controlButton({ name, label, key, face, kind = "tool" }, action) {
  const attributes = {
    type: "button",
    class: `board-button ${kind}`,
    "data-control": name,
    "aria-label": face && kind.startsWith("tool") ? label : null,
    "aria-keyshortcuts": key || null,
    title: key ? `${label} (${key})` : label,
    onclick: () => button.getAttribute("aria-disabled") !== "true" && action(),
  };
  /** @type {HTMLButtonElement} */
  const button = h("button", attributes, face ?? label);
  return button;
}

/** @param {HTMLElement} button @param {boolean} enabled */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * A button that orders the rack, with a picture of some tiles over its caption.
 * @param {string} name @param {string} label @param {string} key @param {string} tiles
 * @param {string} caption @param {() => void} action
 */
export function sortButton(name, label, key, tiles, caption, action) {
  const picture = h("span", { class: "board-sample", "aria-hidden": true }, tileRow(tiles));
  const face = [picture, h("span", { class: "caption" }, caption)];
  return controlButton({ name, label, key, face, kind: "tool captioned" }, action);
}

/**
 * Adds the controls to a board. The page fills `prompt` with text, `actions` with its main
 * buttons (kind `action`, or `action primary`) and may append to `history`.
 * @param {Board} board
 * @param {import("./help.js").HelpOptions} [options]
 */
export function addControls(board, options = {}) {
  /** @param {"undo" | "redo" | "reset"} name @param {string} label @param {string} key */
  const travel = (name, label, key) =>
    controlButton({ name, label, key, face: [icon(name)] }, () => board.travel(name));
  /** @param {"runs" | "groups" | "sets"} name @param {string} label @param {string} key @param {string} tiles @param {string} caption */
  const sort = (name, label, key, tiles, caption) =>
    sortButton(name, label, key, tiles, caption, () => board.sort(name));
  const undo = travel("undo", t("Undo"), "Z");
  const redo = travel("redo", t("Redo"), "Y");
  const reset = travel("reset", t("Reset the turn"), "X");
  const help = controlButton(
    { name: "help", label: helpTitle(options), key: "T", face: [icon("keyboard")] },
    () => openHelp(board, options),
  );
  const prompt = h("div", { class: "board-prompt" });
  const history = h(
    "div",
    { class: "board-history" },
    options.table === false ? [] : [undo, redo, reset],
  );
  const actions = h("div", { class: "board-actions" });
  const tools = h(
    "div",
    { class: "board-tools" },
    sort("runs", t("Sort by runs"), "R", "b1 b2 b3", t("Runs")),
    sort("groups", t("Sort by groups"), "G", "k7 b7 r7", t("Groups")),
    sort("sets", t("Lift out my sets"), "L", "? ? ?", t("Sets")),
    help,
  );
  board.element.classList.add("has-controls");
  board.element.append(prompt, actions, history, tools);

  const refresh = () => {
    const { canUndo, canRedo, touched, mayPlay } = board.turn;
    enable(undo, canUndo);
    enable(redo, canRedo);
    enable(reset, touched && mayPlay);
  };
  refresh();
  board.watch(refresh);
  board.element.addEventListener("keydown", (event) => pressByKey(board.element, event));

  return {
    prompt,
    history,
    actions,
    help,
    /** @param {string} headline @param {Node | string} [detail] */
    say: (headline, detail) =>
      fill(prompt, h("strong", {}, headline), detail && h("span", {}, detail)),
  };
}

/** @param {HTMLElement} root @param {KeyboardEvent} event */
function pressByKey(root, event) {
  if (event.defaultPrevented || event.altKey || event.target instanceof HTMLInputElement) return;
  let key = event.key === "?" ? "T" : event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z" && key !== "Y") return;
    if (event.shiftKey) key = "Y";
  }
  // A key that is held down must not draw again as soon as the turn comes back.
  if (event.repeat && key !== "Z" && key !== "Y") return;
  const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]:not([hidden])`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}
