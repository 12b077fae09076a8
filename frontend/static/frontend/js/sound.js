// Soft sounds, synthesized: a plucked string, and filtered noise for wood, paper and wind.

import { preference } from "./preferences.js";

const VOLUME = 0.16;
const MAX_DELAY_MS = 500;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {AudioContext} context
 * @param {number} start
 * @param {number} attack
 * @param {number} length
 * @param {number} level
 */
function envelope(context, start, attack, length, level) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(VOLUME * level, start + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  gain.connect(context.destination);
  return gain;
}

/** @typedef {(context: AudioContext) => void} Voice */

/**
 * @param {number[]} pitches In hertz, one after another.
 * @returns {Voice}
 */
const pluck =
  (pitches, gap = 0.09, length = 0.6, level = 0.7) =>
  (context) => {
    pitches.forEach((frequency, index) => {
      const start = context.currentTime + index * gap;
      const string = new OscillatorNode(context, { type: "triangle", frequency });
      string.connect(envelope(context, start, 0.006, length, level));
      string.start(start);
      string.stop(start + length);
    });
  };

/**
 * @param {number} frequency
 * @param {number[]} [times] When each burst starts.
 * @returns {Voice}
 */
const rustle =
  (frequency, length = 0.08, times = [0], attack = 0.004, level = 1.4) =>
  (context) => {
    const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    for (const time of times) {
      const start = context.currentTime + time;
      const noise = new AudioBufferSourceNode(context, { buffer });
      const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.2 });
      noise.connect(filter).connect(envelope(context, start, attack, length, level));
      noise.start(start);
    }
  };

const SOUNDS = {
  card: [rustle(2600, 0.11)],
  dice: [rustle(1300, 0.06, [0, 0.07, 0.16, 0.21, 0.33], 0.002, 2.5)],
  build: [pluck([165, 147], 0.13, 0.14, 1.2), rustle(700, 0.06, [0, 0.13])],
  fly: [rustle(900, 0.24, [0, 0.18], 0.07)],
  gain: [pluck([587, 880], 0.07, 0.4, 0.5)],
  loss: [pluck([294, 220], 0.13)],
  magic: [pluck([698, 988, 1175, 1397], 0.06, 0.7, 0.35)],
  rumble: [rustle(90, 1.5, [0], 0.2, 12)],
  turn: [pluck([440, 659], 0.12, 0.8)],
  hurry: [pluck([880, 880], 0.16, 0.12)],
  chat: [pluck([784], 0, 0.25, 0.4)],
  call: [pluck([294, 440, 587], 0.16, 1.1)],
  won: [pluck([294, 370, 440, 587, 740], 0.13, 1.3)],
  over: [pluck([440, 349, 294], 0.2, 1.1)],
};

/** Starts the audio, or resumes it: Safari leaves it "interrupted" after a call or a locked screen. */
async function startAudio() {
  // Browsers block audio until the user has interacted with the page.
  if (preference("muted", false) || navigator.userActivation?.hasBeenActive === false) return null;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") await audio.resume();
    return audio;
  } catch {
    return null; // The device has no sound, or another app holds it.
  }
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  const asked = performance.now();
  void startAudio().then((context) => {
    // Resuming can take until the next tap, when all the missed sounds would play at once.
    if (context && performance.now() - asked < MAX_DELAY_MS) for (const voice of SOUNDS[name]) voice(context);
  });
}

// Safari starts audio only inside a gesture, and most sounds come later, with another player's move.
for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, startAudio, { capture: true, passive: true });
document.addEventListener("visibilitychange", () => audio && !document.hidden && startAudio());
