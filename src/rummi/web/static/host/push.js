/** This browser's subscription to notifications, and the badge on the app's icon. */

import { language, t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { HostError } from "./errors.js";
import { call } from "./http.js";

/** @import {bodies} from "./wire.js" */

const ROUTE = "/api/push";
const WANTED = "notifications";

/** @type {import("./host.js").Push} */
export const serverPush = {
  status,
  enable,
  disable,
  refresh,
  notifiedSeats: (code) => call(`/api/tables/${encodeURIComponent(code)}/notified`),
};

/** @returns {import("./host.js").PushStatus} */
function status() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window)) {
    return "standalone" in navigator && !navigator.standalone ? "needs-app" : "unsupported";
  }
  // compat: looked for above. The rest of this file runs only where it was found.
  const { permission } = Notification;
  if (permission === "denied") return "denied";
  return permission === "granted" && load(WANTED) ? "on" : "off";
}

async function enable() {
  // compat: see `status`. It comes first, since Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe(await call(ROUTE));
  save(WANTED, true);
}

async function disable() {
  await call(ROUTE, undefined, "DELETE");
  save(WANTED, false);
  await showWaiting([], undefined);
  // compat: see `status`.
  await (await currentSubscription())?.unsubscribe();
}

/** @param {string} [inSight] */
async function refresh(inSight) {
  if (!["on", "off", "denied"].includes(status())) return;
  // compat: see `status`.
  if (Notification.permission !== "granted") {
    // The other players should know that this one has to be told.
    if (load(WANTED)) await disable();
    return;
  }
  if (load(WANTED) === false) return;
  /** @type {bodies.PushState} */
  const known = await call(ROUTE);
  // The browser may have erased its storage while the server went on notifying it.
  if (load(WANTED) === null) save(WANTED, known.endpoint !== null);
  if (!load(WANTED)) return;
  // With its tables gone too, the device was removed or its data deleted: that is to stay so.
  if (!known.endpoint && (await call("/api/tables")).length === 0) return disable();
  await showWaiting(known.waiting, inSight);
  await subscribe(known);
}

async function currentSubscription() {
  // compat: see `status`.
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Brings the browser's subscription and the server's into line. @param {bodies.PushState} known */
async function subscribe(known) {
  const subscription = await liveSubscription(known).catch(() => {
    throw new HostError(t("The browser’s push service cannot be reached."), "no-push-service");
  });
  // compat: see `status`.
  const { endpoint, keys } = subscription.toJSON();
  if (endpoint === known.endpoint && language === known.language) return;
  await call(ROUTE, { endpoint, p256dh: keys?.p256dh, auth: keys?.auth }, "PUT");
  // For push-worker.js, and in the language of the notifications.
  await (await caches.open("push-worker")).add("/unreachable").catch(() => {});
}

/** @param {bodies.PushState} known */
async function liveSubscription({ key, endpoint }) {
  const current = await currentSubscription();
  if (current && endpoint) return current;
  // One that the server does not have was found dead, or made for another server's key.
  // compat: see `status`.
  await current?.unsubscribe();
  await navigator.serviceWorker.register("/push-worker.js");
  // compat: see `status`.
  const { pushManager } = await navigator.serviceWorker.ready;
  // compat: see `status`.
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Sets the badge, and takes back what is no longer news. @param {string[]} codes @param {string | undefined} inSight */
async function showWaiting(codes, inSight) {
  navigator.setAppBadge?.(codes.length).catch(() => {});
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications?.()) ?? []) {
    // compat: see `status`.
    if (shown.tag === inSight || !codes.includes(shown.tag)) shown.close();
  }
}
