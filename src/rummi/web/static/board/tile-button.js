/** A tile to press. */

import { h } from "../site/dom.js";
import { paintTile } from "./tile.js";

/**
 * Made with `h`, so that a patch can swap its listeners.
 * @param {import("./model/faces.js").Face} face
 * @param {Record<string, import("../site/dom.js").Attribute>} attributes
 */
export function tileButton(face, attributes) {
  const button = h("button", { type: "button", class: "tile", ...attributes });
  paintTile(button, face);
  return button;
}
