/** What the tables of the two Okey games share. */

import { JOKER } from "../../board/model/faces.js";
import { tileElement, tintWilds } from "../../board/tile.js";
import { tileName } from "../../board/words.js";
import { h } from "../../site/dom.js";
import { t } from "../../site/i18n.js";

/** @typedef {{okey: string}} View */

/** The okeys are wild, and the false okeys play as the tile that these show. @param {View} view */
export const playsAs = ({ okey }) => ({ [okey]: JOKER, [JOKER]: okey });

/** @param {View} view */
export const aboutTheIndicator = ({ okey }) =>
  t("The {tile} is the okey: it is wild. The two false okeys, with a clover, play as the {tile}.", {
    tile: tileName(okey),
  });

/** Which tile is wild in this round, and what the false okeys are. @param {{view: View}} update */
export function legend({ view }) {
  const plain = tileElement(view.okey);
  const element = h(
    "div",
    { class: "okey-legend", role: "img", "aria-label": aboutTheIndicator(view) },
    h("span", {}, tileElement(view.okey), t("is wild")),
    h("span", {}, tileElement(JOKER), "=", plain),
  );
  tintWilds(element, { playsAs: playsAs(view) });
  plain.classList.remove("wild");
  return element;
}
