/** The dialog in which a photo is taken, read and corrected. */

import { readSet } from "../board/model/reader.js";
import { tileButton } from "../board/tile-button.js";
import { tileName } from "../board/words.js";
import { host } from "../host/current.js";
import { HostError, reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { fill, h, icon } from "../site/dom.js";
import { segmented } from "../site/fields.js";
import { t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { combine } from "./combine.js";
import { openCorrection } from "./correct.js";
import { overlay } from "./overlay.js";
import { readPhoto } from "./picture.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Row} from "./combine.js" */
/** @import {SeenTile} from "./overlay.js" */

/**
 * @typedef {object} Request
 * @property {string} title
 * @property {import("../host/wire.js").photos.Subject} subject
 * @property {import("../board/model/reader.js").SetRules} [sets] For a table.
 * @property {Row[]} [earlier] The table so far, which the photo may replace or add to.
 * @property {boolean} [adding]
 * @property {string} [advice] What else to know before taking it.
 * @property {(faces: Face[]) => {text: string, refused?: boolean}} [remark] Stands below the tiles.
 * @property {(rows: Row[], more: boolean) => void} onUse `more`: another photo is to follow.
 */

/** A tile this near to the photo's edge, in its own widths, may have a neighbour beyond it. */
const EDGE = 0.6;

/** @param {SeenTile} seen */
function isAtEdge({ outline }) {
  const [[ax, ay], [bx, by]] = outline;
  const margin = EDGE * Math.hypot(bx - ax, by - ay);
  return outline.flat().some((place) => place < margin || place > 1 - margin);
}

/** @param {Request} request */
export const openScan = (request) => void new Scan(request);

class Scan {
  #request;
  #reader = host.loadPhotos();
  #frame = h("div", { class: "scan-photo" });
  #panel = h("div", { class: "scan-panel" });
  #footer = h("div", { class: "dialog-footer scan-footer" });
  #dialog;
  #adding;
  /** @type {HTMLCanvasElement | null} */
  #picture = null;
  /** @type {SeenTile[][] | null} */
  #rows = null;
  #busy = false;
  #problem = "";
  /** @type {Set<number>} */
  #apart = new Set();

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
    this.#adding = request.adding ?? false;
    this.#reader.catch(() => {}); // Said when a photo is chosen.
    const body = h("div", { class: "scan-body" }, this.#frame, this.#panel);
    this.#dialog = openDialog(request.title, body, this.#footer);
    this.#dialog.classList.add("scan");
    this.#draw();
  }

  /** @param {File} file */
  async #read(file) {
    [this.#busy, this.#picture, this.#rows, this.#problem] = [true, null, null, ""];
    this.#apart.clear();
    this.#draw();
    const reader = this.#reader.catch(() => {
      throw new HostError(t("That did not work. Try again."), "failed");
    });
    try {
      this.#rows = await readPhoto(file, this.#request.subject, reader, (picture) => {
        this.#picture = picture;
        this.#draw();
      });
      announce(this.#summary(this.#rows.flat()));
    } catch (error) {
      this.#problem = reasonOf(error);
    } finally {
      this.#busy = false;
      this.#draw();
    }
  }

  /** @param {SeenTile} seen */
  #correct(seen) {
    if (!this.#picture) return;
    openCorrection(this.#picture, seen, (tile) => {
      const instead = tile ? [{ ...seen, tile, doubtful: false }] : [];
      // A row that is emptied stays, so that the others keep their numbers.
      this.#rows &&= this.#rows.map((row) =>
        row.flatMap((each) => (each === seen ? instead : each)),
      );
      this.#draw();
    });
  }

  /** @param {Face[]} faces */
  #isSet = (faces) => readSet(faces, this.#request.sets ?? {}) !== null;

  /** @param {SeenTile[][]} seen */
  #combined(seen) {
    const rows = seen.map((row) => {
      const faces = row.map(({ tile }) => tile);
      return { faces, whole: this.#isSet(faces) && !row.some(isAtEdge) };
    });
    const earlier = this.#adding ? (this.#request.earlier ?? []) : [];
    return combine(earlier, rows, this.#isSet, this.#apart);
  }

  /** @param {boolean} more */
  #use(more) {
    const { table } = this.#combined(this.#rows ?? []);
    this.#dialog.close();
    this.#request.onUse(
      table.filter(({ faces }) => faces.length),
      more,
    );
  }

  /** @param {SeenTile[]} tiles */
  #summary(tiles) {
    const doubts = tiles.filter(({ doubtful }) => doubtful).length;
    const check = doubts > 0 && tn("{n} to check", "{n} to check", doubts);
    return [tn("{n} tile", "{n} tiles", tiles.length), check].filter(Boolean).join(" · ");
  }

  #draw() {
    const [picture, rows] = [this.#picture, this.#rows];
    const marks = picture && rows && overlay(picture, rows.flat(), (seen) => this.#correct(seen));
    fill(this.#frame, picture, marks);
    this.#frame.classList.toggle("reading", this.#busy);
    this.#dialog.classList.toggle("has-photo", picture !== null);
    patch(this.#panel, rows ? this.#readingView(rows) : this.#promptView());
    patch(this.#footer, rows ? this.#useButtons(rows) : this.#fileButtons());
  }

  #promptView() {
    if (this.#busy) return [h("p", { role: "status" }, t("Reading the photo…"))];
    const advice = this.#request.sets
      ? t("Take it from above, with a gap between the sets. A large table can be two photos.")
      : t("Take it from the front, with every number in sight.");
    const privacy = host.networked
      ? t("The photo is read on this server, and is not kept.")
      : t("The photo never leaves this device.");
    return [
      h("p", { class: "notice error", role: "alert" }, this.#problem),
      h("p", {}, advice, " ", this.#request.advice),
      h("small", {}, privacy),
    ];
  }

  #fileButtons() {
    /** @param {string} label @param {boolean} withCamera @param {boolean} isFirst */
    const button = (label, withCamera, isFirst) => {
      const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
        const [file] = target.files ?? [];
        target.value = ""; // Or the same file could not be tried again.
        if (file) this.#read(file);
      };
      // compat: without `capture`, the button opens the chooser.
      const input = h("input", {
        type: "file",
        class: "visually-hidden",
        accept: withCamera ? "image/*" : "image/*,.heic,.heif",
        capture: withCamera && "environment",
        disabled: this.#busy,
        onchange,
      });
      const look = { class: `button ${isFirst ? "primary" : ""} ${this.#busy ? "busy" : ""}` };
      return h("label", look, input, icon(withCamera ? "camera" : "upload"), label);
    };
    // Some phones leave the camera out of their chooser, so it has a button of its own.
    const hasCamera = matchMedia("(pointer: coarse)").matches;
    return [
      button(t("Choose a photo"), false, !hasCamera),
      hasCamera && button(t("Take a photo"), true, true),
    ];
  }

  /** @param {SeenTile[][]} rows */
  #readingView(rows) {
    const { repeats } = this.#combined(rows);
    const shown = rows.map((row, at) => row.length > 0 && this.#rowView(row, at, repeats.has(at)));
    const ways = [
      { value: "replace", label: t("Replace the table") },
      { value: "add", label: t("Add to it") },
    ];
    const way = segmented(ways, this.#adding ? "add" : "replace", (value) => {
      this.#adding = value === "add";
      this.#draw();
    });
    way.setAttribute("aria-label", t("What to do with the table so far"));
    const remark = this.#remark(rows);
    return [
      h(
        "p",
        { class: "scan-summary" },
        h("b", {}, this.#summary(rows.flat())),
        h("span", {}, t("Tap a tile to correct it.")),
      ),
      Boolean(this.#request.earlier?.length) && way,
      h("div", { class: "scan-rows felt" }, shown),
      remark && h("p", { class: remark.refused ? "notice error" : "scan-remark" }, remark.text),
    ];
  }

  /** @param {SeenTile[][]} rows */
  #remark(rows) {
    return this.#request.remark?.(rows.flat().map(({ tile }) => tile));
  }

  /** @param {SeenTile[]} row @param {number} at @param {boolean} isRepeat */
  #rowView(row, at, isRepeat) {
    const tiles = row.map((seen) => {
      const name = tileName(seen.tile);
      return tileButton(seen.tile, {
        class: seen.doubtful ? "tile doubtful" : "tile",
        "aria-label": seen.doubtful ? t("{tile}, to check", { tile: name }) : name,
        onclick: () => this.#correct(seen),
      });
    });
    const onchange = () => {
      if (!this.#apart.delete(at)) this.#apart.add(at);
      this.#draw();
    };
    const box = h("input", { type: "checkbox", checked: isRepeat, onchange });
    const asked = isRepeat || (this.#adding && this.#apart.has(at));
    const isLoose = this.#request.sets && !isRepeat && !this.#isSet(row.map(({ tile }) => tile));
    return h(
      "div",
      { class: `scan-row ${isLoose ? "invalid" : ""} ${isRepeat ? "repeat" : ""}`, "data-key": at },
      h("span", { class: "tile-row" }, tiles),
      asked && h("label", {}, box, t("Already there")),
    );
  }

  /** @param {SeenTile[][]} rows */
  #useButtons(rows) {
    const again = () => {
      [this.#picture, this.#rows] = [null, null];
      this.#draw();
    };
    const disabled = !rows.flat().length || this.#remark(rows)?.refused;
    const more = { class: "button", disabled, onclick: () => this.#use(true) };
    const use = { class: "button primary", disabled, "data-key": "use", autofocus: true };
    return [
      h("button", { class: "button", onclick: again }, t("Retake")),
      this.#request.sets && h("button", more, t("Add a photo")),
      h("button", { ...use, onclick: () => this.#use(false) }, icon("check"), t("Done")),
    ];
  }
}
