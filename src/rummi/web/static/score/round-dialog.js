/** Entering or correcting a round: first who went out, then what the others were left with. */

import { HostError, reasonOf } from "../host/errors.js";
import { confirmAction, openDialog } from "../site/dialogs.js";
import { fill, h, icon, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import * as okey from "./okey-form.js";
import * as okey101 from "./okey101-form.js";
import { RackEntry } from "./rack-entry.js";
import { draftOf } from "./round-draft.js";
import * as sabra from "./sabra-form.js";
import * as scores from "./scores-form.js";
import { seatDot } from "./setup.js";

/** @import {Draft} from "./round-draft.js" */
/** @import {Round} from "../host/answers.js" */
/** @import {StoredSheet} from "./sheet.js" */

const DRAFT_KEY = "score.draft";
/** @type {Record<string, import("./round-draft.js").Form>} */
const FORMS = { sabra, okey, okey101 };

/** The same text for equal values, whatever the order of their keys. @param {unknown} value */
const fingerprint = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.entries(part).sort() : part,
  );

/** @param {StoredSheet} stored @param {number} index one past the last round for a new one */
export function openRound(stored, index) {
  const { sheet, code } = stored.shown;
  const isNew = index === sheet.rounds.length;
  const identity = [code, index, sheet.players.length].join();
  const unfinished = load(DRAFT_KEY);
  /** @type {Draft} */
  const draft =
    isNew && unfinished?.identity === identity
      ? unfinished.draft
      : draftOf(sheet, sheet.rounds[index]);
  // A save may arrive though its reply is lost, so what was sent from here is known too.
  const known = new Set([fingerprint(sheet.rounds[index])]);
  let afterDeletion = "";
  let saving = false;

  const problem = h("p", { class: "notice error", role: "alert" });
  const body = h("div", { class: "round-body" });
  const dialog = openDialog(t("Round {number}", { number: index + 1 }), problem, body);
  dialog.classList.add("round-dialog");

  function onEdit() {
    fill(problem);
    if (isNew) save(DRAFT_KEY, { identity, draft });
  }

  /** @param {Round[]} replacement for this round */
  async function store(replacement) {
    if (saving) return;
    saving = true;
    try {
      // Where the sheet has moved on, this round may still be as it was.
      const warning = await send(replacement).catch((error) => {
        if (error instanceof HostError && error.code === "stale-sheet") return send(replacement);
        throw error;
      });
      fill(problem, warning);
      if (warning) return;
      if (isNew) save(DRAFT_KEY, null);
      dialog.close();
    } catch (error) {
      fill(problem, reasonOf(error));
    } finally {
      saving = false;
    }
  }

  /** Resolves to a warning instead if that would overrule another device. @param {Round[]} replacement */
  async function send(replacement) {
    const { rounds } = stored.shown.sheet;
    if (fingerprint(rounds) === afterDeletion) return null;
    const latest = fingerprint(rounds[index]);
    if (!known.has(latest)) {
      known.add(latest);
      return t("This round was just changed on another device. Go on to overrule that.");
    }
    const changed = rounds.toSpliced(index, 1, ...replacement);
    if (replacement.length) known.add(fingerprint(replacement[0]));
    else afterDeletion = fingerprint(changed);
    await stored.change({ rounds: changed });
    return null;
  }

  async function remove() {
    const question = t("Delete round {number}?", { number: index + 1 });
    if (await confirmAction(question, t("Later rounds move up."), t("Delete"))) await store([]);
  }

  function askWinner() {
    /** @param {number | null} seat @param {import("../site/dom.js").Child[]} content */
    const choice = (seat, ...content) => {
      const onclick = () => {
        draft.winner = seat;
        onEdit();
        askRacks();
      };
      const attributes = { type: "button", class: "button large", "data-seat": seat, onclick };
      return h("button", attributes, ...content);
    };
    const players = sheet.players.map((name, seat) => choice(seat, seatDot(), h("span", {}, name)));
    const heading = h("h3", { tabindex: -1 }, t("Who went out?"));
    const nobody = choice(null, t("Nobody: the round was blocked"));
    fill(body, heading, h("div", { class: "winner-choices" }, players, nobody));
    heading.focus();
  }

  function askRacks() {
    const form = draft.scored ? scores : FORMS[sheet.game];
    const onDone = () => store([form.roundOf(draft, sheet.rules)]);
    const entry = new RackEntry(sheet, draft, form, { onEdit, onDone });
    const ending =
      typeof draft.winner === "number"
        ? t("{name} went out", { name: sheet.players[draft.winner] })
        : t("Nobody went out");
    const change = { type: "button", class: "button quiet round-ending", onclick: askWinner };
    const back = h("button", change, h("span", {}, ending), icon("pencil"));
    fill(body, !draft.scored && back, entry.element);
    entry.focus();
  }

  if (!isNew) {
    const button = iconButton("trash", t("Delete this round"), { onclick: remove });
    dialog.querySelector("header h2")?.after(button);
  }
  if (draft.scored || draft.winner !== undefined) askRacks();
  else askWinner();
}
