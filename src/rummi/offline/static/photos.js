/** Reads photos in this browser: the model in a worker of its own, and then the rules in Python. */

import { HostError } from "../host/errors.js";
import { t } from "../site/i18n.js";
import { registered } from "./caching.js";
import { call } from "./engine.js";
import { connect } from "./peer.js";

/** @typedef {(pixels: ImageData) => Promise<number[][] | null>} Model Null if it failed. */

/** @type {Promise<Model> | null} */
let running = null;

/** @returns {Promise<Model>} */
async function startModel() {
  await registered; // So that its files are kept for use offline.
  const worker = new Worker(new URL("photo-worker.js", import.meta.url), { type: "module" });
  const failed = new Promise((resolve) => worker.addEventListener("error", () => resolve(null)));
  const ask = connect(worker, {});
  return async (pixels) => {
    const output = await Promise.race([ask("run", pixels), failed]);
    if (!output) worker.terminate();
    return output;
  };
}

/** @returns {import("../host/host.js").Photos} */
export function startPhotos() {
  running ??= startModel();
  return { read };
}

/** @type {import("../host/host.js").Photos["read"]} */
async function read(photo, subject) {
  const side = Math.max(photo.width, photo.height);
  // What lies outside a canvas is black, which makes the square that the model takes.
  const pixels = /** @type {ImageData} */ (photo.getContext("2d")?.getImageData(0, 0, side, side));
  running ??= startModel();
  const output = await (await running)(pixels);
  if (output) return call("photos.describe", output, [photo.width, photo.height], subject);
  running = null;
  const reason = t("The photo reader could not be loaded. Its first use needs the network.");
  throw new HostError(reason, "download");
}
