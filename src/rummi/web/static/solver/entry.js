/** A question while it is entered: where the next tiles go, and how to take a change back. */

import { readSet } from "../board/model/reader.js";
import { cut, inOrder, otherCut } from "./cuts.js";
import { BLANK, setRules, settled } from "./question.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Stroke} from "./cuts.js" */
/** @import {Question} from "./question.js" */

/** @typedef {"rack" | number} Target The rack, or a row of the table; one past the last is a new row. */

/**
 * How a row came about. The cut before it was made by the player (`sure`), by the page (`guessed`),
 * or by the player from the page's readings (`picked`).
 * @typedef {{strokes: Stroke[], cut: "sure" | "guessed" | "picked"}} Origin
 */

/** @typedef {{rows: Face[][], take: () => void}} Alternative */

/** How many of the last rows a new stroke may regroup. */
const OPEN_ROWS = 3;

export class Entry {
  /** @type {Question} */
  question = BLANK;
  /** @type {Target} */
  target = 0;
  /** Whether the player chose the row, which then takes any tile. */
  #chosen = false;
  /** @type {{question: Question, target: Target}[]} */
  #past = [];
  /** Only for rows that are as they were entered. @type {WeakMap<Face[], Origin>} */
  #origins = new WeakMap();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @param {Partial<Question>} changes @param {Target} [target] by default, the rack or a new row */
  change(changes, target) {
    if (changes.table || changes.rack) {
      this.#past.push({ question: this.question, target: this.target });
    }
    this.question = settled({ ...this.question, ...changes });
    if (target !== undefined) this.target = target;
    else if (changes.table && this.target !== "rack") this.target = changes.table.length;
    this.#onChange();
  }

  /** Starts from a question, with nothing to undo. @param {Question} question */
  begin(question) {
    this.question = settled(question);
    this.aim(question.table.length);
  }

  /** Takes back the last change to the tiles. */
  undo() {
    const before = this.#past.pop();
    if (!before) return;
    const { table, rack, opened } = before.question;
    this.question = settled({ ...this.question, table, rack, opened });
    this.aim(before.target);
  }

  /** @param {Target} target @param {boolean} [chosen] */
  aim(target, chosen = false) {
    this.target = target;
    this.#chosen = chosen;
    this.#onChange();
  }

  /** Tiles that do not suit the row being entered begin the next. @param {Stroke} stroke */
  add(stroke) {
    const { table, rack } = this.question;
    if (this.target === "rack") return this.change({ rack: [...rack, ...stroke] });
    const row = table[this.target];
    if (row && !this.#chosen && row === table.at(-1) && this.#origins.has(row)) {
      return this.#carryOn(stroke);
    }
    if (row && this.#takes(row, stroke)) {
      const grown = inOrder([...row, ...stroke], this.#rules);
      // Once the chosen row is a set, tiles that do not suit it go on to the next.
      if (readSet(grown, this.#rules)) this.#chosen = false;
      return this.change({ table: table.with(this.target, grown) }, this.target);
    }
    this.#chosen = false;
    this.change({ table: [...table, ...this.#rowsOf([[stroke]], "sure")] }, table.length);
  }

  /** Takes a tile out of the rack or row that is aimed at. @param {number} at */
  remove(at) {
    const { table, rack } = this.question;
    if (this.target === "rack") return this.change({ rack: rack.toSpliced(at, 1) });
    const row = table[this.target].toSpliced(at, 1);
    this.#chosen = row.length > 0 && !readSet(row, this.#rules);
    if (!row.length) return this.change({ table: table.toSpliced(this.target, 1) });
    this.change({ table: table.with(this.target, row) }, this.target);
  }

  /**
   * What else the player may have meant by a row and the one before it, or null.
   * @param {number} at
   * @returns {Alternative | null}
   */
  alternative(at) {
    const { table } = this.question;
    const [before, own] = [table[at - 1], table[at]].map((row) => this.#origins.get(row));
    if (!own) return null;
    const pair = before && own.cut !== "sure" && this.#otherReading(at - 1, [before, own]);
    // A long run is seldom two short ones, so that offer soon makes room.
    const split = at >= table.length - 2 && this.#otherReading(at, [own]);
    return pair || split || this.#oneAfterThirteen(at);
  }

  get #rules() {
    return setRules(this.question);
  }

  /** @param {Face[]} row @param {Stroke} stroke */
  #takes(row, stroke) {
    if (!this.#chosen) return cut([row, stroke], this.#rules).length === 1;
    return stroke.length < 3 || readSet([...row, ...stroke], this.#rules) !== null;
  }

  /** Reads the last rows again, with one more stroke. @param {Stroke} stroke */
  #carryOn(stroke) {
    const { table } = this.question;
    /** @type {Origin[]} */
    const open = [];
    for (const row of table.slice(-OPEN_ROWS).reverse()) {
      const origin = this.#origins.get(row);
      if (origin) open.unshift(origin);
      if (origin?.cut !== "guessed") break;
    }
    const strokes = [...open.flatMap((origin) => origin.strokes), stroke];
    const rows = this.#rowsOf(cut(strokes, this.#rules), open[0].cut);
    const grown = [...table.slice(0, -open.length), ...rows];
    this.change({ table: grown }, grown.length - 1);
  }

  /** @param {number} from The row of the first origin. @param {Origin[]} origins @returns {Alternative | null} */
  #otherReading(from, origins) {
    const strokes = origins.map((origin) => origin.strokes);
    const other = otherCut(strokes, this.#rules);
    if (!other) return null;
    const rows = this.#rowsOf(other, origins[0].cut, "picked");
    return { rows, take: () => this.#replace(from, origins.length, rows) };
  }

  /** A lone 1 after a 13 is a sign that this table allows it. @param {number} at @returns {Alternative | null} */
  #oneAfterThirteen(at) {
    const { table, rules } = this.question;
    const [before = [], row] = [table[at - 1], table[at]];
    const joined = [...before, ...row];
    const mayBeginASet = this.target === at && readSet(before, this.#rules);
    if (row.length > 1 || mayBeginASet || readSet(joined, this.#rules)) return null;
    if (!readSet(joined, { oneAfterThirteen: true })?.asItLies) return null;
    const changes = { rules: { ...rules, one_after_thirteen: true } };
    return { rows: [joined], take: () => this.#replace(at - 1, 2, [joined], changes) };
  }

  /** @param {number} from @param {number} count @param {Face[][]} rows @param {Partial<Question>} [changes] */
  #replace(from, count, rows, changes = {}) {
    const { target } = this;
    const moves = target !== "rack" && target >= from + count - 1;
    const table = this.question.table.toSpliced(from, count, ...rows);
    this.change({ ...changes, table }, moves ? target + rows.length - count : target);
  }

  /**
   * @param {Stroke[][]} reading
   * @param {Origin["cut"]} first The cut before the first row.
   * @param {Origin["cut"]} [others]
   */
  #rowsOf(reading, first, others = "guessed") {
    return reading.map((strokes, at) => {
      const row = inOrder(strokes.flat(), this.#rules);
      this.#origins.set(row, { strokes, cut: at ? others : first });
      return row;
    });
  }
}
