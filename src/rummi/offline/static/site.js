/** Runs on every page of the static site. The first page also says whether it works offline. */

import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { followStoredLanguage } from "./addresses.js";
import { openBackup } from "./backup.js";
import { keepCached } from "./caching.js";

/** @param {import("./caching.js").Caching} state */
function words(state) {
  const reload = { type: "button", class: "button", onclick: () => location.reload() };
  return {
    ready: [icon("check"), t("Ready to play offline.")],
    updated: [t("A new version of Rummi is ready."), h("button", reload, t("Use it now"))],
    interrupted: [t("Not ready to play offline: the download stopped. It goes on next time.")],
    full: [t("Not ready to play offline: this device has too little free space.")],
    insecure: [t("Rummi cannot work offline here: browsers allow that only for https addresses.")],
    refused: [t("Rummi cannot work offline here: this browser or private window forbids it.")],
  }[state];
}

followStoredLanguage();
document.getElementById("backup")?.addEventListener("click", openBackup);

const status = document.getElementById("caching");
keepCached((state) => {
  if (!status) return;
  status.dataset.state = state;
  patch(status, words(state));
});

// compat: other browsers have this only in their own menu.
addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
  const button = document.getElementById("install");
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    offer.prompt();
  };
});
