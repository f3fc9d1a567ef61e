/** A question while it is tapped in: where the next tile goes, and how to take a change back. */

import { JOKER, numberOf } from "../board/model/faces.js";
import { readSet } from "../board/model/reader.js";
import { BLANK, setRules, settled } from "./question.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Question} from "./question.js" */

/** @typedef {"rack" | number} Target The rack, or a row of the table; one past the last is a new row. */

export class Entry {
  /** @type {Question} */
  question = BLANK;
  /** @type {Target} */
  target = 0;
  /** Whether the player chose the row, which then takes any tile. */
  #chosen = false;
  /** @type {{question: Question, target: Target}[]} */
  #past = [];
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

  /** A tile that does not suit the row being entered begins the next. @param {Face} face */
  add(face) {
    const { table, rack } = this.question;
    if (this.target === "rack") return this.change({ rack: [...rack, face] });
    const row = table[this.target];
    if (row && (this.#chosen || this.#suits(row, face))) {
      const grown = this.#inOrder([...row, face]);
      // Once the chosen row is a set, tiles that do not suit it go on to the next.
      if (readSet(grown, setRules(this.question))) this.#chosen = false;
      return this.change({ table: table.with(this.target, grown) }, this.target);
    }
    this.#chosen = false;
    this.change({ table: [...table, [face]] }, table.length);
  }

  /** Takes a tile out of the rack or row that is aimed at. @param {number} at */
  remove(at) {
    const { table, rack } = this.question;
    if (this.target === "rack") return this.change({ rack: rack.toSpliced(at, 1) });
    const row = table[this.target].toSpliced(at, 1);
    if (!row.length) return this.change({ table: table.toSpliced(this.target, 1) });
    this.#chosen = true;
    this.change({ table: table.with(this.target, row) }, this.target);
  }

  /** A set must stay one. Anything shorter must be able to become one. @param {Face[]} row @param {Face} face */
  #suits(row, face) {
    const rules = setRules(this.question);
    const gaps = readSet(row, rules) ? [0] : [0, 1, 2];
    return gaps.some((count) => readSet([...row, face, ...Array(count).fill(JOKER)], rules));
  }

  /** A joker's place says what it stands for, so only rows without one are sorted. @param {Face[]} row */
  #inOrder(row) {
    const reading = readSet(row, setRules(this.question));
    if (reading) return reading.order.map((at) => row[at]);
    return row.includes(JOKER) ? row : row.toSorted((a, b) => numberOf(a) - numberOf(b));
  }
}
