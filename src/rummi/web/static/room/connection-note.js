/** Says that the connection is lost. This may happen before there is any state to show. */

import { host } from "../host/current.js";
import { openDialog } from "../site/dialogs.js";
import { byId, h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { patch } from "../site/patch.js";
import { action } from "./action.js";

/** @param {boolean} connected @param {string} [trouble] */
export function showStatus(connected, trouble = t("No connection. Trying again…")) {
  document.body.dataset.connected = String(connected);
  patch(byId("offline"), !connected && trouble);
}

/** @param {string} reason */
export function showEnded(reason) {
  showStatus(false, t("Disconnected"));
  const home = h("a", { class: "button", href: host.addresses.home }, t("First page"));
  const again = action(t("Try again"), () => location.reload(), "primary");
  openDialog(t("Disconnected"), h("p", {}, reason), h("div", { class: "actions" }, home, again));
}
