/** The review beside a replay: each player's marks, to be shown on the table or tried. */

import { byId, fill, h, icon } from "../site/dom.js";
import { face } from "../site/faces.js";
import { segmented } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { announce, notify } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { picture, without } from "./pictures.js";
import { fetchHint } from "./practice.js";
import { tryMark } from "./try-mark.js";
import { sorted } from "./viewer.js";

/** @import {Viewer} from "./viewer.js" */

/** @typedef {import("../host/wire.js").replay.WrittenMark} Mark */
/** @typedef {import("../host/wire.js").replay.Report} Report */
/** @typedef {{steps: string[], tables: string[], shown: number}} Play */

const STEP_MS = 1800;

/** @param {Report} report @param {Viewer} viewer */
export function openReview(report, viewer) {
  const frame = byId("viewer");
  frame.classList.toggle("reviewed", report.marks !== null);
  if (report.marks === null) return;
  const tabs = [
    { value: "racks", label: t("Racks") },
    { value: "review", label: t("Review ({count})", { count: report.marks.length }) },
  ];
  // Whoever played in the round has come for the review.
  frame.dataset.tab ??= report.seat === null ? "racks" : "review";
  const switcher = segmented(tabs, frame.dataset.tab, (tab) => {
    frame.dataset.tab = tab;
  });
  switcher.setAttribute("aria-label", t("Show"));
  fill(byId("tabs"), switcher);
  new Review(report, report.marks, viewer).draw();
}

class Review {
  /** @type {Mark | null} */
  #open = null;
  /** The open mark's play, while it is on the table. @type {Play | null} */
  #play = null;
  /** @type {number | undefined} */
  #timer;
  #seat;
  #report;
  #marks;
  #viewer;

  /** @param {Report} report @param {Mark[]} marks @param {Viewer} viewer */
  constructor(report, marks, viewer) {
    this.#report = report;
    this.#marks = marks;
    this.#viewer = viewer;
    this.#seat = report.seat ?? 0;
    viewer.onStep = () => this.#open && this.#choose(null);
  }

  draw() {
    const { players, scenes, caveat } = this.#report;
    const own = this.#marks.filter(({ seat }) => seat === this.#seat);
    const none = t("The review found nothing to mark for this player.");
    patch(
      byId("review"),
      h("h2", {}, t("Review")),
      h(
        "div",
        { class: "review-players" },
        players.map((name, seat) => this.#chip(name, seat)),
      ),
      own.length
        ? h(
            "ol",
            { class: "plain-list review-marks" },
            own.map((mark) => this.#item(mark)),
          )
        : h("p", { class: "muted" }, none),
      caveat && h("p", { class: "notice" }, caveat),
    );
    const ticks = own.map(({ kind, at }) => {
      const tick = h("span", { "data-kind": kind });
      tick.style.left = `${(100 * at) / (scenes.length - 1)}%`;
      return tick;
    });
    fill(byId("ticks"), ticks);
  }

  /** @param {string} name @param {number} seat */
  #chip(name, seat) {
    const count = this.#marks.filter((mark) => mark.seat === seat).length;
    const onclick = () => {
      this.#seat = seat;
      this.#choose(null);
    };
    const attributes = { "data-key": `seat-${seat}`, "aria-pressed": seat === this.#seat, onclick };
    const picture = this.#report.faces[seat];
    const content = [picture && face(picture), h("span", {}, name), h("b", {}, count)];
    return h("button", { type: "button", ...attributes }, content);
  }

  /** @param {Mark} mark */
  #item(mark) {
    const isOpen = mark === this.#open;
    const key = `${mark.kind}-${mark.move}`;
    const head = h(
      "button",
      {
        type: "button",
        class: "review-head",
        "aria-expanded": isOpen,
        onclick: () => this.#choose(isOpen ? null : mark),
      },
      h("span", { class: "visually-hidden" }, t("Move")),
      h("b", { "data-kind": mark.kind }, mark.move),
      h("span", {}, mark.fact),
    );
    return h(
      "li",
      { class: isOpen ? "open" : null, "data-key": key },
      head,
      isOpen && this.#details(mark),
    );
  }

  /** @param {Mark} mark */
  #details(mark) {
    const play = this.#play;
    /** @param {string} key @param {string} symbol @param {string} label @param {() => void} onclick */
    const button = (key, symbol, label, onclick) =>
      h(
        "button",
        { type: "button", class: "button", "data-key": key, onclick },
        icon(symbol),
        label,
      );
    return h(
      "div",
      { class: "review-details" },
      h("div", { class: "review-rack" }, picture(sorted(mark.exercise.rack), mark.tiles)),
      h(
        "div",
        { class: "actions" },
        play
          ? button("show", "undo", t("Take it back"), () => this.#choose(mark))
          : button("show", "play", t("Show the move"), () => this.#demonstrate(mark)),
        button("try", "tile", t("Try it yourself"), () => tryMark(mark, this.#report)),
      ),
      play &&
        h(
          "ol",
          { class: "review-steps" },
          play.steps.map((step, index) => {
            const attributes = {
              type: "button",
              "data-key": `step-${index}`,
              "aria-current": index === play.shown,
              onclick: () => this.#showStep(mark, play, index),
            };
            return h("li", {}, h("button", attributes, step));
          }),
        ),
      h(
        "p",
        { class: "review-advice" },
        h("b", {}, t("Advice")),
        " ",
        this.#report.advice[mark.kind],
      ),
    );
  }

  /** @param {Mark | null} mark */
  #choose(mark) {
    clearTimeout(this.#timer);
    if (mark || this.#play) this.#viewer.go(mark?.at ?? this.#viewer.at);
    this.#open = mark;
    this.#play = null;
    this.draw();
    byId("review").querySelector(".open")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Mark} mark */
  async #demonstrate(mark) {
    // With only these tiles on the rack, the last hint is a tidy play of exactly them.
    const hint = await fetchHint({ ...mark.exercise, rack: mark.tiles }, this.#report.rules, 3);
    if (!hint || this.#open !== mark) return;
    if (!hint.table) return notify(hint.text, "error");
    const play = { steps: hint.steps, tables: hint.tables, shown: 0 };
    const still = document.documentElement.dataset.motion === "reduced";
    this.#showStep(mark, play, still ? play.steps.length - 1 : 0, true);
    announce(play.steps.join(" "));
  }

  /** @param {Mark} mark @param {Play} play @param {number} index */
  #showStep(mark, play, index, goOn = false) {
    clearTimeout(this.#timer);
    if (this.#open !== mark) return;
    const { view, racks } = this.#report.scenes[mark.at];
    const table = play.tables[index];
    const played = without(table, view.table);
    const scene = {
      caption: play.steps[index],
      mover: mark.player,
      view: { ...view, table, recent: [{ seat: mark.player, kind: "play", played, drew: 0 }] },
      racks: racks.with(mark.player, without(racks[mark.player], played)),
    };
    this.#viewer.suppose(scene, index + 1, play.steps.length);
    this.#play = { ...play, shown: index };
    this.draw();
    byId("review").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    if (goOn && index + 1 < play.steps.length) {
      this.#timer = setTimeout(() => this.#showStep(mark, play, index + 1, true), STEP_MS);
    }
  }
}
