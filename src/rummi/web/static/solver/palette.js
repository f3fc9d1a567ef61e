/** Every tile of the box, each with a dot for every copy that is not yet in sight. */

import { JOKER } from "../board/model/faces.js";
import { tileElement } from "../board/tile.js";
import { tileName } from "../board/words.js";
import { byId, fill, h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { announce, notify } from "../site/notices.js";
import { left, NUMBERED } from "./question.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

/** @param {import("./entry.js").Entry} entry @returns {() => void} brings the counts up to date */
export function mountPalette(entry) {
  const keys = [...NUMBERED, JOKER].map((face) => {
    const dots = h("span", { class: "palette-left" });
    const onclick = () => {
      if (!left(entry.question, face)) {
        return notify(t("Every {tile} is already in sight.", { tile: tileName(face) }));
      }
      entry.add(face);
      announce(tileName(face));
    };
    const attributes = { type: "button", class: "palette-key", "data-tile": face, onclick };
    return { face, dots, button: h("button", attributes, tileElement(face), dots) };
  });
  const grid = keys.slice(0, NUMBERED.length).map(({ button }) => button);

  // One stop for the Tab key; the arrows go on from there.
  for (const [at, button] of grid.entries()) {
    button.tabIndex = at === 0 ? 0 : -1;
    button.addEventListener("focus", () => {
      for (const other of grid) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      grid[at + ARROWS[event.key]]?.focus();
    });
  }
  fill(byId("palette"), grid);
  fill(byId("joker"), keys[NUMBERED.length].button);

  return () => {
    for (const { face, dots, button } of keys) {
      const count = left(entry.question, face);
      const label = t("{tile}, {count} left", { tile: tileName(face), count });
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-disabled", String(count === 0));
      if (dots.childElementCount !== count)
        fill(
          dots,
          Array.from({ length: count }, () => h("i")),
        );
    }
  };
}
