// Quiet sounds, made on the spot: there is nothing to download.

import { recall, remember } from "../lib/memory.js";

/** Each note is [hertz, start, length, loudness]. */
const SOUNDS = {
  tile: [
    [1900, 0, 0.025, 0.07],
    [620, 0, 0.05, 0.1],
  ],
  draw: [[1300, 0, 0.03, 0.05]],
  meld: [0, 0.06, 0.12, 0.18].map((start) => [1500 + start * 2500, start, 0.035, 0.07]),
  turn: [
    [660, 0.25, 0.2, 0.05],
    [880, 0.36, 0.35, 0.05],
  ],
  fine: [
    [233, 0, 0.18, 0.09],
    [175, 0.14, 0.3, 0.09],
  ],
  tick: [[1000, 0, 0.04, 0.04]],
  end: [523, 659, 784, 1047].map((hertz, index) => [hertz, 0.3 + index * 0.1, 0.4, 0.045]),
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted", false);

/** @param {boolean} muted */
export const setMuted = (muted) => remember("muted", muted);

// Browsers let a page make sound only once it has been touched.
for (const gesture of ["click", "keydown", "pointerup"]) {
  addEventListener(gesture, () => {
    if (isMuted()) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running" || isMuted()) return;
  for (const [frequency, start, length, loudness] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: loudness });
    volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
