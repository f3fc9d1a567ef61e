/** Keeps the screen on. */

import { h } from "../site/dom.js";

/**
 * @param {HTMLElement} cover an element that fills the screen meanwhile
 * @returns {() => void} lets the screen sleep again
 */
export function keepAwake(cover) {
  return "wakeLock" in navigator ? holdLock() : playVideo(cover);
}

function holdLock() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The lock is lost whenever the page is hidden, and refused on a low battery.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}

/**
 * Wake locks need TLS, which the home network lacks. Browsers also stay awake for a large video.
 * @param {HTMLElement} cover
 */
function playVideo(cover) {
  const canvas = h("canvas", { width: 16, height: 16 });
  const video = h("video", { class: "awake-video", playsinline: true, "aria-hidden": true });
  const paint = () => {
    canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(() => {});
  };
  video.muted = true;
  video.srcObject = canvas.captureStream();
  cover.prepend(video);
  paint();
  const painter = setInterval(paint, 1000);
  return () => {
    clearInterval(painter);
    video.srcObject = null;
    video.remove();
  };
}
