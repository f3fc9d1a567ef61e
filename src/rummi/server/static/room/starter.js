/** Says who starts a round, and why. */

import { tileRow } from "../board/tile.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { dismissNotice, notify } from "../site/notices.js";
import { shownName } from "./seats.js";
import { isOnlyMine, publicView } from "./state.js";

/**
 * @param {import("./state.js").State} state
 * @param {import("./state.js").LogLine} deal
 */
export function showStarter(state, deal) {
  const { seats, round } = state.room;
  const draws = publicView(state).starter_draws ?? [];
  const who = isOnlyMine(state, deal.seat) ? t("Round {round}: you start.", { round }) : deal.text;
  if (draws.length === 0) {
    const why = round > 1 ? t("Each round starts one seat further on.") : t("The lot decided.");
    notify(`${who} ${why}`);
    return;
  }
  const drawn = seats.map((_, seat) => {
    const tiles = draws.filter(([drawer]) => drawer === seat).map(([, tile]) => tile);
    const look = { class: seat === deal.seat && "highest" };
    return h("span", look, tileRow(tiles.join(" ")), h("bdi", {}, shownName(state, seat)));
  });
  const why = t("The highest tile drawn decides.");
  notify(`${who} ${why}`, "info", h("span", { class: "starter-draws" }, drawn));
}

/** The first move needs the felt. */
export function hideStarter() {
  if (document.querySelector(".starter-draws")) dismissNotice();
}
