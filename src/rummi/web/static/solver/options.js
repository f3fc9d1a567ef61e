/** What to aim for, which tiles to hold back or get rid of, and the rules. */

import { tileButton } from "../board/tile-button.js";
import { tileName } from "../board/words.js";
import { rulesForm } from "../setup/rules-form.js";
import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { fieldRow, segmented, toggle } from "../site/fields.js";
import { t, tc } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { RULES_FORM } from "./question.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Entry} from "./entry.js" */

/** Whether anything here is not at its default. @param {import("./question.js").Question} question */
export function hasOptions({ goal, keep, keep_jokers, must_play, rules }) {
  const { preset = "standard", ...changes } = rules;
  const ownRules = preset !== "standard" || Object.keys(changes).length > 0;
  return goal !== "tiles" || keep.length > 0 || keep_jokers || must_play !== "" || ownRules;
}

/**
 * The rack as switches.
 * @param {string} label
 * @param {Face[]} rack
 * @param {Face[]} picked
 * @param {(face: Face, on: boolean) => void} onPick
 */
function tilePicker(label, rack, picked, onPick) {
  const waiting = [...picked];
  const tiles = rack.map((face) => {
    const on = waiting.includes(face);
    if (on) waiting.splice(waiting.indexOf(face), 1);
    const onclick = () => onPick(face, !on);
    return tileButton(face, { "aria-label": tileName(face), "aria-pressed": on, onclick });
  });
  const group = { class: "tile-picker", role: "group", "aria-label": label };
  return h("div", { class: "field" }, h("b", {}, label), h("div", group, tiles));
}

/** @param {Entry} entry */
export function openOptions(entry) {
  const pickers = h("div", { class: "pickers" });

  /** @param {Partial<import("./question.js").Question>} changes */
  function change(changes) {
    entry.change(changes);
    drawPickers();
  }

  function drawPickers() {
    const { rack, keep, must_play: wanted } = entry.question;
    /** @param {Face} face */
    const without = (face) => keep.filter((_, at) => at !== keep.indexOf(face));
    const keeping = tilePicker(t("Keep these tiles"), rack, keep, (face, on) =>
      change({ keep: on ? [...keep, face] : without(face) }),
    );
    const playing = tilePicker(t("Play this tile if at all possible"), rack, [wanted], (face, on) =>
      change(on ? { must_play: face, keep: without(face) } : { must_play: "" }),
    );
    patch(pickers, rack.length > 0 && [keeping, playing]);
  }

  const goals = [
    { value: "tiles", label: t("Most tiles") },
    { value: "points", label: t("Most points") },
  ];
  const goal = segmented(goals, entry.question.goal, (value) =>
    change({ goal: value === "points" ? "points" : "tiles" }),
  );
  const jokers = toggle(entry.question.keep_jokers, (on) => change({ keep_jokers: on }));
  /** @type {HTMLFormElement} */
  const form = h(
    "form",
    { method: "dialog", class: "solver-options" },
    fieldRow(tc("what to aim for", "Play"), goal),
    fieldRow(t("Keep my jokers"), jokers),
    pickers,
    rulesForm(RULES_FORM, entry.question.rules, (rules) => change({ rules })),
    h("button", { class: "button primary large" }, t("Done")),
  );
  drawPickers();
  openDialog(t("Options and rules"), form);
}
