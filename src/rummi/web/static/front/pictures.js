/** Draws the tiles that a template names in `data-picture`. */

import { tileRow } from "../board/tile.js";

for (const picture of document.querySelectorAll("[data-picture]")) {
  picture.append(tileRow(picture.getAttribute("data-picture") ?? ""));
}
