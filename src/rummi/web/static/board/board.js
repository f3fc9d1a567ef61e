/**
 * The board: felt, rack and tiles, and a turn made on them by tap, drag or keyboard. It knows
 * nothing of rooms or of whose turn it is. Tiles go in and out as notation. Link board.css.
 */

import { tn } from "../site/i18n.js";
import { Handling } from "./handling.js";
import { listenToKeys } from "./keyboard.js";
import { Draft } from "./model/draft.js";
import { HIDDEN, JOKER, parseTable, parseTiles, writeTable, writeTiles } from "./model/faces.js";
import { identify, locate } from "./model/identity.js";
import { readPieces } from "./model/reader.js";
import { BoardState } from "./model/state.js";
import { pass } from "./motion.js";
import { Pointer } from "./pointer.js";
import { heightKeeper } from "./soft-keyboard.js";
import { tileElement } from "./tile.js";
import { BoardView } from "./view.js";
import { okeyOfRound } from "./words.js";

/** @import {Access, Obstacle} from "./model/state.js" */
/** @import {Piece} from "./model/faces.js" */
/** @import {SetRules} from "./model/reader.js" */

/**
 * @typedef {object} BoardOptions
 * @property {number} [expected] roughly how many tiles the table will hold: fewer are drawn larger
 * @property {boolean} [inOrder] sets lie in the order given, like words, instead of staying put
 * @property {boolean} [compact] for many tiles: a rack of two rows, and smaller tiles on the felt
 * @property {(clusters: Piece[][], rules: SetRules) => Piece[][]} [setsOnRack] those to underline
 * @property {() => boolean} [picksLifted] whether sets that are lifted out of the rack are picked
 * @property {() => void} [onChange] the player changed the table or the order of the rack
 * @property {() => void} [onSelect]
 * @property {(tiles: string, set: string) => boolean} [onDropOnSet] true if the page dealt with it
 * @property {(sound: "place" | "refuse") => void} [onSound]
 * @property {(text: string) => void} [announce] says something to screen readers
 * @property {(obstacle: Obstacle) => string | undefined} [explain] the page's own words for a refusal
 */

/**
 * @typedef {object} Position
 * @property {string} table `?` is a tile that lies face down
 * @property {string | null} rack null hides the rack
 * @property {string} [marked] table tiles to mark; by default, those that are new there
 * @property {string} [drawn] rack tiles to mark; by default, those that are new there
 */

/**
 * @typedef {Pick<import("./view.js").Movement, "tableFrom" | "rackFrom" | "to">
 *   & {afresh?: boolean}} Arrival `afresh`: the position has nothing to do with the last one
 */

/**
 * A button on the board, such as a stock or a discard pile.
 * @typedef {object} Pile
 * @property {(tiles: string) => void} [onDrop] tiles were dragged to it, or picked and it was pressed
 * @property {() => void} [onTake] it was pressed, or its last `.tile` was dragged to the rack
 */

export class Board {
  #state = new BoardState();
  #view;
  #handling;
  #pointer;
  #resizes;
  #shown = false;

  /** @param {HTMLElement} frame needs a definite height, which the board fills @param {BoardOptions} [options] */
  constructor(frame, options = {}) {
    const view = new BoardView(this.#state, options);
    this.#view = view;
    this.#state.felt.inOrder = options.inOrder ?? false;
    this.#handling = new Handling(this.#state, view, options);
    this.#pointer = new Pointer(this.#handling);
    listenToKeys(this.#handling, () => this.#pointer.cancel());
    this.element = view.root;
    /** A strip of the felt for the page's own elements, such as piles. */
    this.shelf = view.shelf;
    /** A strip at its foot for something that comes and goes, and must not disturb the sets. */
    this.aside = view.aside;
    frame.classList.add("board-frame");
    frame.append(view.root);
    const keepHeight = heightKeeper(frame, view.root);
    this.#resizes = new ResizeObserver(() => {
      keepHeight();
      this.#refit();
    });
    for (const element of [frame, view.shelf, view.aside]) this.#resizes.observe(element);
    addEventListener("preferences", this.#refit);
  }

  /** Moves to a position, which begins a new turn. @param {Position} position @param {Arrival} [arrival] */
  show({ table, rack, marked, drawn }, { afresh = !this.#shown, ...movement } = {}) {
    const state = this.#state;
    const { givenAway, awaited } = this.#handling;
    /** Of twins, the one that was dropped on a pile or picked is the one to go. @param {Piece} piece */
    const leaving = (piece) => Number(givenAway.includes(piece) || state.selection.has(piece));
    const kept = state.draft.held.toSorted((a, b) => leaving(a) - leaving(b));
    const old = afresh ? { sets: [], held: [] } : { sets: state.draft.sets, held: kept };
    const { sets, held, laid } = identify(
      { table: parseTable(table), rack: parseTiles(rack ?? "") },
      old,
    );
    const added = held.filter((piece) => !state.draft.own.has(piece));
    /** @param {string | undefined} tiles @param {typeof sets} among @param {typeof laid} fresh @param {typeof laid} before */
    const marks = (tiles, among, fresh, before) =>
      tiles === undefined
        ? fresh.filter(() => !afresh)
        : locate(parseTiles(tiles), among, afresh ? [] : [...fresh, ...before]);
    state.marked = marks(marked, sets, laid, state.marked).filter(({ face }) => face !== HIDDEN);
    state.drawn = marks(drawn, [held.toReversed()], added.toReversed(), state.drawn);
    state.draft = new Draft(sets, held);
    state.hasRack = rack !== null;
    state.selection = new Set(held.filter((piece) => state.selection.has(piece)));
    if (afresh) state.felt.clear();
    else if (added.length === 1 && awaited?.kind === "rack" && awaited.slot !== undefined) {
      state.rack.hold(held);
      state.rack.move(added, awaited.slot, awaited.after ?? false);
    }
    if (added.length) this.#handling.awaited = null;
    this.#shown = true;
    this.#handling.dismissNote();
    this.#view.render({
      ...movement,
      afresh,
      pace: afresh && !movement.rackFrom ? "none" : "slow",
    });
    this.#updated();
  }

  /** @param {Access} access */
  allow(access) {
    const state = this.#state;
    state.access = access;
    state.selection = new Set(state.selected.filter((piece) => !state.obstacleToTaking(piece)));
    this.#view.decorate();
    this.#handling.dispatchEvent(new Event("update"));
  }

  /** How sets are read; set it before `show`. @param {SetRules} rules */
  set rules(rules) {
    this.#state.rules = rules;
    okeyOfRound.face = rules.playsAs?.[JOKER];
  }

  /** Marks the rack's tiles of these faces as fitting the table. @param {string[]} faces */
  set fitting(faces) {
    this.#state.fitting = faces;
    this.#view.decorate();
  }

  /** The turn as the player has it now. */
  get turn() {
    const { draft, rack, rules, selected, mayPlay } = this.#state;
    return {
      table: writeTable(draft.sets),
      rack: writeTiles(rack.pieces),
      clusters: rack.clusters,
      warning: this.#handling.warning,
      laid: writeTiles(draft.laid),
      selected: writeTiles(selected),
      sets: draft.sets.map((set) => ({
        tiles: writeTiles(set),
        reading: readPieces(set, rules),
        /** For each tile, whether it came from the rack in this turn. */
        own: set.map((piece) => draft.own.has(piece)),
      })),
      touched: draft.touched,
      mayPlay,
      canUndo: mayPlay && draft.canUndo,
      canRedo: mayPlay && draft.canRedo,
    };
  }

  /** @param {"undo" | "redo" | "reset"} direction */
  travel(direction) {
    if (!this.#state.mayPlay) return;
    this.#pointer.cancel();
    this.#state.draft[direction]();
    this.#handling.changed();
    const { length } = this.#state.draft.laid;
    this.#handling.options.announce?.(
      tn("{n} of your tiles is on the table.", "{n} of your tiles are on the table.", length),
    );
  }

  /** One step to a table made of the old one and rack tiles; false if it is not. @param {string} table */
  arrange(table) {
    const arranged = this.#arrange(table);
    if (arranged) this.#handling.changed({ pace: "slow" });
    return arranged;
  }

  /** Makes the sets that a player typed. @param {string} text @param {import("./handling.js").Typing} typing @returns {string | null} why it could not */
  type(text, typing) {
    return this.#handling.type(text, typing);
  }

  /** Orders the rack. By `sets`, those it holds come first and are picked. @param {"runs" | "groups" | "sets"} by */
  sort(by) {
    this.#handling.sort(by);
  }

  /** Puts the sets that `find` gives first on the rack. @type {Handling["lift"]} */
  lift(find, ifNone) {
    this.#handling.lift(find, ifNone);
  }

  /** Says why a move failed, and shakes the tiles concerned. @param {string} text @param {string} [tiles] */
  refuse(text, tiles = "") {
    this.#handling.note(text, this.#find(tiles, false), "refusal");
  }

  /** Shows a hint, which may be empty, and lights up tiles until the next change. @param {string} text @param {string} [tiles] */
  advise(text, tiles = "") {
    this.#handling.note(text, this.#find(tiles, true), "advice");
  }

  /** Says why the turn cannot end as it is, unless something else is being said. @param {string} text @param {string} tiles */
  object(text, tiles) {
    if (this.#view.note.hidden) this.#handling.note(text, this.#find(tiles, false), "objection");
  }

  /**
   * Whether a costly action may go ahead: only while its warning is on show, which it now is if not.
   * @param {string} action @param {string} warning @param {string} [tiles]
   */
  confirm(action, warning, tiles = "") {
    if (this.#handling.warning === action) return true;
    this.#handling.note(warning, this.#find(tiles, false), tiles ? "objection" : "advice");
    this.#handling.setWarning(action);
    return false;
  }

  /** A new meaning keeps a double tap on a button from confirming its own warning. @param {HTMLElement} button */
  guard(button) {
    this.watch(() => {
      button.dataset.meaning = this.#handling.warning ?? "";
    });
  }

  /** @param {HTMLElement} element a button inside the board @param {Pile} pile */
  addPile(element, pile) {
    element.classList.add("board-pile");
    this.#handling.piles.set(element, pile);
  }

  /** Shows tiles passing between two elements, as when another player draws. @param {string} tiles @param {Element} from @param {Element} to */
  pass(tiles, from, to) {
    const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
    for (const [index, face] of parseTiles(tiles).slice(0, 5).entries()) {
      pass(tileElement(face), this.#view.air, start, end, index * 110);
    }
  }

  /** The order of the rack and the places of the sets, as JSON. */
  save() {
    return { version: 1, rack: this.#state.rack.save(), felt: this.#state.felt.save() };
  }

  /**
   * Brings back, after `show`, what `save` returned and a half-made turn.
   * @param {ReturnType<Board["save"]> | null} saved @param {string | null} [table]
   */
  restore(saved, table = null) {
    const { rack, felt } = this.#state;
    if (table !== null && this.#arrange(table)) this.#refit();
    if (saved?.version === 1) {
      rack.restore(saved.rack);
      felt.restore(saved.felt);
      this.#refit();
    }
    this.#updated();
  }

  /** Calls a listener after every change, whoever made it. @param {() => void} listener */
  watch(listener) {
    this.#handling.addEventListener("update", listener);
  }

  destroy() {
    this.#pointer.cancel();
    this.#handling.dismissNote();
    this.#resizes.disconnect();
    removeEventListener("preferences", this.#refit);
    this.element.remove();
  }

  /** @param {string} table */
  #arrange(table) {
    return this.#state.draft.arrange(parseTable(table), (piece) => this.#state.mayKeep(piece));
  }

  #refit = () => {
    if (this.#shown && this.element.clientWidth) this.#view.render({ pace: "none" });
  };

  #updated() {
    this.#pointer.interrupt();
    this.#handling.dispatchEvent(new Event("update"));
  }

  /** @param {string} tiles @param {boolean} rackFirst */
  #find(tiles, rackFirst) {
    const { draft, rules } = this.#state;
    const faulty = draft.sets.filter((set) => !readPieces(set, rules)).flat();
    return locate(parseTiles(tiles), [...draft.sets, draft.held], rackFirst ? draft.held : faulty);
  }
}
