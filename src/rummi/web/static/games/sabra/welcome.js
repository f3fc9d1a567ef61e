/** What the empty felt says at the start of a round: who starts and why, and what to lay. */

import { tileRow } from "../../board/tile.js";
import { h } from "../../site/dom.js";
import { t } from "../../site/i18n.js";
import { shortNames } from "../../site/short-names.js";

/** @import {Update} from "./types.js" */

/** @param {Update} update */
export function welcome({ view, rules, names, seat }) {
  /** @type {Map<number, string>} after a tie, the later draw */
  const draws = new Map(view.turn < names.length ? view.starter_draws : []);
  const figures = [...draws].map(([drawer, tile]) =>
    h(
      "li",
      { class: drawer === view.starter && "starts" },
      tileRow(tile),
      h("span", {}, shortNames(names, names.length > 4 ? 5 : 8)[drawer]),
    ),
  );
  const value = rules.opening_value;
  return [
    draws.size > 0 &&
      h(
        "div",
        { class: "sabra-starter" },
        h("ul", { class: "plain-list" }, figures),
        t("The highest tile starts."),
      ),
    seat === view.to_move && h("strong", {}, t("Drag runs and groups here")),
    seat !== null && value > 0 && t("Your first sets must be worth {value} together.", { value }),
  ];
}
