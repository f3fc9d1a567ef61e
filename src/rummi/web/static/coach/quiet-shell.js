/** A shell for a playing surface that has no room: it sends nothing and keeps nothing. */

import { announce } from "../site/notices.js";
import { playSound } from "../site/sounds.js";

/** @type {import("../games/surface.js").Shell} */
export const quietShell = {
  move: async () => null,
  hint: async () => null,
  judge: async () => null,
  draft() {},
  save() {},
  load: () => null,
  seatElement: () => null,
  announce,
  sound: playSound,
};
