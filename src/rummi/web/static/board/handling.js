/** The one model behind tap, drag and keyboard: pick pieces, then put them on a target. */

import { pageData } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { save } from "../site/storage.js";
import { facesOf, writeTiles } from "./model/faces.js";
import { readPieces } from "./model/reader.js";
import { findSets, sortRack } from "./model/sorting.js";
import { shake } from "./motion.js";
import { illustrated } from "./tile.js";
import { setName, spoken, tileName, tileNames } from "./words.js";

/** @typedef {typeof import("./model/typed.js")} Typing Few type, so only the help loads it. */
/** @import {Piece} from "./model/faces.js" */
/** @import {BoardState, Obstacle, Target} from "./model/state.js" */
/** @import {BoardView, Movement} from "./view.js" */
/** @import {BoardOptions, Pile} from "./board.js" */

/** @param {Obstacle} obstacle */
function explain(obstacle) {
  switch (obstacle) {
    case "not-now":
      return t("You cannot play on the table just now.");
    case "closed":
      return t("Your opening must be new sets from your rack alone.");
    case "fixed":
      return t("Sets on the table can be added to, but not rearranged.");
    case "stays":
      return t("Tiles that were on the table must stay on the table.");
    default:
      return t("No set is that long.");
  }
}

/** @param {Element} one @param {Element} other */
function overlap(one, other) {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export class Handling extends EventTarget {
  /** @type {Map<HTMLElement, Pile>} */
  piles = new Map();
  /** @type {Target | null} where the tile just taken from a pile was dropped */
  awaited = null;
  /** @type {Piece[]} last dropped on a pile: of twins, these are the ones to leave the rack */
  givenAway = [];
  /** What a second press will do, for as long as the warning is on show. @type {string | null} */
  warning = null;
  #noteTimer = 0;

  /** @param {BoardState} state @param {BoardView} view @param {BoardOptions} options */
  constructor(state, view, options) {
    super();
    this.state = state;
    this.view = view;
    this.options = options;
  }

  /** Shows a change that the player made, and tells the page. @param {Movement} [movement] */
  changed(movement) {
    this.dismissNote();
    this.#settle(movement);
  }

  /** @param {Movement} [movement] */
  #settle(movement) {
    this.state.selection.clear();
    this.view.render(movement);
    this.dispatchEvent(new Event("update"));
    this.options.onChange?.();
  }

  /** @param {Piece[]} pieces */
  select(pieces) {
    this.state.selection = new Set(pieces);
    this.view.decorate();
    this.options.onSelect?.();
  }

  /** Adds pieces to the selection, or takes them out if all are in it. @param {Piece[]} pieces */
  toggle(pieces) {
    const { selection, selected } = this.state;
    if (!this.mayTake(pieces)) return;
    const all = pieces.every((piece) => selection.has(piece));
    this.select(all ? selected.filter((p) => !pieces.includes(p)) : [...selected, ...pieces]);
  }

  /** Says why, if not. @param {Piece[]} pieces */
  mayTake(pieces) {
    const obstacle = pieces.map((piece) => this.state.obstacleToTaking(piece)).find(Boolean);
    if (obstacle) this.#refuse(obstacle);
    return !obstacle;
  }

  /** Picks a piece, or puts the picked ones on its set. @param {Piece} piece @param {boolean} after the tap was on its right half */
  tap(piece, after) {
    if (this.state.tapPicks(piece)) this.toggle([piece]);
    else this.dropAt(piece, after);
  }

  /** Puts the selection beside a piece, on the table or the rack. @param {Piece} piece @param {boolean} after */
  dropAt(piece, after) {
    const { draft, rack, selected } = this.state;
    const set = draft.setOf(piece);
    if (set) this.drop(selected, { kind: "set", set, index: set.indexOf(piece) + Number(after) });
    else this.drop(selected, { kind: "rack", slot: rack.slots.indexOf(piece), after });
  }

  /**
   * @param {Piece[]} pieces @param {Target | null} target
   * @param {Map<Piece, DOMRect>} [released] where a drag left them
   */
  drop(pieces, target, released) {
    const { state, options } = this;
    if (!target || !pieces.length) return this.view.render({ released });
    if (
      target.kind === "set" &&
      options.onDropOnSet?.(writeTiles(pieces), writeTiles(target.set))
    ) {
      return this.changed({ released });
    }
    const outcome = state.outcome(pieces, target);
    if (typeof outcome === "string") {
      this.view.render({ released });
      return this.#refuse(outcome);
    }
    if (target.kind === "pile") {
      // The note stays, since this drop may be the answer to a warning.
      this.#settle({ released });
      this.givenAway = pieces;
      return this.piles.get(target.element)?.onDrop?.(writeTiles(pieces));
    }
    const wish = state.wishFor(pieces, target, outcome.made);
    state.draft.step(outcome.sets);
    if (target.kind === "rack" && target.slot !== undefined) {
      state.rack.move(pieces, target.slot, target.after ?? false);
    }
    this.changed({ released, wish });
    options.onSound?.("place");
    const names = outcome.made.map((set) => setName(facesOf(set), readPieces(set, state.rules)));
    options.announce?.(
      names.join(". ") || t("On the rack: {tiles}", { tiles: tileNames(facesOf(pieces)) }),
    );
  }

  /** @param {string} text @param {Typing} typing @returns {string | null} why the sets could not be made */
  type(text, { gather, parseTyped }) {
    const { state } = this;
    if (!state.mayPlay) return this.#explain("not-now");
    const typed = parseTyped(text, pageData("tile-words"));
    if ("unread" in typed) return t("“{text}” is not a tile or a set.", { text: typed.unread });
    const result = gather(typed.sets, state);
    if ("obstacle" in result) return this.#explain(result.obstacle);
    if ("missing" in result)
      return t("You have no {tile} to play.", { tile: tileName(result.missing) });
    state.draft.step(result.sets);
    this.changed();
    return null;
  }

  /** @param {"runs" | "groups" | "sets"} by */
  sort(by) {
    const { rack, rules } = this.state;
    if (by === "sets") return this.lift(findSets, t("Your rack holds no complete set."));
    rack.spread(sortRack(rack.pieces, by, rules));
    save("sort", by);
    this.changed();
    this.select([]);
    this.options.announce?.(tileNames(facesOf(rack.pieces)));
  }

  /** @param {typeof findSets} find @param {string} ifNone */
  lift(find, ifNone) {
    const { rack, rules, mayPlay } = this.state;
    const sets = find(rack.pieces, rules);
    const lifted = sets.flat();
    if (!sets.length) return this.note(ifNone, [], "refusal");
    const rest = rack.clusters.map((cluster) => cluster.filter((piece) => !lifted.includes(piece)));
    rack.spread([...sets, ...rest], sets.length);
    this.changed();
    const picks = mayPlay && readPieces(sets[0], rules) && (this.options.picksLifted?.() ?? true);
    this.select(picks ? lifted : []);
    this.options.announce?.(tileNames(facesOf(lifted)));
  }

  /**
   * Shows a sentence on the felt until the next change. A refusal also shakes, and goes by itself.
   * @param {string} text @param {Piece[]} pieces @param {"refusal" | "objection" | "advice"} tone
   */
  note(text, pieces, tone) {
    const { note } = this.view;
    this.dismissNote();
    note.replaceChildren(...illustrated(text));
    note.dataset.tone = tone;
    note.hidden = !text;
    this.state.spotlit = pieces;
    this.view.decorate();
    const elements = pieces.flatMap((piece) => this.view.elementOf(piece) ?? []);
    const keepClear = () => {
      note.classList.remove("raised");
      note.classList.toggle(
        "raised",
        elements.some((element) => overlap(element, note)),
      );
    };
    keepClear();
    // An objection can come while the tiles are still on their way.
    const flights = elements.flatMap((element) => element.getAnimations());
    Promise.allSettled(flights.map(({ finished }) => finished)).then(() => {
      if (flights.length && this.state.spotlit === pieces) keepClear();
    });
    if (text) this.options.announce?.(spoken(text));
    if (tone !== "refusal") return;
    this.#noteTimer = setTimeout(() => this.dismissNote(), 3000 + 70 * text.length);
    this.options.onSound?.("refuse");
    for (const element of elements) shake(element);
  }

  /** @param {string | null} warning */
  setWarning(warning) {
    if (warning === this.warning) return;
    this.warning = warning;
    this.dispatchEvent(new Event("update"));
  }

  dismissNote() {
    clearTimeout(this.#noteTimer);
    this.setWarning(null);
    this.view.note.hidden = true;
    if (!this.state.spotlit.length) return;
    this.state.spotlit = [];
    this.view.decorate();
  }

  /** @param {Obstacle} obstacle */
  #refuse(obstacle) {
    if (this.state.access === "look") return;
    this.note(this.#explain(obstacle), [], "refusal");
  }

  /** @param {Obstacle} obstacle */
  #explain(obstacle) {
    return this.options.explain?.(obstacle) ?? explain(obstacle);
  }
}
