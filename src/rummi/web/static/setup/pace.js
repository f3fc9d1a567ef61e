/** How long bots wait before they move. One choice holds for every room made in this browser. */

import { fieldRow, segmented } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";

/** @typedef {import("../host/wire.js").outgoing.RoomInfo["pace"]} Pace */

/** @returns {Pace} */
export const rememberedPace = () => load("pace") ?? "normal";

/** A row of a form, which remembers what is chosen. @param {Pace} chosen @param {(pace: Pace) => unknown} [onChange] */
export function paceRow(chosen, onChange) {
  const paces = [
    { value: "slow", label: t("Slow") },
    { value: "normal", label: t("Normal") },
    { value: "fast", label: t("Fast") },
  ];
  const control = segmented(paces, chosen, (pace) => {
    save("pace", pace);
    onChange?.(/** @type {Pace} */ (pace));
  });
  return fieldRow(t("Pace of the bots"), control);
}
