/** Keeps the screen on, as far as the browser lets a page do that. */

import { h } from "../site/dom.js";

const IS_IOS = "standalone" in navigator;
/** Before iOS 18.4, an app on the home screen is granted a lock that does nothing. */
const DOUBTS_LOCK = "standalone" in navigator && navigator.standalone === true;

/**
 * @param {HTMLElement} cover an element that fills the screen meanwhile
 * @param {(isSure: boolean) => void} onChange told whether the screen is sure to stay on
 * @returns {() => void} lets the screen sleep again
 */
export function keepAwake(cover, onChange) {
  const hasLock = "wakeLock" in navigator;
  const stops = [
    hasLock && holdLock(cover, (isHeld) => onChange(isHeld && !DOUBTS_LOCK)),
    (!hasLock || DOUBTS_LOCK) && playVideo(cover),
  ];
  if (!hasLock) onChange(false);
  return () => {
    for (const stop of stops) if (stop) stop();
  };
}

/** @param {HTMLElement} cover @param {(isHeld: boolean) => void} onChange */
function holdLock(cover, onChange) {
  /** @type {Promise<WakeLockSentinel | void> | null} */
  let lock = null;
  const lose = () => {
    lock = null;
    onChange(false);
  };
  /** @param {WakeLockSentinel} held */
  const hold = (held) => {
    held.onrelease = lose;
    onChange(true);
    return held;
  };
  // It is lost when the page is hidden, and refused on a low battery or, by Safari, without a tap.
  const request = () => {
    if (!document.hidden) lock ??= navigator.wakeLock.request("screen").then(hold, lose);
  };
  request();
  cover.addEventListener("click", request);
  document.addEventListener("visibilitychange", request);
  return () => {
    cover.removeEventListener("click", request);
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}

/**
 * Wake locks need TLS, which the home network lacks. Browsers also stay awake for a large video,
 * but iOS only for one that has a sound track and is not muted, which takes a tap to start.
 * @param {HTMLElement} cover
 */
function playVideo(cover) {
  const canvas = h("canvas", { width: 16, height: 16 });
  const video = h("video", { class: "awake-video", playsinline: true, "aria-hidden": true });
  const stream = canvas.captureStream();
  const audio = IS_IOS ? new AudioContext() : null;
  if (audio) {
    const [silence, track] = [audio.createConstantSource(), audio.createMediaStreamDestination()];
    silence.offset.value = 0;
    silence.connect(track);
    silence.start();
    stream.addTrack(track.stream.getAudioTracks()[0]);
  }
  const play = () => {
    canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
    if (audio?.state !== "running") audio?.resume().catch(() => {});
    if (video.paused) video.play().catch(() => {});
  };
  video.muted = !audio;
  video.srcObject = stream;
  cover.prepend(video);
  play();
  cover.addEventListener("click", play);
  const painter = setInterval(play, 1000);
  return () => {
    clearInterval(painter);
    cover.removeEventListener("click", play);
    audio?.close();
    video.srcObject = null;
    video.remove();
  };
}
