/** The server's service worker. It shows notifications, and keeps no page but one that says "No connection". */

// The types of a service worker cannot be loaded beside those of a page.
const scope = /** @type {any} */ (self);

/** @type {(type: string, work: (event: any) => Promise<unknown>) => void} */
const on = (type, work) =>
  self.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(work(event)));

on("install", () => scope.skipWaiting());

// Every message is shown: Safari ends the subscription of a site that keeps one back.
on("push", async ({ data }) => {
  const { title, body, lang, code, path, waiting } = data.json();
  const icon = "/static/site/logo-192.png";
  const options = { body, lang, icon, tag: code, renotify: true, data: path };
  await scope.registration.showNotification(title, options);
  await navigator.setAppBadge?.(waiting);
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const table = pages.find(
    ({ url }) => new URL(url).pathname.toUpperCase() === notification.data.toUpperCase(),
  );
  await (table ? table.focus() : scope.clients.openWindow(notification.data));
});

on("pushsubscriptionchange", async ({ newSubscription }) => {
  const known = await (await fetch("/api/push")).json();
  const options = { userVisibleOnly: true, applicationServerKey: known.key };
  const renewed = newSubscription ?? (await scope.registration.pushManager.subscribe(options));
  const { endpoint, keys } = renewed.toJSON();
  const body = JSON.stringify({ endpoint, p256dh: keys.p256dh, auth: keys.auth });
  await fetch("/api/push", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body,
  });
});

self.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode !== "navigate") return;
  const kept = async () =>
    (await caches.match("/unreachable", { ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(event.request).catch(kept));
});
