/** Switching notifications on and off, and saying why they cannot work. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { fieldRow, toggle } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @import {PushStatus} from "../host/host.js" */

if (!host.loadPush) throw new Error("Import this only where the host has notifications");
export const push = await host.loadPush();

/** Fired on the window when the status may have changed. */
export const PUSH_CHANGED = "pushchanged";

/** Why notifications cannot be switched on; empty if they can. @param {PushStatus} status */
export function obstacle(status) {
  if (status === "insecure")
    return t("Browsers allow notifications only over HTTPS, which this server does not use.");
  if (status === "needs-app")
    return t("On an iPhone or iPad, only the app on the home screen gets notifications.");
  if (status === "denied")
    return t("Notifications are blocked. Allow them for this site in the browser’s settings.");
  return status === "unsupported" ? t("This browser cannot get notifications.") : "";
}

/** @param {PushStatus} status */
export function explainObstacle(status) {
  const instead = t(
    "Without them, the others get a button that sends you the link when it is your turn.",
  );
  openDialog(
    t("Notifications"),
    h("p", {}, obstacle(status)),
    status === "needs-app" && appSteps(),
    h("p", { class: "muted" }, instead),
  );
}

/** The app has cookies of its own, so it has no seat until it is linked. */
function appSteps() {
  return h(
    "ol",
    { class: "steps" },
    h("li", {}, t("In the browser’s share menu, choose “Add to Home Screen”.")),
    h("li", {}, t("Here, go to “Me” and “Link a device”.")),
    h("li", {}, t("In the app, go to “Me” and “Enter a code”. It then has your tables.")),
    h("li", {}, t("In the app, switch on notifications under Settings.")),
  );
}

/** Call in answer to a tap. @param {boolean} on */
export async function switchNotifications(on) {
  try {
    await (on ? push.enable() : push.disable());
    if (push.status() === "on") notify(t("Notifications are on. Switch them off under Settings."));
    else if (on && obstacle(push.status())) notify(obstacle(push.status()), "error");
  } catch (error) {
    notify(reasonOf(error), "error");
  }
  dispatchEvent(new Event(PUSH_CHANGED));
}

/** Renews the subscription and the badge. @param {string} [inSight] The room on this page. */
export async function refreshNotifications(inSight) {
  if (document.hidden) return;
  await push.refresh(inSight).catch(reasonOf); // The next page tries again.
  dispatchEvent(new Event(PUSH_CHANGED));
}

/** A row of the settings. */
export function notificationsRow() {
  const status = push.status();
  const control = toggle(status === "on", async (on) => {
    await switchNotifications(on);
    control.checked = push.status() === "on";
  });
  control.disabled = obstacle(status) !== "";
  const help = obstacle(status) || t("When a table waits for you, and you are elsewhere.");
  const row = fieldRow(t("Notifications"), control, help);
  const how = { type: "button", class: "button", onclick: () => explainObstacle(status) };
  if (status === "needs-app")
    control.replaceWith(h("button", { ...how, id: control.id }, t("How?")));
  return row;
}
