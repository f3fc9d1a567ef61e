/** What is done to a sheet as a whole: sharing, exporting, changing, ending and deleting it. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { copyableLink, loopbackWarning } from "../site/clipboard.js";
import { confirmAction, openDialog } from "../site/dialogs.js";
import { fill, h, icon } from "../site/dom.js";
import { language, t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { playerFields, rulesFields } from "./setup.js";

/** @import {StoredSheet} from "./sheet.js" */

/** Runs a call to the host, and says why if it fails. @param {() => Promise<unknown>} call */
export const attempt = (call) => call().catch((error) => notify(reasonOf(error), "error"));

/** @param {string} title @param {{link: string, image: string}} shared @param {string} text */
function showLink(title, { link, image }, text) {
  const picture = h("img", { class: "qr", src: image, alt: t("QR code of the link") });
  const card = h("div", { class: "invitation" }, picture, h("p", {}, text));
  openDialog(title, card, copyableLink(title, link), loopbackWarning(link));
}

/** @param {StoredSheet} stored */
export async function shareToWatch({ code }) {
  const text = t("Whoever opens this link follows the scores, and cannot change them.");
  showLink(t("Link to watch"), await host.sheets.watchLink(code), text);
}

/** @param {StoredSheet} stored */
async function shareToKeep({ code }) {
  const text = t("Whoever opens this link can change the sheet too. It replaces any earlier one.");
  showLink(t("Link to keep score"), await host.sheets.keeperLink(code), text);
}

/** @param {StoredSheet} stored */
function openSetup(stored) {
  const { sheet } = stored.shown;
  const players = playerFields(sheet, sheet.rounds.length === 0);
  let { rules } = sheet;
  const fields = rulesFields(sheet.game, rules, (chosen) => {
    rules = chosen;
  });
  const problem = h("p", { class: "notice error", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    stored.change({ ...players.value(), rules }).then(
      () => dialog.close(),
      (error) => fill(problem, reasonOf(error)),
    );
  };
  const note = h("small", {}, t("Rounds that were entered as racks are scored again."));
  const submit = h("button", { class: "button primary large" }, t("Save"));
  const form = h("form", { class: "stack", onsubmit }, players.element, fields, note);
  form.append(problem, submit);
  const dialog = openDialog(t("Players and rules"), form);
}

/** @param {StoredSheet} stored */
async function remove({ code }) {
  const detail = host.networked
    ? t("It is gone for good, also for those who watch it.")
    : t("It is gone for good.");
  if (!(await confirmAction(t("Delete this sheet?"), detail, t("Delete")))) return;
  await host.sheets.remove(code);
  location.assign(host.addresses.sheets);
}

/** Excel parts a file at semicolons wherever the decimal mark is a comma. */
const csvSeparator = () =>
  [language, undefined].some((locale) => (0.5).toLocaleString(locale).includes(",")) ? ";" : ",";

/** @param {StoredSheet} stored */
export function openMenu(stored) {
  const { code, is_keeper: isKeeper, outcomes, standing } = stored.shown;
  /** @param {string} picture @param {string} label @param {(stored: StoredSheet) => unknown} act */
  const item = (picture, label, act) => {
    const onclick = () => {
      dialog.close();
      attempt(async () => act(stored));
    };
    return isKeeper && h("button", { class: "button", onclick }, icon(picture), label);
  };
  /** @param {string} picture @param {string} label @param {import("../host/host.js").Download} target */
  const link = (picture, label, target) =>
    h("a", { class: "button", ...target }, icon(picture), label);
  const played = outcomes.length > 0;
  const items = h(
    "div",
    { class: "stack pad-menu" },
    item("settings", t("Players and rules"), openSetup),
    host.networked && item("phone", t("Keep score on another device"), shareToKeep),
    played && link("download", t("Export as CSV"), host.sheets.csv(code, csvSeparator())),
    played &&
      !standing.over &&
      item("trophy", t("End the match now"), () => stored.change({ stopped: true })),
    link("list", t("All my sheets"), { href: host.addresses.sheets }),
    item("trash", t("Delete this sheet"), remove),
  );
  const dialog = openDialog(t("This sheet"), items);
}
