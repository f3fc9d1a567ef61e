/** Sabra's playing surface: the board, joined to a room. */

import { fill, h } from "../../site/dom.js";
import { t } from "../../site/i18n.js";
import { JoinedBoard, mountOnFirstUpdate } from "../joined-board.js";
import { Buttons, showPool } from "./buttons.js";
import { assess } from "./prompt.js";
import { welcome } from "./welcome.js";

/** @import {games} from "../../host/wire.js" */
/** @import {Move, Shell, Update, View} from "./types.js" */

/** @type {import("../surface.js").Mount<View, Move>} */
export const mount = mountOnFirstUpdate(
  (element, shell, update) => new SabraSurface(element, shell, update),
);

class SabraSurface {
  #pool = h("span", { class: "sabra-pool" });
  #welcome = h("div", { class: "sabra-welcome" });
  #joined;
  #board;
  #shell;
  #buttons;

  /** @param {HTMLElement} element @param {Shell} shell @param {Update} update */
  constructor(element, shell, update) {
    const { view, rules, seat, names } = update;
    this.#shell = shell;
    this.#joined = new JoinedBoard(element, shell, update, {
      expected: expectedTiles(update),
      onChange: () => this.#changed(),
      onNews: () => this.#refresh(),
      explain: (obstacle) => this.#explain(obstacle),
    });
    this.#board = this.#joined.board;
    if (seat === null) this.#board.element.append(h("div", { class: "sabra-watch" }, this.#pool));
    else this.#buttons = new Buttons(this.#joined, shell, this.#pool);
    this.#board.element.append(this.#welcome);
    const dealt = view.pool_size !== null && view.recent.length < names.length;
    this.#board.rules = { oneAfterThirteen: rules.one_after_thirteen };
    showPool(this.#pool, view.pool_size);
    this.#joined.begin(positionOf(update), dealt ? this.#pool : null);
    this.show(update);
    this.#joined.claimFocus();
  }

  /** @param {Update & {highlight?: string}} update */
  show(update) {
    const before = this.#joined.follow(update);
    if (before) this.#advance(before);
    const { table, pool_size } = update.view;
    fill(this.#welcome, !table && pool_size !== null && welcome(update));
    showPool(this.#pool, pool_size);
    this.#refresh();
    if (update.highlight) this.#board.advise("", update.highlight);
  }

  /** @param {games.PublicDraft | null} draft */
  showDraft(draft) {
    this.#joined.showDraft(draft, positionOf(this.#update));
  }

  destroy() {
    this.#joined.destroy();
  }

  get #update() {
    return this.#joined.update;
  }

  /** @param {Update} before */
  #advance(before) {
    const shell = this.#shell;
    const { view, seat, step } = this.#update;
    const forwards = step > before.step;
    const last = (forwards ? view : before.view).recent.at(-1);
    const mover = last && last.seat !== seat ? shell.seatElement(last.seat) : null;
    const afresh = last?.kind === "redeal";
    this.#board.show(positionOf(this.#update), {
      tableFrom: mover,
      rackFrom: this.#pool,
      to: mover,
      afresh,
    });
    if (mover && last?.drew && forwards)
      this.#board.pass("? ".repeat(last.drew), this.#pool, mover);
    if (mover && last?.played) shell.sound("place");
    if (view.rack.length > before.view.rack.length) shell.sound("draw");
    this.#joined.saveLayout();
  }

  #changed() {
    const { turn } = this.#board;
    const { value } = assess(this.#update, turn);
    this.#joined.shareDraft(turn.touched ? { table: turn.table } : null, value);
    this.#joined.saveLayout();
    this.#refresh();
  }

  #refresh() {
    const { view, rules, seat, canMove } = this.#update;
    if (seat === null) return;
    const closed = !view.opened[seat] && rules.opening_table === "closed";
    this.#board.allow(!canMove || this.#joined.waiting ? "rack" : closed ? "new" : "free");
    this.#buttons?.refresh();
  }

  /** @param {import("../../board/model/state.js").Obstacle} obstacle */
  #explain(obstacle) {
    const { toMove, seat } = this.#update;
    if (obstacle === "not-now" && toMove !== null && toMove !== seat)
      return t("It is not your turn.");
  }
}

/** Marks what the others played since this seat's last turn; for a watcher, the last turn. @param {Update} update */
function positionOf({ view, seat }) {
  const { recent } = view;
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
