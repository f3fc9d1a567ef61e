/** The playing surface of any draw-and-discard game: the board and the piles, joined to a room. */

import { Board } from "../../board/board.js";
import { tileName } from "../../board/words.js";
import { t } from "../../site/i18n.js";
import { Buttons } from "./buttons.js";
import { newTiles } from "./melds.js";
import { Piles } from "./piles.js";
import { Turn } from "./turn.js";

/** @import {Shell, Mount, Update} from "../surface.js" */

/**
 * What sets one game apart.
 * @typedef {object} Variant
 * @property {boolean} melds sets are laid on the table, and the face-up tile is a trump
 * @property {boolean} declares a whole hand can be shown
 * @property {number} [announcedRack] a rack so small is announced
 * @property {(view: any) => import("../../board/model/reader.js").SetRules} setRules
 * @property {(update: Update) => HTMLElement} [extra] something more to lie beside the piles
 * @property {(pattern: string, view: any) => string} [patternName]
 * @property {() => string[]} tips
 */

/** @param {Variant} variant @returns {Mount} */
export const surfaceFor = (variant) => (element, shell) => {
  /** @type {DiscardTable | undefined} */
  let table;
  return {
    show(update) {
      if (table) table.show(update);
      else table = new DiscardTable(element, shell, variant, update);
    },
    showDraft: (draft) => table?.showDraft(draft),
    destroy: () => table?.board.destroy(),
  };
};

class DiscardTable {
  /** The table before the tiles that are marked as new. */
  #seenTable;
  #shell;
  #turn;
  #piles;
  #buttons;

  /** @param {HTMLElement} element @param {Shell} shell @param {Variant} variant @param {Update} update */
  constructor(element, shell, variant, update) {
    const { view, seat, names, draft } = update;
    this.#shell = shell;
    this.#seenTable = view.table;
    const board = new Board(element, {
      expected: 20 + 8 * names.length,
      onChange: () => this.#changed(),
      onSelect: () => this.#refresh(),
      onSound: (sound) => shell.sound(sound),
      announce: (text) => shell.announce(text),
      explain: (obstacle) => (obstacle === "not-now" ? this.#turn.whyNoMelding() : undefined),
    });
    this.board = board;
    this.#turn = new Turn(board, shell, variant, update, {
      refresh: () => this.#refresh(),
      trumpMoved: () => this.#trumpMoved(),
    });
    this.#piles = new Piles(board, this.#turn);
    if (seat !== null) this.#buttons = new Buttons(board, this.#turn, this.#piles.of(seat));
    board.rules = variant.setRules(view);
    this.#piles.draw();
    const desk = shell.load();
    const dealt = !desk && view.turn < names.length;
    board.show(this.#position(), { rackFrom: dealt ? this.#piles.stock : null });
    board.restore(desk, draft?.table ?? null);
    this.#refresh();
    // The keys work while the focus is on the board, so it takes a focus that nothing else has.
    const focus = () => board.element.focus({ preventScroll: true });
    element.onfocus = focus;
    if (seat !== null && document.activeElement?.contains(element)) focus();
  }

  /** @param {Update} update */
  show(update) {
    const before = this.#turn.update;
    this.#turn.follow(update);
    if (update.step !== before.step) this.#advance(before);
    this.#refresh();
  }

  /** @param {{table: string} | null} draft */
  showDraft(draft) {
    const { toMove, seat, view } = this.#turn.update;
    if (toMove === null || toMove === seat) return;
    const mover = this.#shell.seatElement(toMove);
    const position = { ...this.#position(), table: draft?.table ?? view.table };
    this.board.show(position, { tableFrom: mover, to: mover });
  }

  /** @param {Update} before */
  #advance(before) {
    const [shell, piles] = [this.#shell, this.#piles];
    const { view, seat, step } = this.#turn.update;
    const last = step > before.step ? view.last : null;
    const mine = last?.seat === seat;
    if (!last || (mine && !view.must_discard)) this.#seenTable = view.table;
    else if (seat === null && view.table !== before.view.table) this.#seenTable = before.view.table;
    const mover = last && !mine ? shell.seatElement(last.seat) : null;
    const source = last?.kind === "take" ? piles.before(last.seat) : piles.stock;
    piles.draw();
    this.board.show(this.#position(), {
      tableFrom: mover,
      rackFrom: source,
      to: mine ? piles.of(last.seat) : null,
    });
    if (seat !== null) shell.save(this.board.save());
    if (!last) return;
    const taking = last.kind === "draw" || last.kind === "take";
    if (mine || !taking) shell.sound(taking ? "draw" : "place");
    if (mine && taking) shell.announce(t("You took {tile}.", { tile: tileName(view.taken) }));
    if (mover) this.#showOthersMove(last, mover, source);
  }

  /** @param {{seat: number, kind: string, tile: string}} move @param {Element} mover @param {Element} source */
  #showOthersMove({ seat, kind, tile }, mover, source) {
    const { names, rules } = this.#turn.update;
    if (kind === "draw" || kind === "take") this.board.pass(tile ?? "?", source, mover);
    else if (kind === "show") this.board.pass(tile, mover, this.#piles.faceUp);
    else if (tile) this.board.pass(tile, mover, this.#piles.of(seat));
    // The log leaves the tile out where piles are closed, but everyone sees it fall.
    if (kind === "discard" && rules.open_piles !== "all") {
      const words = { name: names[seat], tile: tileName(tile) };
      this.#shell.announce(t("{name} discarded {tile}.", words));
    }
  }

  #trumpMoved() {
    const { faceUp } = this.#piles;
    this.#piles.draw();
    this.board.show(this.#position(), { rackFrom: faceUp, to: faceUp });
    this.#changed();
  }

  /** A hand that has won is laid on the felt for all to see. */
  #position() {
    const { update, holdsTrump } = this.#turn;
    const { view, seat } = update;
    const shown = view.shown_hand?.sets;
    const rack = shown && view.winner === seat ? "" : view.rack;
    return {
      table: shown ? `${view.table}, ${shown}` : view.table,
      rack: seat === null ? null : holdsTrump ? `${rack} ${view.face_up}` : rack,
      marked: shown ?? newTiles(this.#seenTable, view.table),
      drawn: holdsTrump ? view.face_up : (view.taken ?? ""),
    };
  }

  #changed() {
    this.#turn.shareDraft();
    this.#shell.save(this.board.save());
    this.#refresh();
  }

  #refresh() {
    const turn = this.#turn;
    if (turn.update.seat !== null) this.board.allow(turn.mayMeld ? "extend" : "rack");
    this.#piles.highlight();
    this.#buttons?.refresh();
  }
}
