/** The playing surface of any draw-and-discard game: the board and the piles, joined to a room. */

import { tileName } from "../../board/words.js";
import { t } from "../../site/i18n.js";
import { JoinedBoard, mountOnFirstUpdate } from "../joined-board.js";
import { Buttons } from "./buttons.js";
import { newTiles } from "./melds.js";
import { Piles } from "./piles.js";
import { Turn } from "./turn.js";

/** @import {discard, games} from "../../host/wire.js" */
/** @import {Draft, Move, Shell, Update, View} from "./types.js" */

/** @import {Board, BoardOptions} from "../../board/board.js" */
/** @import {Seats} from "./seats.js" */

/**
 * What sets one game apart.
 * @template [GameView=View]
 * @typedef {object} Variant
 * @property {boolean} melds sets are laid on the table
 * @property {boolean} declares a whole hand can be shown
 * @property {number} [announcedRack] a rack so small is announced
 * @property {(view: GameView) => import("../../board/model/reader.js").SetRules} setRules
 * @property {(rules: Update["rules"]) => boolean} [pairsWin] so that the rack can be sorted by pairs
 * @property {(board: Board, turn: Turn) => Seats} [seats] draws the players around the table
 * @property {typeof Turn} [Turn] @property {typeof Buttons} [Buttons] the game's own, in their place
 * @property {(update: () => Update<GameView>) => BoardOptions} [boardOptions]
 * @property {(update: Update<GameView>) => HTMLElement} [extra] something more to lie beside the piles
 * @property {(pattern: string, view: GameView) => string} [patternName]
 * @property {(view: GameView) => string} [aboutFaceUp] what a face-up tile that is no trump means
 * @property {() => string[]} tips
 */

/**
 * @template {View} GameView
 * @param {Variant<GameView>} variant
 * @returns {import("../surface.js").Mount<View, Move, Draft>}
 */
export function surfaceFor(variant) {
  // A variant is only ever handed the views of its own game.
  const general = /** @type {Variant} */ (/** @type {unknown} */ (variant));
  return mountOnFirstUpdate(
    (element, shell, update) => new DiscardSurface(element, shell, general, update),
  );
}

class DiscardSurface {
  /** The table before the tiles that are marked as new. */
  #seenTable;
  /** @type {import("../joined-board.js").Standing} */
  #standing = "unfinished";
  #shell;
  /** @type {import("./types.js").Joined} */
  #joined;
  #board;
  #turn;
  #piles;
  #buttons;
  #seats;

  /** @param {HTMLElement} element @param {Shell} shell @param {Variant} variant @param {Update} update */
  constructor(element, shell, variant, update) {
    const { view, seat, names } = update;
    /** @param {number} each */
    const seatElement = (each) => this.#seats?.of(each) ?? shell.seatElement(each);
    this.#shell = { ...shell, seatElement };
    this.#seenTable = view.table;
    this.#joined = new JoinedBoard(element, this.#shell, update, {
      expected: 20 + 8 * names.length,
      inOrder: !variant.melds,
      onChange: () => this.#changed(),
      onSelect: () => this.#refresh(),
      onNews: () => this.#refresh(),
      explain: (obstacle) => (obstacle === "not-now" ? this.#turn.whyNoMelding() : undefined),
      ...variant.boardOptions?.(() => this.#joined.update),
    });
    const { board } = this.#joined;
    this.#board = board;
    this.#turn = new (variant.Turn ?? Turn)(this.#joined, variant, () => this.#trumpMoved());
    this.#piles = new Piles(board, this.#turn);
    this.#seats = variant.seats?.(board, this.#turn);
    if (seat !== null)
      this.#buttons = new (variant.Buttons ?? Buttons)(board, this.#turn, this.#piles.of(seat));
    this.#dress();
    this.#joined.begin(this.#position(), view.turn < names.length ? this.#piles.stock : null);
    this.#refresh();
    this.#joined.claimFocus();
  }

  /** @param {Update} update */
  show(update) {
    const before = this.#joined.follow(update);
    if (before) this.#advance(before);
    this.#refresh();
  }

  /** @param {games.PublicDraft | null} draft */
  showDraft(draft) {
    this.#joined.showDraft(draft, this.#position());
  }

  destroy() {
    this.#joined.destroy();
  }

  /** @param {Update} before */
  #advance(before) {
    this.#turn.nextStep();
    const [shell, piles] = [this.#shell, this.#piles];
    const { view, seat, step } = this.#turn.update;
    const last = step > before.step ? view.last : null;
    const mine = last?.seat === seat;
    if (!last || (mine && !view.must_discard)) this.#seenTable = view.table;
    else if (seat === null && view.table !== before.view.table) this.#seenTable = before.view.table;
    const mover = last && !mine ? shell.seatElement(last.seat) : null;
    const source = last?.kind === "take" ? piles.before(last.seat) : piles.stock;
    this.#dress();
    this.#board.show(this.#position(), {
      tableFrom: mover,
      rackFrom: source,
      to: !mine ? mover : last.kind === "put-back" ? piles.before(last.seat) : piles.of(last.seat),
    });
    this.#joined.saveLayout();
    if (!last) return;
    const taking = last.kind === "draw" || last.kind === "take" || last.kind === "put-back";
    if (mine || !taking) shell.sound(taking ? "draw" : "place");
    if (mine && taking && view.taken)
      shell.announce(t("You took {tile}.", { tile: tileName(view.taken) }));
    if (mover) this.#showOthersMove(last, mover, source);
  }

  /** @param {discard.WrittenEvent} move @param {Element} mover @param {Element} source */
  #showOthersMove({ seat, kind, tile }, mover, source) {
    const { names, rules } = this.#turn.update;
    if (kind === "draw" || kind === "take") this.#board.pass(tile ?? "?", source, mover);
    else if (kind === "put-back") this.#board.pass("?", source, mover);
    else if (tile && kind === "show") this.#board.pass(tile, mover, this.#piles.faceUp);
    else if (tile) this.#board.pass(tile, mover, this.#piles.of(seat));
    // The log leaves the tile out where piles are closed, but everyone sees it fall.
    if (tile && kind === "discard" && rules.open_piles !== "all") {
      const words = { name: names[seat], tile: tileName(tile) };
      this.#shell.announce(t("{name} discarded {tile}.", words));
    }
  }

  /** Brings the piles and the reading of sets into line with the view. */
  #dress() {
    const { update, setRules } = this.#turn;
    this.#board.rules = { pairs: Boolean(update.view.shown_hand), ...setRules };
    this.#piles.draw();
  }

  #trumpMoved() {
    const { faceUp } = this.#piles;
    this.#piles.draw();
    this.#board.show(this.#position(), { rackFrom: faceUp, to: faceUp });
    this.#changed();
  }

  /** A declared hand is laid on the felt for all to see. One that was melded lies there already. */
  #position() {
    const { update, holdsTrump } = this.#turn;
    const { view, seat } = update;
    const shown = view.last?.kind === "declare" ? view.shown_hand?.sets : undefined;
    const rack = shown && view.winner === seat ? "" : view.rack;
    return {
      table: shown ? `${view.table}, ${shown}` : view.table,
      rack: seat === null ? null : holdsTrump ? `${rack} ${view.face_up}` : rack,
      marked: shown ?? newTiles(this.#seenTable, view.table),
      drawn: (holdsTrump ? view.face_up : view.taken) ?? "",
    };
  }

  #changed() {
    this.#turn.shareDraft();
    this.#joined.saveLayout();
    this.#refresh();
  }

  #refresh() {
    const turn = this.#turn;
    if (turn.update.seat !== null) this.#board.allow(turn.mayMeld ? "extend" : "rack");
    const standing = this.#joined.standing(turn.completeDraft);
    if (standing !== "awaited") this.#standing = standing;
    const legal = this.#standing === "legal" || (!this.#board.turn.touched && !turn.holdsTrump);
    const mayEnd = legal && !turn.wouldWasteWin;
    this.#piles.highlight(mayEnd && turn.mayDiscard);
    this.#seats?.draw();
    this.#buttons?.refresh(this.#standing, mayEnd);
  }
}
