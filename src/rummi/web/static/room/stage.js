/** Mounts the game's surface, and gives it what may be seen. It never sees the whole state. */

import { announce } from "../site/notices.js";
import { playSound } from "../site/sounds.js";

/** @import {Mount, Shell, Surface, Update} from "../games/surface.js" */
/** @import {Controller} from "./controller.js" */
/** @import {Sight} from "./sight.js" */

/** @typedef {Pick<Controller, "move" | "hint" | "judge" | "saveDraft" | "saveLayout">} Actions */

/** A new `view` or `rules` comes with every change that the other fields do not show. */
const WATCHED = /** @type {const} */ (["view", "rules", "canMove"]);

export class Stage {
  /** @type {{surface: Surface, sight: Sight} | null} */
  #mounted = null;
  #element;
  #mount;
  #actions;
  #seatElement;

  /**
   * @param {HTMLElement} element @param {Mount} mount @param {Actions} actions
   * @param {Shell["seatElement"]} seatElement
   */
  constructor(element, mount, actions, seatElement) {
    this.#element = element;
    this.#mount = mount;
    this.#actions = actions;
    this.#seatElement = seatElement;
  }

  /** @param {Sight | null} sight Null before the deal. */
  show(sight) {
    const dealt = sight !== null;
    const before = this.#mounted?.sight;
    const continues = before && sight && isSameSitting(before.update, sight.update);
    const wasUnfocused = document.activeElement === document.body;
    if (this.#element.hidden === dealt) this.#element.hidden = !dealt;
    if (this.#mounted && !continues) {
      this.#mounted.surface.destroy();
      this.#mounted = null;
      this.#element.replaceChildren();
    }
    if (!sight) return;
    this.#pass(sight, continues ? before : undefined);
    // A player at the keyboard loses their place when the cover or the surface goes.
    if (!before || continues) return;
    if (wasUnfocused) this.#focus();
    else requestAnimationFrame(() => document.activeElement === document.body && this.#focus());
  }

  /** @param {Sight} sight @param {Sight | undefined} before What the same surface had last. */
  #pass(sight, before) {
    const { update, othersDraft } = sight;
    const surface = this.#mounted?.surface ?? this.#mount(this.#element, this.#shell(sight));
    this.#mounted = { surface, sight };
    if (WATCHED.some((field) => update[field] !== before?.update[field])) surface.show(update);
    const shownDraft = before?.update.step === update.step ? before.othersDraft : null;
    if (JSON.stringify(othersDraft) !== JSON.stringify(shownDraft)) surface.showDraft(othersDraft);
  }

  /** @param {Sight} sight @returns {Shell} */
  #shell({ update, layout }) {
    const { seat, round } = update;
    // An answer that arrives under the cover must not be read out.
    const isShown = () => !!this.#mounted && isSameSitting(this.#mounted.sight.update, update);
    const actions = this.#actions;
    const step = () => this.#mounted?.sight.update.step ?? 0;
    return {
      move: async (move) => (seat === null ? null : actions.move(seat, step(), move)),
      hint: async (level) => (seat === null ? null : actions.hint(seat, step(), level)),
      judge: async (draft) => (seat === null ? null : actions.judge(seat, step(), draft)),
      draft: (draft) => seat !== null && actions.saveDraft(seat, step(), draft),
      save: (saved) => seat !== null && actions.saveLayout(seat, { round, saved }),
      load: () => layout,
      announce: (text) => isShown() && announce(text),
      sound: playSound,
      seatElement: this.#seatElement,
    };
  }

  #focus() {
    const stop = [...this.#element.querySelectorAll('[tabindex="0"]')].at(-1);
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
  }
}

/** A surface lasts for one seat in one round. @param {Update} a @param {Update} b */
const isSameSitting = (a, b) => a.seat === b.seat && a.round === b.round;
