/** A turn of Okey 101: opening and adding with one press, and the discards that cost. */

import { facesOf, parseTable, parseTiles, writeRows } from "../../board/model/faces.js";
import { isWild, readSet } from "../../board/model/reader.js";
import { tileName } from "../../board/words.js";
import { t } from "../../site/i18n.js";
import { Turn } from "../discard/turn.js";
import { addAll, fits } from "./adding.js";
import { lyingTogether } from "./lying.js";

/** @typedef {import("../../host/wire.js").okey101.WrittenView} View */

export class Turn101 extends Turn {
  get view() {
    return /** @type {View} */ (this.update.view);
  }

  /** What an opening needs, what the new sets come to, and those with the rack's as they lie. */
  get tally() {
    const { sets, clusters } = this.board.turn;
    const lying = lyingTogether(clusters, this.setRules);
    const own = sets.filter((set) => set.reading?.kind === "pair" && !set.own.includes(false));
    const { needed_value = 0, needed_pairs = 0 } = this.view.help ?? {};
    return {
      sets: { needed: needed_value, laid: this.openingValue, ...lying.sets },
      pairs: { needed: needed_pairs, laid: own.length, ...lying.pairs },
    };
  }

  get isShort() {
    return !this.opened && Object.values(this.tally).every(({ laid, needed }) => laid < needed);
  }

  get isInvited() {
    return super.isInvited && Boolean(this.view.help?.offer_melds);
  }

  get shouldTake() {
    return this.isInvited;
  }

  /** The discard that was taken, until it is melded. */
  get owed() {
    const tile = this.step === "discard" && this.view.help?.borrowed;
    return tile && !parseTiles(this.board.turn.laid).includes(tile) ? tile : null;
  }

  get mayDiscard() {
    return !this.owed;
  }

  get completeDraft() {
    return this.owed ? null : super.completeDraft;
  }

  /** The table after opening: with the rack as the player has it if that will do, else at its best. */
  get opening() {
    const best = this.mayMeld && this.isShort && this.view.help?.opening;
    if (!best) return null;
    const held = parseTiles(this.view.rack).length;
    const goesOut = parseTiles(best).length - parseTiles(this.view.table).length === held - 1;
    const borrowed = this.view.help?.borrowed;
    const own = Object.values(this.tally).find(({ size, needed, rows }) => {
      const faces = facesOf(rows.flat());
      return size >= needed && faces.length < held && (!borrowed || faces.includes(borrowed));
    });
    if (goesOut || !own) return best === this.table ? null : best;
    return writeRows([...parseTable(this.view.table), ...own.rows.map(facesOf)]);
  }

  /** The table after adding all that fits, and how many tiles that lays. */
  get adding() {
    const { rack, clusters } = this.board.turn;
    const before = parseTable(this.view.table).map((set) => readSet(set, this.setRules));
    const reach = this.update.rules.adding === "two" ? 2 : Infinity;
    const rows = parseTable(this.table).map((faces, at) => {
      const [old, now] = [before[at], readSet(faces, this.setRules)];
      if (old?.kind !== "run" || !now) return { faces, front: Infinity, back: Infinity };
      const front = old.numbers[0] - now.numbers[0];
      const back = faces.length - old.numbers.length - front;
      return { faces, front: reach - front, back: reach - back };
    });
    // A set that the player has put together stays whole, for laying as it is.
    const kept = this.opensWithPairs ? [] : lyingTogether(clusters, this.setRules).sets.rows.flat();
    const faces = parseTiles(rack);
    const free = facesOf(clusters.flat().filter((piece) => !kept.includes(piece)));
    const first = this.owed ? [this.owed] : [];
    if (this.owed && free.includes(this.owed)) free.splice(free.indexOf(this.owed), 1);
    return addAll(rows, [...first, ...free], faces.length, this.setRules);
  }

  get opensWithPairs() {
    const opening = this.view.openings[Number(this.update.seat)];
    return opening ? opening.kind === "pairs" : !this.openingValue;
  }

  /** The faces on the rack that could be added to the table as it lies. */
  get fitting() {
    const { table, rack } = this.board.turn;
    const sets = parseTable(table);
    return parseTiles(rack).filter((face) => fits(face, sets, this.setRules));
  }

  open() {
    const { opening } = this;
    if (opening) this.board.arrange(opening);
  }

  add() {
    this.board.arrange(writeRows(this.adding.table));
  }

  putBack() {
    this.joined.send({ do: "draw" });
  }

  /** @param {"button" | "stock"} by */
  draw(by) {
    if (this.owed) this.putBack();
    else super.draw(by);
  }

  /** @param {string} face */
  warningFor(face) {
    const words = { tile: tileName(face), points: this.update.rules.discard_penalty };
    if (!words.points || !this.board.turn.rack.includes(" ") || this.owed) return false;
    if (isWild({ face }, this.setRules)) {
      return t("Discarding an okey costs {points}. Press Discard to do it anyway.", words);
    }
    return (
      this.fitting.includes(face) &&
      t(
        "The {tile} fits the table, so discarding it costs {points}. Press Discard to do it anyway.",
        words,
      )
    );
  }
}
