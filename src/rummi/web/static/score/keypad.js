/** Keys under the thumb: tiles by their number, since colour does not score, or digits. */

import { JOKER } from "../board/model/faces.js";
import { tileElement } from "../board/tile.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @param {number} number 0 is a joker */
export function numberTile(number) {
  const tile = tileElement(number ? `k${number}` : JOKER);
  tile.classList.toggle("colourless", number > 0);
  return tile;
}

/** @param {string} label @param {Node | string} face @param {() => void} press */
function key(label, face, press) {
  const attributes = { type: "button", "aria-label": label, "data-key": label, onclick: press };
  // The field that the key types into keeps the focus.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("button", { ...attributes, onmousedown }, face);
}

/** @param {(number: number) => void} add @param {() => void} erase @param {boolean} withJoker */
export function tileKeys(add, erase, withJoker) {
  const numbers = [...Array.from({ length: 13 }, (_, at) => at + 1), ...(withJoker ? [0] : [])];
  const keys = numbers.map((number) =>
    key(number ? String(number) : t("joker"), numberTile(number), () => add(number)),
  );
  const group = { class: "keypad tiles", role: "group", "aria-label": t("Tiles") };
  return h("div", group, keys, key(t("Take back"), icon("undo"), erase));
}

/** @param {(digit: string) => void} add @param {() => void} erase @param {(() => void) | null} negate */
export function digitKeys(add, erase, negate) {
  const digits = [..."1234567890"].map((digit) => key(digit, digit, () => add(digit)));
  const sign = negate ? key(t("Change the sign"), "±", negate) : h("span");
  const group = { class: "keypad digits", role: "group", "aria-label": t("Digits") };
  return h(
    "div",
    group,
    digits.slice(0, 9),
    sign,
    digits[9],
    key(t("Take back"), icon("undo"), erase),
  );
}
