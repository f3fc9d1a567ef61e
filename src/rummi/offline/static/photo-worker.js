/** A worker that runs the photo reader's model. photos.js is the page's side of it. */

import { connect } from "./peer.js";

const FOLDER = new URL("../../engine/photos/", import.meta.url);

async function load() {
  const runtime = await import(`${FOLDER}ort.wasm.bundle.min.mjs`);
  runtime.env.wasm.numThreads = 1; // More would need headers that plain web space does not send.
  return { runtime, session: await runtime.InferenceSession.create(`${FOLDER}tiles.onnx`) };
}

const loading = load().catch(console.warn);

/** @param {ImageData} pixels */
async function run({ data, width, height }) {
  const loaded = await loading;
  if (!loaded) return null;
  const bytes = new Uint8Array(data.buffer);
  const pixels = new loaded.runtime.Tensor("uint8", bytes, [height, width, 4]);
  const { tiles } = await loaded.session.run({ pixels });
  const [count, length] = tiles.dims;
  return Array.from({ length: count }, (_, at) => [
    ...tiles.data.subarray(at * length, (at + 1) * length),
  ]);
}

connect(/** @type {any} */ (self), { run: (pixels) => run(pixels).catch(console.warn) });
