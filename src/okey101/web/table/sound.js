// Quiet sounds, made on the spot so that there is nothing to download, and the phone's buzz.

import { buzzing, muted } from "./preferences.js";

/** Hertz, start and length in seconds, and loudness. @typedef {[number, number, number, number]} Note */
/** `knocks` are bursts of noise, like one hard thing on another; `tones` ring. @typedef {{ knocks?: Note[], tones?: Note[] }} Sound */

/** A tile's bright click, and the duller knock of what it lands on. @type {(start: number, pitch?: number) => Note[]} */
const clack = (start, pitch = 1) => [
  [3400 * pitch, start, 0.022, 0.9],
  [1750 * pitch, start + 0.003, 0.04, 0.8],
  [420, start, 0.06, 0.9],
];
/** @type {(hertz: number[], step: number, length: number) => Note[]} */
const tune = (hertz, step, length) => hertz.map((each, at) => [each, at * step, length, 0.045]);

/** @satisfies {{ [name: string]: Sound }} */
const SOUNDS = {
  tile: { knocks: clack(0) },
  draw: { knocks: [[2600, 0, 0.025, 0.6]] },
  meld: { knocks: [0, 0.05, 0.115, 0.16].flatMap((start) => clack(start, 1 + start)) },
  deal: { knocks: Array.from({ length: 9 }, (_, at) => clack(at * 0.05, 0.85 + (at % 4) * 0.1)[0]) },
  // A spoon against a tea glass.
  tea: { tones: [0, 0.13, 0.24, 0.37].map((start) => [3136, start, 0.16, 0.02]) },
  turn: {
    tones: [
      [660, 0.25, 0.2, 0.05],
      [880, 0.36, 0.35, 0.05],
    ],
  },
  fine: {
    tones: [
      [233, 0, 0.18, 0.09],
      [175, 0.14, 0.3, 0.09],
    ],
  },
  tick: { tones: [[1000, 0, 0.04, 0.04]] },
  win: { tones: tune([523, 659, 784, 1047], 0.1, 0.45) },
  grand_win: { tones: tune([523, 659, 784, 1047, 784, 1047, 1319, 1568], 0.11, 0.6) },
  loss: { tones: tune([330, 262], 0.22, 0.45) },
  grand_loss: { tones: tune([330, 311, 294, 220], 0.24, 0.55) },
  neutral: { tones: tune([440, 440], 0.16, 0.25) },
};
/** On and off, in ms. */
const BUZZES = { turn: [70], hurry: [120, 80, 120] };

/** @type {{ audio: AudioContext, noise: AudioBuffer } | undefined} */
let player;

// Browsers let a page make sound only once it has been touched.
for (const gesture of ["click", "keydown", "pointerup"]) {
  addEventListener(gesture, () => {
    if (muted.on) return;
    player ??= newPlayer();
    if (player.audio.state !== "running") player.audio.resume().catch(() => {});
  });
}

function newPlayer() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return { audio, noise };
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (player?.audio.state !== "running" || muted.on) return;
  const { audio, noise } = player;
  /** @type {Sound} */
  const { knocks = [], tones = [] } = SOUNDS[name];

  /** @type {(source: AudioScheduledSourceNode, output: AudioNode, note: Note) => void} */
  function play(source, output, [, start, length, loudness]) {
    const at = audio.currentTime + start;
    const volume = new GainNode(audio, { gain: loudness });
    volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + length);
    output.connect(volume).connect(audio.destination);
    source.start(at);
    source.stop(at + length);
  }
  for (const note of knocks) {
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    // No two tiles sound quite alike.
    const frequency = note[0] * (0.94 + 0.12 * Math.random());
    play(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 6 })), note);
  }
  for (const note of tones) {
    const source = new OscillatorNode(audio, { type: "triangle", frequency: note[0] });
    play(source, source, note);
  }
}

/** An iPhone gives pages no way to buzz. */
export const canBuzz = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @param {keyof typeof BUZZES} name */
export function buzz(name) {
  // Before the first touch a browser refuses, and logs an error.
  // compat-ok: `canBuzz` has looked for it.
  if (canBuzz && buzzing.on && navigator.userActivation?.hasBeenActive) navigator.vibrate(BUZZES[name]);
}
