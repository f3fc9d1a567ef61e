/** My record against each bot and each friend, in the game on show. */

import { h } from "../site/dom.js";
import { face } from "../site/faces.js";
import { isolated, t, tn } from "../site/i18n.js";
import { findGame, shownRecord } from "./game-record.js";

/** @import {mine} from "../host/wire.js" */
/** @import {State} from "./page.js" */

const SHOWN_AT_FIRST = 6;

/** @param {State} state */
export function rivals(state) {
  const record = shownRecord(state);
  if (!record?.rivals.length) return [];
  const rows = record.rivals.map(row);
  const list = (/** @type {Element[]} */ some) => h("ul", { class: "plain-list rows" }, some);
  return [
    h("h2", {}, t("My opponents in {game}", { game: findGame(state, record.game).title })),
    list(rows.slice(0, SHOWN_AT_FIRST)),
    rows.length > SHOWN_AT_FIRST &&
      h(
        "details",
        { class: "fold" },
        h("summary", {}, t("More opponents")),
        list(rows.slice(SHOWN_AT_FIRST)),
      ),
  ];
}

/** @param {mine.Rival} rival */
function row({ name, bot, face: id, ahead, behind, level }) {
  const shares = Object.entries({ ahead, level, behind }).map(([kind, count]) => {
    const share = h("span", { class: kind, hidden: count === 0 });
    share.style.flexGrow = String(count);
    return share;
  });
  const details = [bot && t("Bot"), level && tn("{n} draw", "{n} draws", level)].filter(Boolean);
  const spoken = t("ahead in {ahead}, behind in {behind}", { ahead, behind });
  return h(
    "li",
    { class: "rival" },
    face(id),
    h(
      "div",
      {},
      h("p", {}, h("b", {}, h("bdi", {}, name)), " ", h("small", {}, details.join(" · "))),
      h("div", { class: "shares" }, shares),
    ),
    h("b", { class: "tally", "aria-hidden": true }, isolated(`${ahead}–${behind}`)),
    h("span", { class: "visually-hidden" }, spoken),
  );
}
