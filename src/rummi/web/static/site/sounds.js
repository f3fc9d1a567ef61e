/** Small sounds, made by oscillators so that there is nothing to download. */

import { preferences } from "./preferences.js";

/** Each note is [hertz, starts after, lasts], in seconds. */
const SOUNDS = {
  draw: [
    [330, 0, 0.06],
    [495, 0.05, 0.08],
  ],
  place: [
    [420, 0, 0.05],
    [1250, 0, 0.02],
  ],
  turn: [
    [587, 0, 0.25],
    [880, 0.12, 0.45],
  ],
  refuse: [
    [220, 0, 0.12],
    [185, 0.1, 0.2],
  ],
  warn: [
    [988, 0, 0.09],
    [988, 0.18, 0.09],
  ],
  chat: [[740, 0, 0.12]],
  win: [
    [523, 0, 0.25],
    [659, 0.12, 0.25],
    [784, 0.24, 0.25],
    [1047, 0.36, 0.7],
  ],
  fanfare: [
    [392, 0, 0.14],
    [523, 0.13, 0.14],
    [659, 0.26, 0.14],
    [784, 0.39, 0.35],
    [698, 0.72, 0.16],
    [880, 0.86, 0.16],
    [988, 1, 0.16],
    [523, 1.16, 1.2],
    [784, 1.16, 1.2],
    [1047, 1.16, 1.4],
  ],
  over: [
    [440, 0, 0.3],
    [392, 0.18, 0.55],
  ],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

// Browsers let a page make sound only from a gesture onwards.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

function wake() {
  if (preferences().muted) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {Sound} name */
export function playSound(name) {
  if (preferences().muted || audio?.state !== "running") return;
  for (const [frequency, after, length] of SOUNDS[name]) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/**
 * Lets sounds through an iPhone's silent switch, as an alarm needs. That also pauses its music.
 * @param {boolean} wanted
 */
export function overruleSilentSwitch(wanted) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = wanted && !preferences().muted ? "playback" : "auto";
}

/** @param {number | number[]} pattern Milliseconds on, off, on… */
export function vibrate(pattern) {
  // compat: a browser that cannot tell whether it has been touched may try.
  const untouched = navigator.userActivation?.hasBeenActive === false;
  if (!preferences().muted && !untouched) navigator.vibrate?.(pattern);
}
