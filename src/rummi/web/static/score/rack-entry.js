/** Each player's leftovers, with a keypad below: tap the tiles in, photograph them, or type their sum. */

import { fill, h, icon, iconButton, refill } from "../site/dom.js";
import { segmented } from "../site/fields.js";
import { t, tc } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { digitKeys, numberTile, tileKeys } from "./keypad.js";
import { scanLeftovers } from "./photo.js";
import { shownIn } from "./round-draft.js";
import { seatDot } from "./setup.js";

/** @import {Draft, Field, Form} from "./round-draft.js" */
/** @import {Sheet} from "../host/answers.js" */

const MOST_DIGITS = 4;

/** @param {Field["kind"]} kind @param {string} name */
function fieldLabel(kind, name) {
  if (kind === "points") return t("Left on {name}’s rack", { name });
  return kind === "laid" ? t("Laid by {name}", { name }) : t("{name}’s score", { name });
}

export class RackEntry {
  #sheet;
  #draft;
  #form;
  #onEdit;
  #list = h("ul", { class: "plain-list entry-list" });
  #keys = h("div");
  #ways;
  #photo = iconButton("camera", t("Photo of the rack"), { onclick: () => this.#scan() });
  #go = h("button", { class: "button primary large" });
  /** @type {(Field & {input: HTMLInputElement})[]} */
  #fields = [];
  #at = 0;
  /** The first digit typed into a field replaces what it held. */
  #fresh = true;
  #bySum = load("score.by-sum") === true;

  /** @param {Sheet} sheet @param {Draft} draft @param {Form} form @param {{onEdit: () => void, onDone: () => void}} listeners */
  constructor(sheet, draft, form, { onEdit, onDone }) {
    this.#sheet = sheet;
    this.#draft = draft;
    this.#form = form;
    this.#onEdit = onEdit;
    const ways = [
      { value: "tiles", label: t("Tiles") },
      { value: "sum", label: t("Sum") },
    ];
    this.#ways = segmented(ways, this.#bySum ? "sum" : "tiles", (way) => {
      this.#bySum = way === "sum";
      save("score.by-sum", this.#bySum);
      this.#update();
    });
    this.#ways.setAttribute("aria-label", t("How to enter a rack"));
    const footer = h("div", { class: "entry-footer" }, this.#ways, this.#photo, this.#go);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const next = this.#nextEmpty();
      if (next < 0) onDone();
      else this.#fields[next].input.focus();
    };
    this.element = h("form", { class: "entry", onsubmit }, this.#list, this.#keys, footer);
    this.#drawList();
  }

  focus() {
    (this.#fields[this.#at]?.input ?? this.#go).focus();
  }

  /** A choice can add or remove fields. */
  #chosen = (seat = 0) => {
    this.#drawList(seat);
    this.#onEdit();
  };

  /** @param {number} [seat] whose field, or the next, is to be the current one */
  #drawList(seat = 0) {
    this.#fields = this.#form.fieldsOf(this.#draft, this.#sheet.rules).map((field, at) => {
      /** @type {HTMLInputElement} */
      const input = h("input", {
        // The keypad below takes the place of the phone's own.
        inputmode: "none",
        autocomplete: "off",
        "aria-label": fieldLabel(field.kind, this.#sheet.players[field.seat]),
        placeholder: {
          points: tc("points", "Rack"),
          laid: tc("points", "Laid"),
          score: t("Score"),
        }[field.kind],
        onfocus: () => this.#select(at),
        oninput: () => this.#type(input.value),
      });
      return { ...field, input };
    });
    const rows = this.#sheet.players.map((name, each) => this.#row(name, each));
    const controls = this.#form.roundControls?.(this.#draft, this.#sheet, this.#chosen) ?? [];
    refill(this.#list, controls.length > 0 && h("li", { class: "round-controls" }, controls), rows);
    this.#at = Math.max(
      0,
      this.#fields.findIndex((field) => field.seat >= seat),
    );
    this.#update();
  }

  /** @param {string} name @param {number} seat */
  #row(name, seat) {
    const inputs = this.#fields.filter((field) => field.seat === seat).map(({ input }) => input);
    const changed = () => this.#chosen(seat);
    const choices = this.#form.seatControls?.(this.#draft, this.#sheet, changed, seat) ?? [];
    if (!inputs.length && !choices.length) return null;
    const who = h("label", { onclick: () => inputs[0]?.focus() }, seatDot(), h("b", {}, name));
    who.append(h("span", { class: "tile-row", "aria-hidden": true }));
    return h(
      "li",
      { "data-seat": seat },
      who,
      inputs,
      choices.length > 0 && h("div", { class: "entry-choices" }, choices),
    );
  }

  /** @param {number} at */
  #select(at) {
    this.#at = at;
    this.#fresh = true;
    this.#update();
    if (matchMedia("(pointer: fine)").matches) this.#fields[at].input.select();
  }

  /** @param {string} text */
  #type(text) {
    const { seat, kind } = this.#fields[this.#at];
    const entry = this.#draft.entries[seat];
    const sign = kind === "score" && /[-−]/.test(text) ? "-" : "";
    entry[kind] = sign + text.replace(/\D/g, "").slice(0, MOST_DIGITS);
    if (kind === "points") entry.numbers = [];
    this.#edited();
  }

  /** @param {(numbers: number[]) => void} change */
  #tap(change) {
    const entry = this.#draft.entries[this.#fields[this.#at].seat];
    entry.points = "";
    change(entry.numbers);
    this.#edited();
  }

  #scan() {
    const { seat, input } = this.#fields[this.#at];
    scanLeftovers(this.#sheet, seat, (seen) => {
      this.#tap((numbers) => numbers.splice(0, numbers.length, ...seen));
      input.focus();
    });
  }

  #edited() {
    this.#fresh = false;
    this.#update();
    this.#onEdit();
  }

  /** The next field that still needs a number, going round from the present one; else −1. */
  #nextEmpty() {
    const order = this.#fields.map((_, step) => (this.#at + 1 + step) % this.#fields.length);
    return order.find((at) => !/\d/.test(this.#fields[at].input.value)) ?? -1;
  }

  #update() {
    for (const [at, field] of this.#fields.entries()) {
      const shown = shownIn(this.#draft, field, this.#sheet.rules);
      if (field.input.value !== shown) field.input.value = shown;
      field.input.classList.toggle("current", at === this.#at);
      const tiles = field.kind === "points" && field.input.parentNode?.querySelector(".tile-row");
      if (tiles) fill(tiles, this.#draft.entries[field.seat].numbers.map(numberTile));
    }
    const field = this.#fields[this.#at];
    for (const row of new Set(this.#fields.map(({ input }) => input.closest("li")))) {
      row?.classList.toggle("entering", row.contains(field?.input ?? null));
    }
    field?.input.parentElement?.scrollIntoView({ block: "nearest" });
    this.#ways.hidden = this.#photo.hidden = field?.kind !== "points";
    this.#drawKeys(field);
    const next = this.#nextEmpty();
    const isLast = next < 0 || next === this.#at;
    this.#go.disabled = next === this.#at;
    fill(this.#go, isLast ? [icon("check"), t("Save")] : [t("Next"), icon("right")]);
  }

  /** @param {Field | undefined} field */
  #drawKeys(field) {
    const wanted = field?.kind === "points" && !this.#bySum ? "tiles" : (field?.kind ?? "");
    if (this.#keys.dataset.for === wanted) return;
    this.#keys.dataset.for = wanted;
    const typed = () => this.#fields[this.#at].input.value;
    const negate = () => this.#type(typed().startsWith("-") ? typed().slice(1) : `-${typed()}`);
    const keys =
      wanted === "tiles"
        ? tileKeys(
            (number) => this.#tap((numbers) => numbers.push(number)),
            () => this.#tap((numbers) => numbers.pop()),
            "joker_penalty" in this.#sheet.rules,
          )
        : digitKeys(
            (digit) => this.#type((this.#fresh ? typed().replace(/\d/g, "") : typed()) + digit),
            () => this.#type(typed().slice(0, -1)),
            wanted === "score" ? negate : null,
          );
    fill(this.#keys, field && keys);
  }
}
