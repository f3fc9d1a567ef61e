/** A worker that runs Python for its page. engine.js is the page's side of it. */

import { boot, installWorkbookReader, NEEDED } from "./boot.js";
import { loadLanguage } from "./language.js";
import { connect } from "./peer.js";
import { FOLDER, forgetSnapshot, hasSnapshot } from "./snapshot.js";

/** @typedef {"download" | "too-old" | "crash"} Failure */

const { FileReaderSync } = /** @type {any} */ (self);
const plainFetch = fetch;
const instantiate = WebAssembly.instantiateStreaming;

/** @type {any} */
let pyodide;
/** @type {(name: string, json: string, ...file: unknown[]) => Promise<string>} */
let callPython;
/** @type {((bytes: number) => void) | undefined} */
let onBytes;

const page = connect(/** @type {any} */ (self), {
  start: (language) => start(language).catch(fail),
  call: (name, json, file) => call(name, json, file).catch(fail),
});

/** @param {import("./language.js").Language} wanted */
async function start(wanted) {
  const language = loadLanguage(wanted);
  const isFirst = !(await hasSnapshot());
  if (isFirst) await reportProgress();
  pyodide = await boot(isFirst);
  onBytes = undefined;
  pyodide._api.on_fatal = fail;
  const ask = (/** @type {string} */ name, /** @type {string} */ json) => page("ask", name, json);
  const send = (/** @type {string} */ message) => void page("send", message);
  callPython = pyodide.pyimport("rummi.offline.start").start(ask, send, await language);
}

async function reportProgress() {
  page("progress", 0);
  const sizes = await (await fetch(`${FOLDER}engine.json`)).json();
  const total = NEEDED.reduce((sum, name) => sum + sizes[name], 0);
  const percent = (/** @type {number} */ bytes) => Math.floor((100 * bytes) / total);
  let loaded = 0;
  onBytes = (bytes) => {
    if (percent(loaded + bytes) > percent(loaded)) page("progress", percent(loaded + bytes));
    loaded += bytes;
  };
}

/** @param {string} name @param {string} json @param {Blob} [file] */
async function call(name, json, file) {
  if (!file) return callPython(name, json);
  if (name === "sheets.previewFile") await installWorkbookReader(pyodide);
  return callPython(name, json, file.size, () => new FileReaderSync().readAsArrayBuffer(file));
}

/** Tells the page, which ends this worker. @param {unknown} error @returns {Promise<never>} */
async function fail(error, /** @type {Failure} */ failure = "crash") {
  console.warn(error);
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
    failure = "too-old";
  }
  // A failed import() is a TypeError.
  if (!pyodide && error instanceof TypeError) failure = "download";
  if (failure === "crash") await forgetSnapshot();
  page("failed", failure);
  return new Promise(() => {});
}

// Pyodide reports no progress, and waits for ever when a download or its compiler fails.
self.fetch = async (address, options) => {
  try {
    const response = await plainFetch(address, options);
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    if (onBytes) count(response.clone()).catch((error) => fail(error, "download"));
    return response;
  } catch (error) {
    return fail(error, "download");
  }
};
addEventListener("unhandledrejection", ({ reason }) => pyodide || fail(reason));
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  // Streaming needs the right media type, which plain web space may not know.
  if (response.headers.get("Content-Type") === "application/wasm") {
    return instantiate(response, imports).catch(fail);
  }
  return WebAssembly.instantiate(await response.arrayBuffer(), imports).catch(fail);
};

/** @param {Response} response */
async function count(response) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    onBytes?.(part.value.length);
  }
}
