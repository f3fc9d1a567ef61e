/** Says who starts a round, and why. */

import { tileRow } from "../board/tile.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { publicView } from "./state.js";

/**
 * @param {import("./state.js").State} state
 * @param {import("./state.js").LogLine} deal
 */
export function showStarter(state, deal) {
  const { seats, round } = state.room;
  const draws = publicView(state).starter_draws ?? [];
  if (draws.length === 0) {
    const why = round > 1 ? t("Each round starts one seat further on.") : t("The lot decided.");
    notify(`${deal.text} ${why}`);
    return;
  }
  const drawn = seats.map(({ name }, seat) => {
    const tiles = draws.filter(([drawer]) => drawer === seat).map(([, tile]) => tile);
    const look = { class: seat === deal.seat && "highest" };
    return h("span", look, tileRow(tiles.join(" ")), h("bdi", {}, name));
  });
  const why = t("The highest tile drawn decides.");
  notify(`${deal.text} ${why}`, "info", h("span", { class: "starter-draws" }, drawn));
}
