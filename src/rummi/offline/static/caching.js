/** A page's side of service-worker.js: starting it, looking for updates, and asking how it stands. */

import { language } from "../site/i18n.js";
import { siteRoot } from "./addresses.js";

/** @typedef {"ready" | "updated" | "interrupted" | "full" | "insecure" | "refused"} Caching */

const UPDATE_EVERY_MS = 60 * 60_000;

const version = import.meta.url.slice(siteRoot.href.length).split("/")[0];
const cacheName = `rummi-site ${siteRoot} ${version}`;

/** Null where the browser allows no service worker. Settles once requests pass through it. */
export const registered = register().catch(() => null);

async function register() {
  const { serviceWorker } = navigator;
  const script = new URL("service-worker.js", siteRoot);
  // Registering waits for the network, and for any update that is on its way.
  const known = await serviceWorker.getRegistration(siteRoot);
  if (known?.scope === siteRoot.href && known.active) return known;
  const registration = await serviceWorker.register(script);
  await new Promise((settled) => {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) settled(null);
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated" || worker.state === "redundant") settled(null);
    });
  });
  return registration.active && registration;
}

/**
 * Keeps the site whole and up to date for as long as the page is open.
 * @param {(state: Caching) => void} report
 */
export async function keepCached(report) {
  if (!isSecureContext) return report("insecure");
  holdThisVersion();
  const registration = await registered;
  if (!registration) return report("refused");
  const ask = () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => report(stateOf(data));
    registration.active?.postMessage(language, [port2]);
  };
  const refresh = () => {
    if (document.hidden) return;
    ask();
    registration.update().catch(() => {}); // With no network, the next try will do.
  };
  // The browser looks for an update by itself only when a page is opened.
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  setInterval(refresh, UPDATE_EVERY_MS);
  navigator.serviceWorker.addEventListener("controllerchange", ask);
  ask();
}

/** @param {{version: string, failure: string | null}} answer @returns {Caching} */
function stateOf(answer) {
  if (answer.failure) return answer.failure === "QuotaExceededError" ? "full" : "interrupted";
  return answer.version === version ? "ready" : "updated";
}

/** A page may load a script at any time, so its version must stay while it is open. */
function holdThisVersion() {
  // A lock that outlasted the page would keep it out of the browser's back-and-forward cache.
  const left = () => new Promise((done) => addEventListener("pagehide", done, { once: true }));
  const hold = () => navigator.locks.request(cacheName, { mode: "shared" }, left).catch(() => {});
  hold();
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted) return;
    hold();
    if (navigator.serviceWorker?.controller && !(await caches.has(cacheName))) location.reload();
  });
}
