/** Steps through a round's scenes on its game's own surface, with every rack beside it. */

import { byId, fill, h, icon } from "../site/dom.js";
import { face } from "../site/faces.js";
import { signed, t } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { picture, without } from "./pictures.js";
import { quietShell } from "./quiet-shell.js";

/** @import {Mount, Surface} from "../games/surface.js" */
/** @import {Tint} from "../games/load.js" */

/** @typedef {import("../host/wire.js").replay.Report} Report */
/** @typedef {import("../host/wire.js").replay.WrittenScene} Scene */

const AUTOPLAY_MS = 1100;
const RACK_ORDER = "kborJ";

export class Viewer {
  at = 0;
  /** Called when the person moves through the round. */
  onStep = () => {};
  /** @type {{report: Report, surface: Surface, tint: Tint, racks: HTMLElement[]} | null} */
  #round = null;
  /** @type {number | undefined} */
  #autoplay;
  #timeline = byId("timeline", HTMLInputElement);

  #onShown;

  /** @param {() => void} onShown Called when another move is on show, for whatever reason. */
  constructor(onShown) {
    this.#onShown = onShown;
    byId("previous").addEventListener("click", () => this.stepTo(this.at - 1));
    byId("next").addEventListener("click", () => this.stepTo(this.at + 1));
    byId("autoplay").addEventListener("click", () => this.#play(this.#autoplay === undefined));
    this.#timeline.addEventListener("input", () => this.stepTo(this.#timeline.valueAsNumber));
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Report} report @param {Mount} mount @param {Tint} tint @param {number} at */
  load(report, mount, tint, at) {
    this.close();
    const racks = report.players.map(() => h("li"));
    const surface = mount(fill(byId("surface")), {
      ...quietShell,
      seatElement: (seat) => (racks[seat].offsetParent ? racks[seat] : byId("caption")),
    });
    fill(byId("racks"), racks);
    this.#round = { report, surface, tint, racks };
    this.#timeline.max = String(this.#last);
    this.go(at);
  }

  close() {
    this.#play(false);
    this.#round?.surface.destroy();
    this.#round = null;
  }

  /** @param {number} at */
  go(at) {
    this.#play(false);
    this.#showMove(at);
  }

  /**
   * Shows one step of a move that was not made, without leaving the current one.
   * @param {Scene} scene
   * @param {number} number From 1.
   * @param {number} count
   */
  suppose(scene, number, count) {
    this.#play(false);
    const badge = h(
      "span",
      { class: "badge gold" },
      t("What if: {number}/{count}", { number, count }),
    );
    this.#draw(scene, this.at + number / (count + 1), badge, []);
  }

  get #last() {
    return (this.#round?.report.scenes.length ?? 1) - 1;
  }

  /** Goes there at the person's wish. @param {number} at */
  stepTo(at) {
    this.go(at);
    this.onStep();
    announce(byId("caption").textContent ?? "");
  }

  /** @param {number} wanted */
  #showMove(wanted) {
    if (!this.#round) return;
    const { scenes, ending, scores } = this.#round.report;
    const at = Math.min(Math.max(wanted, 0), this.#last);
    const over = at === this.#last;
    const scene = scenes[at];
    const place = t("Move {number} of {count}", { number: at, count: this.#last });
    const closing = ending ?? t("The record ends here, with the round unfinished.");
    this.at = at;
    this.#timeline.valueAsNumber = at;
    this.#timeline.setAttribute("aria-valuetext", place);
    byId("previous").setAttribute("aria-disabled", String(at === 0));
    byId("next").setAttribute("aria-disabled", String(over));
    this.#draw(
      { ...scene, caption: over ? `${closing} ${scene.caption}` : scene.caption },
      at,
      h("span", { class: "badge" }, `${at}/${this.#last}`),
      scenes[Math.max(at - 1, 0)].racks,
      over ? scores : null,
    );
    this.#onShown();
  }

  /**
   * @param {Scene} scene
   * @param {number} step Tells the surface which way the tiles move.
   * @param {HTMLElement} badge
   * @param {string[]} before The racks one move earlier, so that new tiles can be marked.
   * @param {number[] | null} [scores]
   */
  #draw({ caption, mover, view, racks }, step, badge, before, scores = null) {
    if (!this.#round) return;
    const { report, surface, tint, racks: rows } = this.#round;
    fill(byId("caption"), badge, " ", caption).title = caption;
    for (const [seat, rack] of racks.entries()) {
      const tiles = picture(sorted(rack), without(rack, before[seat] ?? rack));
      const figure = scores ? signed(scores[seat], report.lowest_wins) : tiles[0].childElementCount;
      const name = h("strong", {}, report.players[seat]);
      const portrait = report.faces[seat] && face(report.faces[seat]);
      const label = h("span", { class: "replay-name" }, name, h("small", {}, portrait, figure));
      const parts = (scores && report.score_parts?.[seat]) ?? [];
      patch(rows[seat], label, tiles, parts.length > 0 && explanation(parts, report.lowest_wins));
      rows[seat].classList.toggle("mover", seat === mover);
      tint(rows[seat], view);
    }
    surface.show({
      view,
      rules: report.rules,
      seat: null,
      names: report.players,
      faces: report.faces,
      toMove: scores ? null : view.to_move,
      canMove: false,
      round: report.round,
      step,
      draft: null,
      hints: false,
    });
  }

  /** @param {boolean} playing */
  #play(playing) {
    clearInterval(this.#autoplay);
    this.#autoplay = undefined;
    const button = fill(byId("autoplay"), icon(playing ? "pause" : "play"));
    button.title = playing ? t("Pause") : t("Play the moves");
    button.setAttribute("aria-label", button.title);
    if (!playing) return;
    const advance = () => {
      this.#showMove(this.at === this.#last ? 0 : this.at + 1);
      this.onStep();
      if (this.at === this.#last) this.#play(false);
    };
    this.#autoplay = setInterval(advance, AUTOPLAY_MS);
    advance();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    const targets = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.#last };
    const isTaken = target instanceof Element && target.closest("input, select, dialog");
    if (!this.#round || isTaken || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (!Object.hasOwn(targets, key)) return;
    event.preventDefault();
    this.stepTo(targets[/** @type {keyof typeof targets} */ (key)]);
  }
}

/** @param {import("../host/wire.js").scoring.WrittenPart[]} parts @param {boolean} lowestWins */
const explanation = (parts, lowestWins) =>
  h(
    "dl",
    { class: "replay-parts" },
    parts.flatMap(({ reason, points }) => [
      h("dt", {}, reason),
      h("dd", {}, signed(points, lowestWins)),
    ]),
  );

/** By colour and then number. @param {string} rack */
export function sorted(rack) {
  /** @param {string} face */
  const rank = (face) => RACK_ORDER.indexOf(face[0]) * 20 + Number(face.slice(1));
  return rack
    .split(" ")
    .sort((a, b) => rank(a) - rank(b))
    .join(" ");
}
