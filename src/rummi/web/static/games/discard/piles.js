/** The stock, the face-up tile and a pile of discards for each player. */

import { HIDDEN, parseTiles } from "../../board/model/faces.js";
import { tileElement, tileRow } from "../../board/tile.js";
import { tileName } from "../../board/words.js";
import { openDialog } from "../../site/dialogs.js";
import { fill, h } from "../../site/dom.js";
import { t, tn } from "../../site/i18n.js";
import { shortNames } from "../../site/short-names.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Update} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** @param {string} name */
const place = (name) => h("button", { type: "button", class: "discard-place", "data-place": name });

/** @param {string | null | undefined} face @param {number} [count] tiles, the top one included */
const spot = (face, count = 1) =>
  h(
    "span",
    {
      class: face ? "discard-spot filled" : "discard-spot",
      "aria-hidden": true,
      "data-depth": Math.min(count, 3),
    },
    face && tileElement(face),
    face === HIDDEN && h("span", { class: "discard-count" }, count),
  );

/** @param {string} text @param {string | false} [warning] */
const caption = (text, warning) =>
  h(
    "span",
    { class: "discard-caption", "aria-hidden": true },
    h("bdi", {}, text),
    warning && h("b", {}, warning),
  );

/** @param {string} label @param {string | null} [face] */
const spoken = (label, face) =>
  h(
    "span",
    { class: "visually-hidden" },
    face ? t("{label}: {tile}", { label, tile: tileName(face) }) : label,
  );

export class Piles {
  stock = place("stock");
  faceUp = place("face-up");
  #discards;
  #turn;
  #shelf;

  /** @param {Board} board @param {Turn} turn */
  constructor(board, turn) {
    const { names, seat } = turn.update;
    const { declares, extra, aboutFaceUp } = turn.variant;
    this.#turn = turn;
    this.#shelf = board.shelf;
    // Play passes to the right: discards arrive from the left and leave on the right.
    const around = ["own", ...["next", "opposite"].slice(0, names.length - 2), "previous"];
    const inTurn = around.map(place);
    this.#discards = names.map((_, owner) => inTurn.at(owner - (seat ?? 0)) ?? inTurn[0]);
    const [own, ...others] = inTurn;
    const middle = h("div", { class: "discard-middle" }, this.stock, this.faceUp);
    const more = extra?.(turn.update);
    board.shelf.append(...others, middle, own, ...(more ? [more] : []));
    board.shelf.classList.add("discard-piles");
    board.shelf.parentElement?.classList.add(turn.variant.seats ? "with-seats" : "with-strip");

    const look = () => lookThrough(turn.update);
    /** @param {(tiles: string[]) => void} step */
    const dropping = (step) =>
      seat === null ? undefined : (/** @type {string} */ tiles) => step(parseTiles(tiles));
    for (const pile of others) {
      const offered = pile === others.at(-1);
      board.addPile(pile, {
        onTake: () => (offered && turn.step === "take" ? turn.take() : look()),
      });
    }
    board.addPile(own, { onTake: look, onDrop: dropping((tiles) => turn.discard(tiles)) });
    board.addPile(this.stock, { onTake: () => turn.draw("stock") });
    board.addPile(
      this.faceUp,
      aboutFaceUp
        ? {
            onTake: () => board.advise(aboutFaceUp(turn.update.view)),
            onDrop: declares ? dropping((tiles) => turn.declare(tiles)) : undefined,
          }
        : { onTake: () => turn.moveTrump() },
    );
  }

  /** @param {number} seat */
  of(seat) {
    return this.#discards[seat];
  }

  /** The pile that a seat takes from. @param {number} seat */
  before(seat) {
    return this.#discards.at(seat - 1) ?? this.stock;
  }

  draw() {
    const { update, variant, holdsTrump } = this.#turn;
    const { view } = update;
    const size = view.stock_size;
    const stock = spoken(tn("Stock, {n} tile", "Stock, {n} tiles", size));
    fill(this.stock, stock, spot(size ? HIDDEN : null, size), caption(t("Stock")));
    const face = holdsTrump ? null : view.face_up;
    const label = variant.aboutFaceUp ? t("Indicator") : t("Trump");
    fill(this.faceUp, spoken(label, face), spot(face), caption(label));
    for (const owner of update.names.keys()) this.#drawDiscards(owner);
  }

  /** Lights up where the player can take from, or discard to. @param {boolean} mayEnd */
  highlight(mayEnd) {
    const { step, update } = this.#turn;
    const { view, seat } = update;
    if (seat === null) return;
    this.stock.classList.toggle("inviting", step === "take" && view.stock_size > 0);
    this.before(seat).classList.toggle("inviting", this.#turn.isInvited);
    this.of(seat).classList.toggle("inviting", step === "discard" && mayEnd);
    this.faceUp.classList.toggle("inviting", step === "take" && Boolean(view.trump_discards));
  }

  /** @param {number} owner */
  #drawDiscards(owner) {
    const { update, variant } = this.#turn;
    const { view, seat, names } = update;
    const earlier = parseTiles(view.piles[owner]);
    const top = earlier.pop();
    const left = view.rack_sizes[owner];
    const name = names[owner];
    const short = shortNames(names, this.#shelf.clientWidth < 640 ? 6 : 9)[owner];
    const nearlyOut = !view.racks && left <= (variant.announcedRack ?? 0);
    fill(
      this.of(owner),
      spoken(owner === seat ? t("Your discards") : t("Discards of {name}", { name }), top),
      h(
        "span",
        { class: "discard-earlier", "aria-hidden": true },
        earlier.reverse().map((face) => tileElement(face)),
      ),
      spot(top, view.pile_sizes[owner]),
      // Around a table, a pile's place tells whose it is.
      variant.seats
        ? owner === seat && !variant.melds && caption(t("Your pile"))
        : caption(short, nearlyOut && tn("{n} left!", "{n} left!", left)),
    );
  }
}

/** Every pile, oldest tile first; those that may not be looked at lie face down. @param {Update} update */
function lookThrough({ view, names }) {
  const piles = names.map((name, owner) => {
    const seen = parseTiles(view.piles[owner]);
    const buried = Array(view.pile_sizes[owner] - seen.length).fill(HIDDEN);
    return h(
      "section",
      { class: "discard-looked-through" },
      h("h3", {}, h("bdi", {}, name)),
      seen.length
        ? tileRow([...buried, ...seen].join(" "))
        : h("p", { class: "muted" }, t("No discards")),
    );
  });
  openDialog(t("Discards"), piles);
}
