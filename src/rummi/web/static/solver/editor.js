/** The position as entered. A tap aims at a row or at the rack; a tap there takes a tile out. */

import { readSet } from "../board/model/reader.js";
import { tileRow } from "../board/tile.js";
import { tileButton } from "../board/tile-button.js";
import { setName, tileName, tileNames } from "../board/words.js";
import { byId, h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { scanTable } from "./photos.js";
import { setRules } from "./question.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Entry, Target} from "./entry.js" */

const ROOMY_UP_TO = 24;

/** The control that was pressed is gone, so the focus goes to the row that is aimed at. */
function focusTarget() {
  const row = document.querySelector(".solver-stage [aria-current=true]");
  const heir = row?.querySelector("button") ?? row;
  if (heir instanceof HTMLElement && document.activeElement === document.body) {
    heir.focus({ preventScroll: true });
  }
}

/** @param {Entry} entry @param {Target} target @param {Face[]} faces @param {string} name @param {string} [kind] */
function row(entry, target, faces, name, kind = "") {
  const attributes = { class: `entered-row ${kind}`, "aria-label": name, "data-key": target };
  if (entry.target !== target) {
    const onclick = () => {
      entry.aim(target, true);
      focusTarget();
    };
    return h("button", { ...attributes, onclick }, tileRow(faces.join(" ")));
  }
  const tiles = faces.map((face, at) => {
    const onclick = () => {
      entry.remove(at);
      focusTarget();
    };
    return tileButton(face, {
      "aria-label": t("Remove {tile}", { tile: tileName(face) }),
      onclick,
    });
  });
  const group = { ...attributes, role: "group", "aria-current": true, tabindex: -1 };
  return h("div", group, h("span", { class: "tile-row" }, tiles));
}

/** A button that shows the other reading of the sets before it, and takes it. @param {Entry} entry @param {number} at */
function offer(entry, at) {
  const other = entry.alternative(at);
  if (!other) return [];
  const onclick = () => {
    const { rules } = entry.question;
    other.take();
    focusTarget();
    if (entry.question.rules !== rules) notify(t("The rules now let a 1 follow 13."));
  };
  const label = t("Or did you mean: {sets}", { sets: other.rows.map(tileNames).join("; ") });
  return h(
    "button",
    { class: "other-reading", "aria-label": label, "data-key": `other.${at}`, onclick },
    t("or"),
    other.rows.map((faces) => tileRow(faces.join(" "))),
  );
}

/** @param {Entry} entry @param {Face[]} misfits tiles to point at */
function drawTable(entry, misfits) {
  const { table } = entry.question;
  const rows = table.flatMap((faces, at) => {
    const reading = readSet(faces, setRules(entry.question));
    const isGrowing = entry.target === at && faces.length < 3;
    const kind = reading || isGrowing ? "" : "invalid";
    return [row(entry, at, faces, setName(faces, reading), kind), offer(entry, at)].flat();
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
  const onclick = () => scanTable(entry);
  const photo = h(
    "button",
    { class: "photo-button", "aria-label": t("Photo of the table"), "data-key": "photo", onclick },
    icon("camera"),
    t("Photo"),
  );
  const help = t(
    "Enter the table, then your rack. Swipe across the tiles for a run, down for a group, or just tap them.",
  );
  const felt = byId("table");
  felt.classList.toggle("crowded", table.flat().length > ROOMY_UP_TO);
  patch(felt, rows, next, photo, table.length === 0 && h("p", {}, help));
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
  patch(byId("rack"), element);
  const frame = byId("rack").parentElement;
  frame?.classList.toggle("aimed", entry.target === "rack");
  frame?.classList.toggle("empty", rack.length === 0);
  frame?.classList.toggle("crowded", rack.length > 20);
  frame?.classList.toggle("packed", rack.length > 28);
}

/** @param {Entry} entry @param {Face[]} misfits */
export function drawPosition(entry, misfits) {
  drawTable(entry, misfits);
  drawRack(entry);
  const shown = ".solver-stage .spotlit, .solver-stage [aria-current=true]";
  const current = document.querySelector(shown);
  // What follows the current row may be its other reading, which must not go unseen.
  for (const element of [current?.nextElementSibling, current]) {
    element?.scrollIntoView({ block: "nearest" });
  }
}
