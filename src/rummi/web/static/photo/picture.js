/** From a chosen file to a small, upright picture and its reading. */

import { HostError } from "../host/errors.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @import {photos} from "../host/wire.js" */

// As in vision/limits.py.
const SIDE = 1536;
const MOST_BYTES = 30_000_000;
const MOST_PIXELS = 52_000_000;
const MOST_SENT_BYTES = 8_000_000;

/**
 * @param {Blob} file
 * @param {photos.Subject} subject
 * @param {Promise<import("../host/host.js").Photos>} loading
 * @param {(picture: HTMLCanvasElement) => void} show Called as soon as there is one.
 * @returns {Promise<photos.Reading["rows"]>}
 */
export async function readPhoto(file, subject, loading, show) {
  checkBytes(file, MOST_BYTES);
  const address = URL.createObjectURL(file);
  const picture = await shrunk(address).finally(() => URL.revokeObjectURL(address));
  if (picture) {
    show(picture);
    return (await (await loading).read(picture, subject)).rows;
  }
  if (!/^ftyp(hei.|mif1)$/.test(await file.slice(4, 12).text())) {
    const reason = t("That file is no picture. Choose a JPEG, PNG, WebP or HEIC photo.");
    throw new HostError(reason, "not-a-picture");
  }
  const { readFile } = await loading;
  if (!readFile) {
    const reason = t("This browser cannot open HEIC photos. Use Safari, or save it as a JPEG.");
    throw new HostError(reason, "not-a-picture");
  }
  checkBytes(file, MOST_SENT_BYTES);
  const reading = await readFile(file, subject);
  const returned = await shrunk(reading.picture ?? "");
  if (returned) show(returned);
  return reading.rows;
}

/** @param {Blob} file @param {number} most */
function checkBytes(file, most) {
  if (file.size <= most) return;
  const reason = t("The photo is too large: the limit is {n} MB.", { n: most / 1e6 });
  throw new HostError(reason, "too-large");
}

/** Null if the browser cannot open it. The browser applies its rotation. @param {string} address */
async function shrunk(address) {
  const image = new Image();
  // Loading tells the size, and leaves the decoding until it is drawn.
  await new Promise((settled) =>
    Object.assign(image, { onload: settled, onerror: settled, src: address }),
  );
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) return null;
  if (width * height > MOST_PIXELS) {
    const n = MOST_PIXELS / 1e6;
    throw new HostError(
      t("The photo is too large: the limit is {n} megapixels.", { n }),
      "too-large",
    );
  }
  const fitted = (/** @type {number} */ length) =>
    Math.max(1, Math.round((length * SIDE) / Math.max(width, height)));
  const canvas = h("canvas", { width: fitted(width), height: fitted(height) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // compat: without it the picture is only a little coarser.
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
