/** Sabra's playing surface: the board, joined to a room. */

import { Board } from "../../board/board.js";
import { fill, h } from "../../site/dom.js";
import { t } from "../../site/i18n.js";
import { Buttons, showPool } from "./buttons.js";
import { assess } from "./prompt.js";
import { welcome } from "./welcome.js";

/** @import {Shell, Mount, Update} from "../surface.js" */

/** @typedef {{seat: number, kind: string, played: string, drew: number}} Turn */

/** @type {Mount} */
export const mount = (element, shell) => {
  /** @type {SabraTable | undefined} */
  let table;
  return {
    show(update) {
      if (table) table.show(update);
      else table = new SabraTable(element, shell, update);
    },
    showDraft: (draft) => table?.showDraft(draft),
    destroy: () => table?.board.destroy(),
  };
};

class SabraTable {
  #pool = h("span", { class: "sabra-pool" });
  #welcome = h("div", { class: "sabra-welcome" });
  /** A move is on its way to the server. */
  #waiting = false;
  /** The table last sent as a draft; null for an untouched one. @type {string | null} */
  #sent;
  #update;
  #shell;
  #buttons;

  /** @param {HTMLElement} element @param {Shell} shell @param {Update} update */
  constructor(element, shell, update) {
    const { view, rules, seat, names } = update;
    this.#shell = shell;
    this.#update = update;
    this.#sent = update.draft?.table ?? null;
    this.board = new Board(element, {
      expected: expectedTiles(update),
      onChange: () => this.#changed(),
      onSound: (sound) => shell.sound(sound),
      announce: (text) => shell.announce(text),
      explain: (obstacle) => this.#explain(obstacle),
    });
    if (seat === null) this.board.element.append(h("div", { class: "sabra-watch" }, this.#pool));
    else this.#buttons = new Buttons(this.board, shell, this.#pool, (move) => this.#send(move));
    this.board.element.append(this.#welcome);
    const desk = shell.load();
    const dealt = !desk && view.pool_size !== null && view.recent.length < names.length;
    this.board.rules = { oneAfterThirteen: rules.one_after_thirteen };
    showPool(this.#pool, view.pool_size);
    this.board.show(positionOf(update), { rackFrom: dealt ? this.#pool : null });
    this.board.restore(desk, this.#sent);
    this.show(update);
    // The keys work while the focus is on the board, so it takes a focus that nothing else has.
    const focus = () => this.board.element.focus({ preventScroll: true });
    element.onfocus = focus;
    if (seat !== null && document.activeElement?.contains(element)) focus();
  }

  /** @param {Update & {highlight?: string}} update */
  show(update) {
    const before = this.#update;
    this.#update = update;
    if (update.step !== before.step) this.#advance(before);
    const { table, pool_size } = update.view;
    fill(this.#welcome, !table && pool_size !== null && welcome(update));
    showPool(this.#pool, pool_size);
    this.#refresh();
    if (update.highlight) this.board.advise("", update.highlight);
  }

  /** @param {{table: string} | null} draft */
  showDraft(draft) {
    const { toMove, seat, view } = this.#update;
    if (toMove === null || toMove === seat) return;
    const mover = this.#shell.seatElement(toMove);
    const position = { ...positionOf(this.#update), table: draft?.table ?? view.table };
    this.board.show(position, { tableFrom: mover, to: mover });
  }

  /** @param {Update} before */
  #advance(before) {
    const shell = this.#shell;
    const { view, seat, step } = this.#update;
    const forwards = step > before.step;
    /** @type {Turn | undefined} */
    const last = (forwards ? view : before.view).recent.at(-1);
    const mover = last && last.seat !== seat ? shell.seatElement(last.seat) : null;
    const afresh = last?.kind === "redeal";
    this.#sent = null;
    this.board.show(positionOf(this.#update), {
      tableFrom: mover,
      rackFrom: this.#pool,
      to: mover,
      afresh,
    });
    if (mover && last?.drew && forwards) this.board.pass("? ".repeat(last.drew), this.#pool, mover);
    if (mover && last?.played) shell.sound("place");
    if (view.rack.length > before.view.rack.length) shell.sound("draw");
    if (seat !== null) shell.save(this.board.save());
  }

  #changed() {
    const { turn } = this.board;
    const table = turn.touched ? turn.table : null;
    if (table !== this.#sent) {
      this.#sent = table;
      this.#shell.draft(table === null ? null : { table });
      const { value } = assess(this.#update, turn);
      const needed = this.#update.rules.opening_value;
      if (value && needed)
        this.#shell.announce(t("Opening: {value} of {needed}", { value, needed }));
    }
    this.#shell.save(this.board.save());
    this.#refresh();
  }

  #refresh() {
    const { view, rules, seat, canMove } = this.#update;
    if (seat === null) return;
    const closed = !view.opened[seat] && rules.opening_table === "closed";
    this.board.allow(!canMove || this.#waiting ? "rack" : closed ? "new" : "free");
    this.#buttons?.refresh(this.#update);
  }

  /** @param {import("../../board/model/state.js").Obstacle} obstacle */
  #explain(obstacle) {
    const { toMove, seat } = this.#update;
    if (obstacle === "not-now" && toMove !== null && toMove !== seat)
      return t("It is not your turn.");
  }

  /** @param {object} move */
  async #send(move) {
    this.#waiting = true;
    this.#refresh();
    const refusal = await this.#shell.move(move);
    this.#waiting = false;
    this.#refresh();
    if (refusal) this.board.refuse(refusal.reason, refusal.tiles.join(" "));
  }
}

/** Marks what the others played since this seat's last turn; for a watcher, the last turn. @param {Update} update */
function positionOf({ view, seat }) {
  /** @type {Turn[]} */
  const recent = view.recent;
  const first = seat === null ? -1 : recent.findLastIndex((turn) => turn.seat === seat) + 1;
  return {
    table: view.table,
    rack: seat === null ? null : view.rack,
    marked: recent
      .slice(first)
      .map((turn) => turn.played)
      .join(" "),
    drawn: view.drawn,
  };
}

/** How full the table may get. With no pool, as in a puzzle, all tiles are in sight. @param {Update} update */
function expectedTiles({ view, rules }) {
  if (view.pool_size !== null) return rules.copies > 2 ? 50 + 25 * rules.copies : 100;
  return Math.max(36, `${view.table} ${view.rack}`.split(" ").length * 1.3);
}
