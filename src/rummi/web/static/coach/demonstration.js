/** Shows a move that was not made, step by step on the replay's table. */

import { h } from "../site/dom.js";
import { announce, notify } from "../site/notices.js";
import { without } from "./pictures.js";
import { fetchHint } from "./practice.js";

/** @import {Finding} from "./findings.js" */
/** @import {Viewer} from "./viewer.js" */
/** @import {replay} from "../host/wire.js" */

const STEP_MS = 1800;

export class Demonstration {
  /** @type {{steps: string[], tables: string[]}} */
  #play = { steps: [], tables: [] };
  #shown = 0;
  #stopped = false;
  /** @type {number | undefined} */
  #timer;
  #finding;
  #report;
  #viewer;
  #onStep;

  /** @param {Finding} finding @param {replay.Report} report @param {Viewer} viewer @param {() => void} onStep */
  constructor(finding, report, viewer, onStep) {
    this.#finding = finding;
    this.#report = report;
    this.#viewer = viewer;
    this.#onStep = onStep;
  }

  async start() {
    const { exercise, tiles } = this.#finding;
    // With only these tiles on the rack, the last hint is a tidy play of exactly them.
    const hint = await fetchHint({ ...exercise, rack: tiles }, this.#report.rules, 3);
    if (!hint || this.#stopped) return;
    if (!hint.table) return notify(hint.text, "error");
    this.#play = hint;
    const still = document.documentElement.dataset.motion === "reduced";
    this.#show(still ? hint.steps.length - 1 : 0, true);
    announce(hint.steps.join(" "));
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  /** The list of its steps, once they are known. */
  steps() {
    const items = this.#play.steps.map((step, index) => {
      const attributes = {
        type: "button",
        "data-key": `step-${index}`,
        "aria-current": index === this.#shown,
        onclick: () => this.#show(index),
      };
      return h("li", {}, h("button", attributes, step));
    });
    return items.length > 0 && h("ol", { class: "review-steps" }, items);
  }

  /** @param {number} index */
  #show(index, goOn = false) {
    clearTimeout(this.#timer);
    const { at, player } = this.#finding;
    const { steps, tables } = this.#play;
    const { view, racks } = this.#report.scenes[at];
    const table = tables[index];
    const played = without(table, view.table);
    const scene = {
      caption: steps[index],
      mover: player,
      view: { ...view, table, recent: [{ seat: player, kind: "play", played, drew: 0 }] },
      racks: racks.with(player, without(racks[player], played)),
    };
    this.#viewer.suppose(scene, index + 1, steps.length);
    this.#shown = index;
    this.#onStep();
    if (goOn && index + 1 < steps.length) {
      this.#timer = setTimeout(() => this.#show(index + 1, true), STEP_MS);
    }
  }
}
