/** Okey's playing surface. */

import { JOKER } from "../../board/model/faces.js";
import { tileElement } from "../../board/tile.js";
import { tileName } from "../../board/words.js";
import { h } from "../../site/dom.js";
import { t } from "../../site/i18n.js";
import { surfaceFor } from "../discard/table.js";

/** @typedef {import("../../host/wire.js").okey.WrittenView} View */

/** @param {View} view */
const aboutTheIndicator = ({ okey }) =>
  t("The {tile} is the okey: it is wild. The two joker tiles play as the {tile}.", {
    tile: tileName(okey),
  });

/** @param {View} view */
export const setRules = ({ okey }) => ({
  oneAfterThirteen: true,
  playsAs: { [okey]: JOKER, [JOKER]: okey },
});

/** Which tile is wild in this round, and what the joker tiles are. @param {import("../discard/types.js").Update<View>} update */
function legend({ view }) {
  const wild = tileElement(view.okey);
  wild.classList.add("wild");
  return h(
    "div",
    { class: "okey-legend", role: "img", "aria-label": aboutTheIndicator(view) },
    h("span", {}, wild, t("is wild")),
    h("span", {}, tileElement(JOKER), "=", tileElement(view.okey)),
  );
}

export const mount = surfaceFor({
  melds: false,
  declares: true,
  setRules,
  aboutFaceUp: aboutTheIndicator,
  extra: legend,
  tips: () => [
    t("To win, press Declare or drag your 15th tile to the indicator. Your rack needs no order."),
  ],
});
