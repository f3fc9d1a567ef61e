/** Links that save a file from the server. */

import { copyableLink } from "../site/clipboard.js";
import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";

/**
 * An app on an iPhone's home screen would show the file in place of the page, with no way back.
 * @param {string} href
 * @returns {import("./host.js").Download}
 */
export function download(href) {
  const link = { href, download: "" };
  if (!("standalone" in navigator && navigator.standalone)) return link;
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    share(href).catch((error) => error.name === "AbortError" || offerLink(href));
  };
  return { ...link, onclick };
}

/**
 * Opens the share sheet, which has “Save to Files”. Closing it rejects with an `AbortError`.
 * Other errors come without TLS, and where the file took so long that the tap no longer counts.
 * @param {string} href
 */
async function share(href) {
  const response = await fetch(href);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  if (!name) throw new Error("The answer is no file.");
  const content = await response.blob();
  // compat: only iOS gets here.
  await navigator.share({ files: [new File([content], name, { type: content.type })] });
}

/** @param {string} href */
function offerLink(href) {
  openDialog(
    t("Save the file"),
    h("p", {}, t("The app cannot save it. Copy this link and open it in Safari.")),
    copyableLink(t("Link to the file"), new URL(href, location.href).href),
  );
}
