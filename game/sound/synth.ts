// Turns a cue into samples, once, for the terminal and the page alike.

import { highest, sum } from "../scores/numbers.ts";
import { VOLUME_RANGE } from "../settings.ts";
import type { Cue } from "./cues.ts";
import { EFFECTS, type Note } from "./effects.ts";

export const SAMPLE_RATE = 48_000;

const MIDDLE_C_HZ = 261.63;
const SCALE = [0, 2, 4, 7, 9];
/** Two octaves. Any higher would be shrill. */
const HIGHEST_STEP = 2 * SCALE.length;
/** A note that began or ended at once would click. */
const ATTACK_MS = 3;

const SAMPLES = new Map<string, Float32Array<ArrayBuffer>>();

/** From -1 to 1, in one channel. */
export function samplesOf({ name, step }: Cue): Float32Array<ArrayBuffer> {
  const note = Math.min(step, HIGHEST_STEP);
  const key = `${name} ${note}`;
  const semitones = 12 * Math.floor(note / SCALE.length) + SCALE[note % SCALE.length];
  if (!SAMPLES.has(key)) SAMPLES.set(key, render(EFFECTS[name], semitones));
  return SAMPLES.get(key)!;
}

export function samplesIn(ms: number): number {
  return Math.round(ms * SAMPLE_RATE / 1000);
}

function render(notes: readonly Note[], semitones: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(
    samplesIn(highest(notes.map(({ startMs, ms }) => startMs + ms))),
  );
  for (const note of notes) addNote(samples.subarray(samplesIn(note.startMs)), note, semitones);
  return samples;
}

function addNote(samples: Float32Array, note: Note, semitones: number): void {
  const { pitch, to = pitch, timbre } = note;
  const [length, attack] = [samplesIn(note.ms), samplesIn(ATTACK_MS)];
  const gain = note.gain / sum(timbre);
  const slide = 2 ** ((to - pitch) / 12 / length);
  let radians = 2 * Math.PI * MIDDLE_C_HZ * 2 ** ((pitch + semitones) / 12) / SAMPLE_RATE;
  let angle = 0;
  for (let at = 0; at < length; at++) {
    let wave = 0;
    for (let n = 0; n < timbre.length; n++) wave += timbre[n] * Math.sin((n + 1) * angle);
    samples[at] += gain * Math.min(1, at / attack) * (1 - at / length) ** 2 * wave;
    angle += radians;
    radians *= slide;
  }
}

/** What samples are multiplied by. The ear hears its square root. */
export function gainAt(volume: number): number {
  return (volume / VOLUME_RANGE.max) ** 2;
}
