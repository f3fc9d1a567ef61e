/** Links that save a file which Python makes when they are used. */

import { reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { call } from "./engine.js";

const KEPT_MS = 60_000;

/**
 * @param {string} name Of a call that answers with `download` from offline/calls.py.
 * @param {unknown[]} values
 * @returns {import("../host/host.js").Download}
 */
export function download(name, ...values) {
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    call(name, ...values).then(saveFile, (error) => notify(reasonOf(error), "error"));
  };
  return { href: "#", onclick };
}

/** @param {{text: string, name: string, type: string}} made */
export function saveFile({ text, name, type }) {
  const file = new File([text], name, { type });
  if ("standalone" in navigator && navigator.standalone) return offerToShare(file);
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * An app on an iPhone's home screen would show the file in place of the page, with no way back.
 * Its share sheet has “Save to Files”, but opens only straight after a tap.
 * @param {File} file
 */
function offerToShare(file) {
  // compat: only iOS gets here.
  const share = () => navigator.share({ files: [file] }).catch(() => {});
  const onclick = () => share().then(() => dialog.close());
  const button = h("button", { class: "button primary", onclick }, t("Save the file"));
  const dialog = openDialog(file.name, button);
}
