/** Correcting one tile, beside a close-up of it. Seldom are colour and number both wrong, so one tap does. */

import { COLOURS, colourOf, JOKER, numberOf } from "../board/model/faces.js";
import { tileButton } from "../board/tile-button.js";
import { tileName } from "../board/words.js";
import { openDialog } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { cornersOf } from "./overlay.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {SeenTile} from "./overlay.js" */

const CLOSE_UP = { width: 240, height: 300 };
const MARGIN = 1.5;

/** The tile, turned upright. @param {HTMLCanvasElement} picture @param {SeenTile} seen */
function closeUp(picture, seen) {
  const canvas = h("canvas", {
    ...CLOSE_UP,
    role: "img",
    "aria-label": t("The tile in the photo"),
  });
  const [a, b, c, d] = cornersOf(seen, picture);
  const steps = [b.x - a.x, b.y - a.y, d.x - a.x, d.y - a.y];
  const toPicture = new DOMMatrix([...steps, (a.x + c.x) / 2, (a.y + c.y) / 2])
    .scale(MARGIN / canvas.width, MARGIN / canvas.height / 1.1)
    .translate(-canvas.width / 2, -canvas.height / 2);
  const context = canvas.getContext("2d");
  context?.setTransform(toPicture.inverse());
  context?.drawImage(picture, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} picture @param {SeenTile} seen @param {(face: Face | null) => void} onChoose null: no tile */
export function openCorrection(picture, seen, onChoose) {
  /** @param {Face | null} face */
  const choose = (face) => {
    dialog.close();
    onChoose(face);
  };
  /** @param {string} label @param {Face[]} faces */
  const keys = (label, faces) =>
    h(
      "div",
      { class: "scan-keys", role: "group", "aria-label": label },
      faces.map((face) =>
        tileButton(face, {
          "aria-label": tileName(face),
          "aria-current": face === seen.tile,
          onclick: () => choose(face),
        }),
      ),
    );
  const numbered = [seen.tile, seen.second].find((face) => face !== JOKER) ?? "k1";
  const colours = COLOURS.map((colour) => colour + numberOf(numbered));
  const numbers = Array.from({ length: 13 }, (_, at) => colourOf(numbered) + (at + 1));
  const dialog = openDialog(
    t("Which tile is this?"),
    h(
      "div",
      { class: "scan-correction" },
      closeUp(picture, seen),
      keys(t("Colour"), [...colours, JOKER]),
      keys(t("Number"), numbers),
    ),
    h("button", { class: "button", onclick: () => choose(null) }, icon("trash"), t("Not a tile")),
  );
}
