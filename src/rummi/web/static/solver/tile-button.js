/** A tile to press. */

import { paintTile } from "../board/tile.js";
import { h } from "../site/dom.js";

/**
 * Made with `h`, so that a patch can swap its listeners.
 * @param {import("../board/model/faces.js").Face} face
 * @param {Record<string, import("../site/dom.js").Attribute>} attributes
 */
export function tileButton(face, attributes) {
  const button = h("button", { type: "button", class: "tile", ...attributes });
  paintTile(button, face);
  return button;
}
