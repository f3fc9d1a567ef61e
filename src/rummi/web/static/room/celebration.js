/** Marks the end of a round and of the match, by sound and a shower of the tiles' four shapes. */

import { h } from "../site/dom.js";
import { announce } from "../site/notices.js";
import { playSound, vibrate } from "../site/sounds.js";
import { verdict, wonMatch, wonRound } from "./result.js";

/** @import {State} from "./state.js" */

const SHAPES = ["square", "circle", "triangle", "diamond"];

/**
 * A round is cheered at its last move, and the match as the scoreboard opens by itself. A page
 * that is loaded later cheers neither.
 * @param {State} state @param {State} before
 */
export function celebrate(state, before) {
  const { scores, scoresDue, room } = state;
  const ended = (scores?.rounds.length ?? 0) > (before.scores?.rounds.length ?? 0);
  if (ended && room.status !== "playing") {
    if (wonRound(state)) cheer(state, "win", 48);
    else playSound("over");
  }
  const opened = before.scoresDue && !scoresDue && state.dialogs.includes("scores");
  if (!opened || room.status !== "finished") return;
  announce(verdict(state));
  if (before.scoresDue?.isNews && wonMatch(state)) cheer(state, "fanfare", 120);
}

/** @param {State} state @param {"win" | "fanfare"} sound @param {number} pieces */
function cheer({ preferences }, sound, pieces) {
  playSound(sound);
  vibrate([70, 50, 70, 50, 200]);
  if (!preferences.reducedMotion) shower(pieces);
}

/** Throws pieces from both lower corners: the more there are, the longer it lasts. @param {number} count */
async function shower(count) {
  const pieces = Array.from({ length: count }, (_, index) =>
    h("i", { class: SHAPES[(index >> 1) % SHAPES.length] }),
  );
  // compat: as a popover it lies above the scoreboard, and otherwise behind it.
  const sky = h("div", { class: "confetti", popover: "manual", "aria-hidden": true }, pieces);
  document.body.appendChild(sky).showPopover?.();
  const flights = pieces.map((piece, index) => toss(piece, index % 2 === 0, index * 8).finished);
  await Promise.allSettled(flights);
  sky.remove();
}

/** @param {HTMLElement} piece @param {boolean} fromLeft @param {number} delay */
function toss(piece, fromLeft, delay) {
  const [reach, top, spin] = [10 + 75 * Math.random(), 50 * Math.random(), Math.random() - 0.5];
  /** @type {(share: number, y: number) => string} */
  const at = (share, y) => {
    const x = fromLeft ? share * reach : 100 - share * reach;
    return `translate(${x}vw, ${y}vh) rotate(${share * spin * 4}turn)`;
  };
  return piece.animate(
    [
      { transform: at(0, 100), opacity: 1, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { transform: at(0.7, top), opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: at(1, top + 60), opacity: 0 },
    ],
    { duration: 1700 + 600 * Math.random(), delay },
  );
}
