/** Has the server read a photo. */

import { call } from "./http.js";

/** @import {photos} from "./wire.js" */

/** @param {string} path @returns {import("./host.js").Photos} */
export function photosAt(path) {
  /** @param {Blob | null} file @param {photos.Subject} subject @param {boolean} picture */
  function send(file, subject, picture) {
    const query = { subject: JSON.stringify(subject), picture: String(picture) };
    return call(`${path}?${new URLSearchParams(query)}`, file);
  }
  return {
    read: async (photo, subject) =>
      send(await new Promise((done) => photo.toBlob(done, "image/jpeg", 0.9)), subject, false),
    readFile: (file, subject) => send(file, subject, true),
  };
}
