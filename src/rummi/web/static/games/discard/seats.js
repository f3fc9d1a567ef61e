/** The players, drawn around the table as they sit: play passes from me to the right. */

import { teamOf } from "../../setup/teams.js";
import { h } from "../../site/dom.js";
import { face } from "../../site/faces.js";
import { numberText, t, tn } from "../../site/i18n.js";
import { patch } from "../../site/patch.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Child} from "../../site/dom.js" */
/** @import {Turn} from "./turn.js" */

/** By head count, in the order of play. */
const SIDES = [
  [],
  [],
  ["near", "far"],
  ["near", "right", "left"],
  ["near", "right", "far", "left"],
];

export class Seats {
  #plates;
  #turn;
  #felt;
  #remarks;

  /** @param {Board} board @param {Turn} turn @param {(seat: number) => Child[]} [remarks] */
  constructor(board, turn, remarks = () => []) {
    const { names, seat } = turn.update;
    this.#turn = turn;
    this.#felt = board.shelf.parentElement;
    this.#remarks = remarks;
    this.#plates = names.map((_, each) =>
      h("div", { class: "table-seat", "data-side": SIDES[names.length].at(each - (seat ?? 0)) }),
    );
    board.shelf.append(...this.#plates);
  }

  /** @param {number} seat */
  of(seat) {
    return this.#plates[seat];
  }

  draw() {
    const { view, names, faces, totals, rules, seat, toMove } = this.#turn.update;
    const melds = this.#turn.variant.melds || Boolean(view.shown_hand);
    this.#felt?.classList.toggle("with-melds", melds);
    this.#felt?.classList.toggle("without-melds", !melds);
    for (const [each, plate] of this.#plates.entries()) {
      const isPartner = seat !== null && each !== seat && teamOf(rules, seat).includes(each);
      const total = totals?.[each];
      const points = total !== undefined && [
        h("span", { "aria-hidden": true }, numberText(total)),
        h("span", { class: "visually-hidden" }, tn("{n} point", "{n} points", total)),
      ];
      plate.classList.toggle("to-move", each === toMove);
      if (rules.partners) plate.dataset.team = String((each + (seat ?? 0)) % 2);
      patch(
        plate,
        face(faces?.[each]),
        h("bdi", {}, names[each]),
        isPartner && h("small", { class: "table-partner" }, t("Partner")),
        points && h("b", { class: "table-points", title: t("Total") }, points),
        this.#remarks(each),
      );
    }
  }
}
