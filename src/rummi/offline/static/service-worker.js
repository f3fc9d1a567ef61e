/**
 * Keeps the site for use offline, in the languages that were used, in one cache for each version.
 *
 * A new version takes over as soon as it is whole, and the next page that is opened is its own.
 * Pages that are open name their own version in every address, and go on being served from it.
 */

/** The build fills this in. @type {{version: string, files: Record<string, string>}} SHA-256 by path. */
const BUILD = { version: "", files: {} };

/** Enough to keep the line busy, and few enough to leave the page its share. */
const DOWNLOADS_AT_ONCE = 4;

/** The photo reader is large and few need it, so it is kept only once it has been used. */
const ON_FIRST_USE = "/engine/photos/";

/** The language of a page or a catalogue. @param {string} path */
const languageOf = (path) => /(?:^|\/engine\/languages\/)([a-z]{2,3})(?:\/|\.bin$)/.exec(path)?.[1];

/** @type {any} The types of a service worker cannot be checked along with those of a page. */
const worker = self;
const root = new URL("./", location.href).href;
/** Other sites of this origin share its caches. The same name is made in caching.js. */
const cacheName = (/** @type {string} */ version) => `rummi-site ${root} ${version}`;
const current = cacheName(BUILD.version);

/** @type {Map<string, {response: Promise<Response>, stored: Promise<void>}>} By path. */
const downloads = new Map();

worker.addEventListener("install", (/** @type {any} */ event) => {
  // The very first takes over at once, so that the engine's files pass through it, and only once.
  if (worker.registration.active) event.waitUntil(fillCache());
  worker.skipWaiting();
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

// Every page asks as it opens, and names its language. That also mends a cache with gaps.
worker.addEventListener("message", (/** @type {any} */ event) => {
  const reply = (/** @type {string | null} */ failure) =>
    event.ports[0].postMessage({ version: BUILD.version, failure });
  const done = fillCache(event.data).then(dropUnusedVersions);
  event.waitUntil(done.then(() => reply(null)).catch(({ name }) => reply(name)));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  if (url.startsWith(root) && ["GET", "HEAD"].includes(method)) {
    event.respondWith(answer(event.request));
  }
});

/** @param {Request} request */
async function answer(request) {
  const asked = request.url.slice(root.length).replace(/[?#].*/, "");
  // Some web space leaves “.html” out of its addresses.
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((each) => BUILD.files[each]);
  const isPage = request.mode === "navigate";
  if (!path)
    return isPage ? unknownPage(request) : ((await caches.match(request)) ?? fetch(request));
  const cached = await caches.match(root + path, { cacheName: current });
  if (cached) return cached;
  if (!isPage) return (await download(path).response).clone();
  return fetch(request).catch(() => inKeptLanguage(path, new URL(request.url).search));
}

/** With no network, another language is better than no page. @param {string} path @param {string} query */
async function inKeptLanguage(path, query) {
  for (const language of await keptLanguages([BUILD.version])) {
    const other = root + path.replace(/^\w+\//, `${language}/`);
    if (await caches.match(other, { cacheName: current })) return Response.redirect(other + query);
  }
  return Response.error();
}

/** Those of which these versions hold a file. @param {string[]} versions */
async function keptLanguages(versions) {
  const lists = versions.map(async (version) => (await caches.open(cacheName(version))).keys());
  const paths = (await Promise.all(lists)).flat().map(({ url }) => url.slice(root.length));
  return new Set(paths.flatMap((path) => languageOf(path) ?? []));
}

/** The network is asked first, since another site may lie below this one. @param {Request} request */
async function unknownPage(request) {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== "error" && response.status !== 404) return response;
  const page = await caches.match(`${root}404.html`, { cacheName: current });
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : response;
}

/**
 * Stores every file that is missing, from an older version if that has the same.
 * @param {string} [language] One more to keep.
 */
async function fillCache(language) {
  const cache = await caches.open(current);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const older = await olderVersions();
  const wanted = [undefined, language, ...(await keptLanguages([...older, BUILD.version]))];
  const missing = Object.keys(BUILD.files).filter(
    (path) => wanted.includes(languageOf(path)) && !present.has(root + path),
  );
  const work = async () => {
    for (let path = missing.shift(); path; path = missing.shift()) {
      if (path.includes(ON_FIRST_USE) && !(await olderCopies(path, older)).length) continue;
      if (!(await reuse(path, older)) && !(await cache.match(root + path))) {
        await download(path).stored;
      }
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/** @param {string} path @param {string[]} versions */
async function olderCopies(path, versions) {
  const copies = versions.map((version) =>
    caches.match(root + path.replace(BUILD.version, version), { cacheName: cacheName(version) }),
  );
  return (await Promise.all(copies)).filter((copy) => copy !== undefined);
}

/** @param {string} path @param {string[]} versions */
async function reuse(path, versions) {
  for (const copy of await olderCopies(path, versions)) {
    if (await storeIfRight(path, copy)) return true;
  }
  return false;
}

/** One request for all who want a file while it is on its way. @param {string} path */
function download(path) {
  const running = downloads.get(path);
  if (running) return running;
  // What has the version in its address never changes.
  const cache = path.startsWith(BUILD.version) ? "default" : "no-cache";
  const response = fetch(root + path, { cache });
  const stored = response.then(async (arriving) => {
    if (await storeIfRight(path, arriving.clone())) return;
    // The browser's own cache may hold a bad copy, which would be found again at the next try.
    const again = await fetch(root + path, { cache: "reload" });
    if (!(await storeIfRight(path, again))) throw new Error(`${path} is not of this version.`);
  });
  const forget = () => downloads.delete(path);
  stored.then(forget, forget);
  downloads.set(path, { response, stored });
  return { response, stored };
}

/** @param {string} path @param {Response} response */
async function storeIfRight(path, response) {
  const content = await response.arrayBuffer();
  if (!response.ok || !(await isRight(path, content))) return false;
  // A fresh response has no address, against which the browser would resolve a script's imports.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await caches.open(current)).put(root + path, new Response(content, { headers }));
  return true;
}

/** @param {string} path @param {ArrayBuffer} content */
async function isRight(path, content) {
  // Some web space adds to pages, or tidies their links.
  if (path.endsWith(".html")) return new TextDecoder().decode(content).includes(BUILD.version);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...hash)) === BUILD.files[path];
}

/** Caches are listed in the order of their making. A later one is an update on its way. */
async function olderVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheName("")));
  const versions = names.map((name) => name.slice(cacheName("").length));
  return versions.slice(0, Math.max(0, versions.indexOf(BUILD.version)));
}

/** Each open page holds the lock of its version's cache. */
async function dropUnusedVersions() {
  // The site may be going back to an older version.
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of (await olderVersions()).map(cacheName)) {
    await navigator.locks.request(
      name,
      { ifAvailable: true },
      (free) => free && caches.delete(name),
    );
  }
}
