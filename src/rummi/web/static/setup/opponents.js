/** Choosing a bot to play against. */

import { fill, h } from "../site/dom.js";
import { face } from "../site/faces.js";
import { fieldRow } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { levelTitle } from "./rooms.js";

/** @typedef {import("../host/wire.js").catalog.Level} Level */

/**
 * Every level's face, weakest first, above a few words on the chosen one.
 * @param {Level[]} levels
 * @param {Level} chosen
 * @param {(value: string) => void} onChange
 */
export function opponentRow(levels, chosen, onChange) {
  const radios = levels.map((level) => {
    const radio = h("input", {
      type: "radio",
      name: "opponent",
      value: level.value,
      checked: level === chosen,
      "aria-label": levelTitle(level),
      onchange: () => {
        describe(level);
        onChange(level.value);
      },
    });
    return h(
      "label",
      { title: level.label },
      radio,
      face(level.face),
      h("span", {}, level.nickname),
    );
  });
  const faces = h("div", { class: "opponents", role: "radiogroup" }, radios);
  const row = fieldRow(t("Opponent"), faces, chosen.blurb);
  row.classList.add("opponent-row");
  const help = /** @type {HTMLElement} */ (row.lastElementChild);
  /** @param {Level} level */
  const describe = (level) => {
    const strength =
      level.rating && h("span", {}, t("Strength {rating}", { rating: String(level.rating) }));
    fill(help, h("b", {}, levelTitle(level)), " ", strength, " ", h("span", {}, level.blurb));
  };
  describe(chosen);
  return row;
}
