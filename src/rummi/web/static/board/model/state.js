/** Everything that the board shows, and what the player may do with it. No DOM. */

import { Draft } from "./draft.js";
import { LONGEST_SET } from "./faces.js";
import { FeltLayout } from "./felt-layout.js";
import { extend, join, lay, makesSense, take } from "./moves.js";
import { Rack } from "./rack.js";
import { isPromising, isWild, readPieces } from "./reader.js";

/** @import {Piece} from "./faces.js" */
/** @import {Wish} from "./felt-layout.js" */
/** @import {SetRules} from "./reader.js" */
/** @import {Spot} from "./rows.js" */

/**
 * What the player may do: nothing; arrange the rack; also lay new sets; also add to the sets that
 * were there; also rearrange them.
 * @typedef {"look" | "rack" | "new" | "extend" | "free"} Access
 */

/**
 * Where tiles are dropped.
 * @typedef {{kind: "set", set: Piece[], index: number}
 *   | {kind: "felt", spot?: Spot}
 *   | {kind: "rack", slot?: number, after?: boolean}
 *   | {kind: "pile", element: HTMLElement}} Target
 */

/** @typedef {"not-now" | "closed" | "fixed" | "stays" | "too-long"} Obstacle */

export class BoardState {
  draft = new Draft([], []);
  rack = new Rack();
  felt = new FeltLayout();
  hasRack = true;
  /** @type {SetRules} */
  rules = {};
  /** @type {Access} */
  access = "look";
  /** @type {Set<Piece>} */
  selection = new Set();
  /** @type {Piece[]} lately played by others */
  marked = [];
  /** @type {Piece[]} lately drawn */
  drawn = [];
  /** @type {Piece[]} named by a refusal or a hint */
  spotlit = [];
  /** @type {string[]} faces to mark on the rack, as fitting the table */
  fitting = [];

  get mayPlay() {
    return this.access !== "look" && this.access !== "rack";
  }

  /** The selection in the order in which it lies. */
  get selected() {
    return [...this.draft.sets.flat(), ...this.rack.pieces].filter((p) => this.selection.has(p));
  }

  /** @param {Piece} piece @returns {Obstacle | null} */
  obstacleToTaking(piece) {
    if (this.access === "look") return "not-now";
    if (!this.draft.setOf(piece)) return null;
    if (this.access === "rack") return "not-now";
    if (this.access === "free" || this.draft.own.has(piece)) return null;
    if (this.access === "new") return "closed";
    return isWild(piece, this.rules) && this.#isFreed(piece) ? null : "fixed";
  }

  /** Whether a piece that began the turn on the table may end it on the rack. @param {Piece} piece */
  mayKeep(piece) {
    return Boolean(this.rules.keepsWilds) && isWild(piece, this.rules);
  }

  /** Whether the set that a joker began the turn in can now do without it. @param {Piece} joker */
  #isFreed(joker) {
    const { draft, rules } = this;
    const home = draft.start.find((set) => set.includes(joker)) ?? [];
    const rest = draft.setOf(joker)?.filter((piece) => piece !== joker) ?? [];
    if (!rest.some((piece) => home.includes(piece))) return true;
    return (
      !rules.keepsWilds && rest.length >= home.length && Boolean(readPieces(rest, rules)?.asItLies)
    );
  }

  /** Whether a table leaves the old sets as whole as the player's access demands. @param {Piece[][]} sets */
  respects(sets) {
    if (this.access === "free") return true;
    return this.draft.start.every((old) => {
      const fixed = old.filter((piece) => this.access === "new" || !isWild(piece, this.rules));
      const now = sets.find((set) => fixed.every((piece) => set.includes(piece)));
      return now && (this.access === "extend" || now.length === old.length);
    });
  }

  /** A piece and the rest of its set, or on the rack as many neighbours as go with it. @param {Piece} piece */
  restOfRun(piece) {
    const set = this.draft.setOf(piece);
    const row = set ?? this.rack.clusters.find((cluster) => cluster.includes(piece)) ?? [piece];
    const rest = row.slice(row.indexOf(piece));
    if (set) return rest.filter((other) => !this.obstacleToTaking(other));
    for (; rest.length > 2; rest.pop()) if (readPieces(rest, this.rules)) return rest;
    return isPromising(rest, this.rules) ? rest : [piece];
  }

  /**
   * What a drop would do to the table, without doing it.
   * @param {Piece[]} pieces @param {Target} target
   * @returns {{sets: Piece[][], made: Piece[][], fits: boolean} | Obstacle}
   */
  outcome(pieces, target) {
    const { draft, rules, access } = this;
    const blocked = pieces.map((piece) => this.obstacleToTaking(piece)).find(Boolean);
    if (blocked) return blocked;
    /** @param {Piece[]} set */
    const rest = (set) => take(set, pieces, rules);
    if (target.kind === "rack" || target.kind === "pile") {
      if (!pieces.every((piece) => draft.own.has(piece) || this.mayKeep(piece))) return "stays";
      return { sets: draft.sets.flatMap(rest), made: [], fits: true };
    }
    if (!this.mayPlay) return "not-now";
    if (target.kind === "felt") {
      const made = lay(pieces, rules);
      return { sets: [...draft.sets.flatMap(rest), ...made], made, fits: true };
    }
    const staying = target.set.filter((piece) => !pieces.includes(piece));
    const old = staying.some((piece) => !draft.own.has(piece));
    if (old && access === "new") return "closed";
    const index = target.set.slice(0, target.index).filter((p) => staying.includes(p)).length;
    const fixed =
      access === "extend" && staying.some((p) => !draft.own.has(p) && !isWild(p, rules));
    const made = (fixed ? extend : join)(staying, pieces, index, rules);
    if (!made) return "fixed";
    if (made.some((set) => set.length > LONGEST_SET)) return "too-long";

    const sets = draft.sets.flatMap((set) => (set === target.set ? made : rest(set)));
    return { sets, made, fits: makesSense(made, rules) };
  }

  /**
   * Keeps the outcome of a drop where the player aimed it.
   * @param {Piece[]} pieces @param {Target} target @param {Piece[][]} made @returns {Wish | undefined}
   */
  wishFor(pieces, target, made) {
    if (target.kind === "felt") return target.spot && { ...target.spot, piece: made[0][0] };
    if (target.kind !== "set") return;
    const { row, x } = this.felt.spots[this.draft.sets.indexOf(target.set)];
    const at = target.set.findIndex((piece) => !pieces.includes(piece));
    const reordering = made[0].every((piece) => target.set.includes(piece));
    if (at < 0 || reordering) return { row, x, piece: made[0][0], firm: true };
    return { row, x: x + at, piece: target.set[at], firm: true };
  }

  /** Whether a tap on a table tile means "this one too" rather than "put them here". @param {Piece} piece */
  tapPicks(piece) {
    const set = this.draft.setOf(piece);
    const { selected } = this;
    if (!set || !selected.length || set.some((other) => this.selection.has(other))) return true;
    const outcome = this.outcome(selected, { kind: "set", set, index: set.indexOf(piece) });
    if (typeof outcome === "string" || outcome.fits || this.obstacleToTaking(piece)) return false;
    return isPromising([...selected, piece], this.rules);
  }
}
