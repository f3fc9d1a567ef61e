/** A grid of figures, each over its label. */

import { h } from "../site/dom.js";

/** @param {([label: string, value: string | number, note?: string] | false)[]} entries */
export function figures(entries) {
  const cells = entries.map(
    (entry) =>
      entry &&
      h(
        "div",
        {},
        h("dt", {}, entry[0]),
        h("dd", {}, entry[1], entry[2] && h("small", {}, ` ${entry[2]}`)),
      ),
  );
  return h("dl", { class: "figures" }, cells);
}
