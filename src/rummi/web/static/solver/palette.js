/** Every tile of the box, each with a dot for every copy that is not yet in sight. */

import { JOKER } from "../board/model/faces.js";
import { tileElement, tileRow } from "../board/tile.js";
import { tileName, tileNames } from "../board/words.js";
import { byId, fill, h } from "../site/dom.js";
import { WAIT_MS } from "../site/double-tap.js";
import { t } from "../site/i18n.js";
import { announce, notify } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { left, NUMBERED } from "./question.js";
import { listenToSwipes } from "./swipes.js";

/** @import {Face} from "../board/model/faces.js" */

/** The palette has come under the finger, which may be halfway through a double tap. */
export const pausePalette = () => byId("palette").animate({ opacity: [0.4, 1] }, WAIT_MS);

/** @param {import("./entry.js").Entry} entry @returns {() => void} brings the counts up to date */
export function mountPalette(entry) {
  const keys = [...NUMBERED, JOKER].map((face) => {
    const dots = h("span", { class: "palette-left" });
    const attributes = { type: "button", class: "palette-key", "data-tile": face };
    return { face, dots, button: h("button", attributes, tileElement(face), dots) };
  });
  const buttons = keys.map(({ button }) => button);

  /** @param {Face} face */
  const isLeft = (face) => left(entry.question, face) > 0;

  /** The finger hides the keys, so a swipe's tiles also show above them. @param {Face[]} faces */
  function trace(faces) {
    const available = faces.filter(isLeft);
    for (const { face, button } of keys)
      button.classList.toggle("traced", available.includes(face));
    patch(byId("trace"), faces.length > 1 && available.length > 0 && tileRow(available.join(" ")));
  }

  /** @param {Face[]} faces */
  function enter(faces) {
    const [available, missing] = [faces.filter(isLeft), faces.find((face) => !isLeft(face))];
    if (missing) notify(t("Every {tile} is already in sight.", { tile: tileName(missing) }));
    if (!available.length) return;
    announce(tileNames(available));
    entry.add(available);
  }

  /** @param {string} id @param {Face[]} faces @param {number} columns */
  function mountGrid(id, faces, columns) {
    listenToSwipes(fill(byId(id), buttons.splice(0, faces.length)), columns, {
      onTrace: (places) => trace(places.map((place) => faces[place])),
      onEnter: (places) => enter(places.map((place) => faces[place])),
    });
  }
  mountGrid("palette", NUMBERED, 13);
  mountGrid("joker", [JOKER], 1);

  return () => {
    for (const { face, dots, button } of keys) {
      const count = left(entry.question, face);
      const label = t("{tile}, {count} left", { tile: tileName(face), count });
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-disabled", String(count === 0));
      patch(
        dots,
        Array.from({ length: count }, () => h("i")),
      );
    }
  };
}
