/** Counting a leftover rack from a photo. */

import { JOKER, numberOf } from "../board/model/faces.js";
import { openScan } from "../photo/scan.js";
import { t } from "../site/i18n.js";
import { sumOf } from "./round-draft.js";

/** @import {Face} from "../board/model/faces.js" */

/** @param {Face[]} faces */
const numbersOf = (faces) => faces.map(numberOf);

/**
 * @param {import("../host/answers.js").Sheet} sheet
 * @param {number} seat
 * @param {(numbers: number[]) => void} onUse 0 is a joker
 */
export function scanLeftovers({ players, rules }, seat, onUse) {
  const hasOkeys = !("joker_penalty" in rules);
  /** @param {Face[]} faces */
  function remark(faces) {
    if (!hasOkeys || !faces.includes(JOKER)) {
      return { text: t("Sum: {n}", { n: sumOf(numbersOf(faces), rules) }) };
    }
    return {
      text: t("Tap the false okey, and choose the number that it stands for."),
      refused: true,
    };
  }
  openScan({
    title: t("Left on {name}’s rack", { name: players[seat] }),
    subject: { of: "rack" },
    advice: hasOkeys ? t("Turn okeys face down: they are counted apart.") : "",
    remark,
    onUse: (rows) => onUse(numbersOf(rows.flatMap(({ faces }) => faces))),
  });
}
