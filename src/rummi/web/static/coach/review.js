/** The review beside a replay: the chances, and one player's costly decisions and facts. */

import { byId, fill, h } from "../site/dom.js";
import { face } from "../site/faces.js";
import { segmented } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { chanceAt, chanceGraph } from "./chance-graph.js";
import { Demonstration } from "./demonstration.js";
import { Estimates } from "./estimates.js";
import { action, findingItem, ofDecision, ofMark, percent } from "./findings.js";
import { tryMark } from "./try-mark.js";

/** @import {Ask} from "./estimates.js" */
/** @import {Finding} from "./findings.js" */
/** @import {Viewer} from "./viewer.js" */

/** @typedef {import("../host/wire.js").replay.Report} Report */

/** The facts at which a review may open, the most telling first. */
const TELLING = ["could-go-out", "let-out"];

/**
 * @param {Report} report @param {Viewer} viewer @param {Ask} ask
 * @param {boolean} leads Whether it may go to the most telling moment.
 * @returns {Review | null} Null for a game that has none.
 */
export function openReview(report, viewer, ask, leads) {
  const frame = byId("viewer");
  frame.classList.toggle("reviewed", report.marks !== null);
  if (report.marks === null) return null;
  const tabs = [
    { value: "review", label: t("Review") },
    { value: "racks", label: t("Racks") },
  ];
  frame.dataset.tab ??= "review";
  const switcher = segmented(tabs, frame.dataset.tab, (tab) => {
    frame.dataset.tab = tab;
  });
  switcher.setAttribute("aria-label", t("Show"));
  fill(byId("tabs"), switcher);
  return new Review(report, viewer, ask, leads);
}

/** The reader's own, or else that of whoever lost most. @param {Report} report */
function firstSeat({ seat, scores, lowest_wins }) {
  return seat ?? scores?.indexOf((lowest_wins ? Math.max : Math.min)(...scores)) ?? 0;
}

export class Review {
  /** The key of the open finding. @type {string | null} */
  #open = null;
  /** @type {Demonstration | null} */
  #demonstration = null;
  /** Until the reader does something, it goes to the most telling moment that is known. */
  #leads;
  #seat;
  #report;
  #viewer;
  #estimates;

  /** @param {Report} report @param {Viewer} viewer @param {Ask} ask @param {boolean} leads */
  constructor(report, viewer, ask, leads) {
    this.#report = report;
    this.#viewer = viewer;
    this.#leads = leads;
    this.#estimates = new Estimates(report.players.length, ask, () => this.#lead());
    this.#estimates.wanted = this.#seat = firstSeat(report);
    viewer.onStep = () => this.#choose(null);
    byId("viewer").onpointerdown = byId("viewer").onkeydown = () => {
      this.#leads = false;
    };
    this.#estimates.load();
  }

  close() {
    this.#viewer.onStep = () => {};
    this.#demonstration?.stop();
    this.#estimates.stop();
  }

  get #facts() {
    const own = (this.#report.marks ?? []).filter(({ seat }) => seat === this.#seat);
    return own.map((mark) => ofMark(mark, this.#report));
  }

  get #decisions() {
    const judged = this.#estimates.judged.get(this.#seat);
    return (judged?.decisions ?? []).map((decision) => ofDecision(decision, this.#seat));
  }

  #lead() {
    if (this.#leads) {
      const facts = TELLING.flatMap((kind) => this.#facts.filter((fact) => fact.kind === kind));
      const [telling] = [...this.#decisions, ...facts];
      this.#viewer.go(telling?.at ?? this.#report.scenes.length - 2);
      this.#open = telling?.key ?? null;
    }
    this.#draw();
  }

  /** @param {Finding | null} finding */
  #choose(finding) {
    this.#demonstration?.stop();
    if (finding || this.#demonstration) this.#viewer.go(finding?.at ?? this.#viewer.at);
    this.#leads = false;
    this.#open = finding?.key ?? null;
    this.#demonstration = null;
    this.#draw(".open");
  }

  /** @param {string} [reveal] Selects what to scroll into sight. */
  #draw(reveal) {
    const { players, scenes, caveat } = this.#report;
    const { graph, judged, luckDecided } = this.#estimates;
    const [decisions, facts, last] = [this.#decisions, this.#facts, scenes.length - 1];
    const dots = decisions.map(({ at }) => at);
    const shown = {
      points: graph?.points ?? [],
      last,
      at: this.#viewer.at,
      seat: this.#seat,
      dots,
    };
    /** @param {string | null | undefined} text @param {string} key */
    const note = (text, key) => text && h("p", { class: "review-note", "data-key": key }, text);
    patch(
      byId("review"),
      h("h2", {}, t("Review")),
      graph?.points.length !== 0 && chanceGraph(shown, (at) => this.#viewer.stepTo(at)),
      h(
        "div",
        { class: "review-players" },
        players.map((name, seat) => this.#chip(name, seat)),
      ),
      this.#progress(),
      luckDecided && h("p", { class: "notice" }, graph?.luck),
      judged.has(this.#seat) &&
        h("h3", { "data-key": "estimates" }, t("Estimates: what cost most")),
      this.#list(decisions, "decisions") || note(judged.get(this.#seat)?.summary, "no-decisions"),
      h("h3", { "data-key": "facts" }, t("Facts")),
      this.#list(facts, "marks") || note(t("No play was missed."), "no-marks"),
      note(caveat, "unsettled"),
      note(graph?.caveat, "effort"),
      graph &&
        h(
          "details",
          { class: "review-method" },
          h("summary", {}, t("How the estimates are made")),
          graph.method.map((text) => h("p", {}, text)),
        ),
    );
    const ticks = [...facts, ...decisions].map(({ kind, at }) => {
      const tick = h("span", { "data-kind": kind });
      tick.style.left = `${(100 * at) / last}%`;
      return tick;
    });
    fill(byId("ticks"), ticks);
    if (reveal) byId("review").querySelector(reveal)?.scrollIntoView({ block: "nearest" });
  }

  #progress() {
    const { graph, fault, progress } = this.#estimates;
    if (fault) {
      const again = action("again", "undo", t("Try again"), () => this.#estimates.load());
      return h("p", { class: "review-fault", role: "alert" }, fault, again);
    }
    const doing = graph ? t("Weighing the decisions…") : t("Playing the round out…");
    const bar = h("progress", { value: progress });
    return progress < 1 && h("label", { class: "review-progress" }, doing, bar);
  }

  /** @param {string} name @param {number} seat */
  #chip(name, seat) {
    const onclick = () => {
      this.#estimates.wanted = this.#seat = seat;
      this.#choose(null);
    };
    const points = this.#estimates.graph?.points;
    const picture = this.#report.faces[seat];
    return h(
      "button",
      { type: "button", "data-seat": seat, "aria-pressed": seat === this.#seat, onclick },
      picture && face(picture),
      h("span", {}, name),
      points?.[0] && h("b", {}, percent(chanceAt(points, this.#viewer.at, seat))),
    );
  }

  /** @param {Finding[]} findings @param {string} key */
  #list(findings, key) {
    const items = findings.map((finding) => {
      const isOpen = finding.key === this.#open;
      const toggle = () => this.#choose(isOpen ? null : finding);
      return findingItem(finding, isOpen ? this.#actions(finding) : null, toggle);
    });
    const attributes = { class: "plain-list review-findings", "data-key": key };
    return items.length > 0 && h("ol", attributes, items);
  }

  /** @param {Finding} finding */
  #actions(finding) {
    const { tiles, mark } = finding;
    const steps = this.#demonstration?.steps();
    const show = () => {
      const onStep = () => this.#draw("[aria-current=true]");
      this.#demonstration?.stop();
      this.#demonstration = new Demonstration(finding, this.#report, this.#viewer, onStep);
      this.#demonstration.start();
    };
    const buttons = [
      steps
        ? action("show", "undo", t("Take it back"), () => this.#choose(finding))
        : action("show", "play", t("Show the move"), show),
      mark && action("try", "tile", t("Try it yourself"), () => tryMark(mark, this.#report)),
    ];
    return [tiles && h("div", { class: "actions" }, buttons), steps];
  }
}
