/** What every game's surface does with its board: moves, drafts, verdicts, layout and focus. */

import { Board } from "../board/board.js";
import { t } from "../site/i18n.js";
import { PenaltyCard } from "./penalty-card.js";
import { Referee } from "./referee.js";

/** @import {BoardOptions, Position} from "../board/board.js" */
/** @import {games} from "../host/wire.js" */
/** @import {Mount, Shell, Surface, Update} from "./surface.js" */

/**
 * While a verdict is "awaited", which is brief, the prompt and the buttons keep their look. It is
 * "unknown" where it takes longer, as without a connection.
 * @typedef {"unfinished" | "awaited" | "unknown" | "legal" | "illegal"} Standing
 */

/**
 * A `mount` whose surface is made at the first update, since a board is built for a position.
 * @template View, Move, Draft
 * @param {(element: HTMLElement, shell: Shell<Move, Draft>, update: Update<View, Draft>) => Surface<View, Draft>} create
 * @returns {Mount<View, Move, Draft>}
 */
export const mountOnFirstUpdate = (create) => (element, shell) => {
  /** @type {Surface<View, Draft> | undefined} */
  let surface;
  return {
    show(update) {
      if (surface) surface.show(update);
      else surface = create(element, shell, update);
    },
    showDraft: (draft) => surface?.showDraft(draft),
    destroy: () => surface?.destroy(),
  };
};

/**
 * A board that is joined to the shell.
 * @template {{table: string}} View
 * @template Move
 * @template {games.PublicDraft} Draft
 */
export class JoinedBoard {
  /** A move is on its way to the host, or waits for a verdict. */
  waiting = false;
  /** The draft that the host has, as JSON. */
  #shared;
  #element;
  #shell;
  #onNews;
  #penalties;
  /** @type {Referee<Draft>} */
  #referee;

  /**
   * @param {HTMLElement} element @param {Shell<Move, Draft>} shell @param {Update<View, Draft>} update
   * @param {BoardOptions & {onNews: () => void}} options `onNews`: `waiting` or a verdict has changed.
   */
  constructor(element, shell, update, { onNews, ...options }) {
    this.#element = element;
    this.#shell = shell;
    this.#onNews = onNews;
    this.#referee = new Referee((draft) => shell.judge(draft), onNews);
    this.#shared = JSON.stringify(update.draft ?? null);
    this.update = update;
    this.board = new Board(element, {
      onSound: (sound) => shell.sound(sound),
      announce: (text) => shell.announce(text),
      ...options,
    });
    this.#penalties = new PenaltyCard(this.board);
    this.#penalties.show(update.penalties ?? []);
  }

  destroy() {
    this.#referee.forget();
    this.board.destroy();
  }

  /**
   * Shows the first position, with the saved layout and the half-made turn.
   * @param {Position} position
   * @param {HTMLElement | null} dealtFrom Where the rack flies in from, unless it was seen before.
   */
  begin(position, dealtFrom) {
    const layout = /** @type {Parameters<Board["restore"]>[0]} */ (this.#shell.load());
    this.board.show(position, { rackFrom: layout ? null : dealtFrom });
    this.board.restore(layout, this.update.draft?.table ?? null);
  }

  /** The keys work while the focus is on the board, so it takes a focus that nothing else has. */
  claimFocus() {
    const focus = () => this.board.element.focus({ preventScroll: true });
    this.#element.onfocus = focus;
    if (this.update.seat !== null && document.activeElement?.contains(this.#element)) focus();
  }

  /**
   * Takes an update. Returns the one before if a move lies between them, else null.
   * @param {Update<View, Draft>} update
   */
  follow(update) {
    const before = this.update;
    this.update = update;
    if (this.#penalties.show(update.penalties ?? [])) this.#shell.sound("refuse");
    if (update.step === before.step) return null;
    this.#referee.forget();
    this.#shared = "null";
    return before;
  }

  /** Shows another seat's half-made turn. @param {games.PublicDraft | null} draft @param {Position} position */
  showDraft(draft, position) {
    const { toMove, seat, view } = this.update;
    if (toMove === null || toMove === seat) return;
    const mover = this.#shell.seatElement(toMove);
    const table = draft?.table ?? view.table;
    this.board.show({ ...position, table }, { tableFrom: mover, to: mover });
  }

  /**
   * Passes on this seat's half-made turn if it has changed.
   * @param {Draft | null} draft
   * @param {number} value What it is worth as an opening; 0 for a seat that has opened.
   */
  shareDraft(draft, value) {
    if (JSON.stringify(draft) === this.#shared) return;
    this.#shared = JSON.stringify(draft);
    this.#shell.draft(draft);
    const needed = this.update.rules.opening_value;
    if (value && needed) this.#shell.announce(t("Opening: {value} of {needed}", { value, needed }));
  }

  saveLayout() {
    if (this.update.seat !== null) this.#shell.save(this.board.save());
  }

  /**
   * How a half-made turn stands with the rules. An objection is shown on the board.
   * @param {Draft | null} draft Null for one that the browser can see is unfinished, which spares
   *   the host nearly all questions.
   * @returns {Standing}
   */
  standing(draft) {
    if (!draft) return "unfinished";
    const opinion = this.#referee.opinion(draft);
    if (typeof opinion === "string") return opinion;
    if (!opinion.objection) return "legal";
    this.board.object(opinion.objection.reason, opinion.objection.tiles);
    return "illegal";
  }

  /** Holds the turn until its verdict is here. Null if there is none. @param {Draft} draft */
  async verdict(draft) {
    const { step } = this.update;
    const verdict = await this.#waitFor(this.#referee.verdict(draft));
    return step === this.update.step && this.board.element.isConnected ? verdict : null;
  }

  /** Makes a move, and shows on the board why it is refused. @param {Move} move */
  async send(move) {
    if (this.waiting) return;
    const refusal = await this.#waitFor(this.#shell.move(move));
    if (refusal) this.board.refuse(refusal.reason, refusal.tiles.join(" "));
  }

  /** @template Answer @param {Promise<Answer>} request */
  async #waitFor(request) {
    this.waiting = true;
    this.#onNews();
    const answer = await request;
    this.waiting = false;
    this.#onNews();
    return answer;
  }
}
