/** A dialog of things to do, which closes on the one that is picked. */

import { openDialog } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";

/** @typedef {{picture: string | Node, label: string, detail?: string, run: () => unknown}} Choice */

/** @param {string} title @param {Choice[]} choices */
export function openChoices(title, choices) {
  const buttons = choices.map(({ picture, label, detail, run }) => {
    const onclick = () => {
      dialog.close();
      run();
    };
    const words = h(
      "span",
      { class: "choice-words" },
      h("span", {}, label),
      detail && h("small", {}, detail),
    );
    const shown = typeof picture === "string" ? icon(picture) : picture;
    return h("button", { type: "button", onclick }, shown, words);
  });
  const dialog = openDialog(title, h("div", { class: "menu choices" }, buttons));
}
