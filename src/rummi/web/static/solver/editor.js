/** The position as entered. A tap aims at a row or at the rack; a tap there takes a tile out. */

import { readSet } from "../board/model/reader.js";
import { tileElement, tileRow } from "../board/tile.js";
import { setName, tileName } from "../board/words.js";
import { byId, h, icon, refill } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { setRules } from "./question.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Entry, Target} from "./entry.js" */

const ROOMY_UP_TO = 24;

/** @param {Entry} entry @param {Target} target @param {Face[]} faces @param {string} name @param {string} [kind] */
function row(entry, target, faces, name, kind = "") {
  const attributes = { class: `entered-row ${kind}`, "aria-label": name };
  if (entry.target !== target) {
    const aim = {
      ...attributes,
      "data-key": `${target}.0`,
      onclick: () => entry.aim(target, true),
    };
    return h("button", aim, tileRow(faces.join(" ")));
  }
  const tiles = faces.map((face, at) => {
    const tile = tileElement(face, "button");
    tile.setAttribute("aria-label", t("Remove {tile}", { tile: tileName(face) }));
    tile.dataset.key = `${target}.${at}`;
    tile.addEventListener("click", () => entry.remove(at));
    return tile;
  });
  const group = { ...attributes, role: "group", "aria-current": true };
  // An empty rack has no tile to take the focus from the button that it was.
  const heir = faces.length ? {} : { tabindex: -1, "data-key": `${target}.0` };
  return h("div", { ...group, ...heir }, h("span", { class: "tile-row" }, tiles));
}

/** @param {Entry} entry @param {Face[]} misfits tiles to point at */
function drawTable(entry, misfits) {
  const { table } = entry.question;
  const rows = table.map((faces, at) => {
    const reading = readSet(faces, setRules(entry.question));
    const isGrowing = entry.target === at && faces.length < 3;
    const kind = reading || isGrowing ? "" : "invalid";
    return row(entry, at, faces, setName(faces, reading), kind);
  });
  const next = h(
    "button",
    {
      class: "entered-row new-set",
      "aria-label": t("Begin a new set"),
      "aria-current": entry.target === table.length,
      "data-key": "new",
      onclick: () => entry.aim(table.length),
    },
    icon("plus"),
  );
  const help = t("Tap in the sets on the table, one after another. Then tap in your rack.");
  const felt = byId("table");
  felt.classList.toggle("crowded", table.flat().length > ROOMY_UP_TO);
  refill(felt, rows, next, table.length === 0 && h("p", {}, help));
  for (const face of misfits) {
    const tile = `.tile[data-face="${face}"]:not(.spotlit)`;
    (felt.querySelector(`.invalid ${tile}`) ?? felt.querySelector(tile))?.classList.add("spotlit");
  }
}

/** @param {Entry} entry */
function drawRack(entry) {
  const { rack, keep, must_play: wanted } = entry.question;
  const element = row(entry, "rack", rack, t("Your rack"));
  if (!rack.length) element.append(t("Your rack"));
  /** @param {Face} face @param {string} mark */
  const markOne = (face, mark) =>
    element.querySelector(`[data-face="${face}"]:not(.kept)`)?.classList.add(mark);
  for (const face of keep) markOne(face, "kept");
  if (wanted) markOne(wanted, "marked");
  refill(byId("rack"), element);
  const frame = byId("rack").parentElement;
  frame?.classList.toggle("aimed", entry.target === "rack");
  frame?.classList.toggle("crowded", rack.length > 20);
  frame?.classList.toggle("packed", rack.length > 28);
}

/** @param {Entry} entry @param {Face[]} misfits */
export function drawPosition(entry, misfits) {
  drawTable(entry, misfits);
  drawRack(entry);
  const shown = ".solver-stage .spotlit, .solver-stage [aria-current=true]";
  document.querySelector(shown)?.scrollIntoView({ block: "nearest" });
}
