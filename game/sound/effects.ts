// How each effect sounds, as a few notes. Pitches are semitones above middle C. The tuned ones keep
// to one pentatonic scale, so that effects which come together agree.

import type { SoundName } from "../../engine/mode.ts";

export interface Note {
  readonly pitch: number;
  /** The pitch to which it slides. */
  readonly to?: number;
  readonly startMs: number;
  readonly ms: number;
  /** Its peak, where 1 is the most that a speaker can give. */
  readonly gain: number;
  /** The strengths of its harmonics, from the first. */
  readonly timbre: readonly number[];
}

const PURE = [1], SOFT = [1, 0.25], BELL = [1, 0.4, 0, 0.15], REED = [1, 0, 0.33, 0, 0.15];
/** A small speaker gives only the upper harmonics of a low note. */
const WOOD = [1, 0.6, 0.35, 0.2];

function tone(
  pitch: number,
  ms: number,
  gain: number,
  timbre: Note["timbre"],
  to?: number,
): Note[] {
  return [{ pitch, to, startMs: 0, ms, gain, timbre }];
}

/** Notes that come `gapMs` apart, and ring on together. */
function run(
  pitches: readonly number[],
  gapMs: number,
  ms: number,
  gain: number,
  timbre: Note["timbre"],
): Note[] {
  return pitches.map((pitch, index) => ({ pitch, startMs: index * gapMs, ms, gain, timbre }));
}

export const EFFECTS: Readonly<Record<SoundName, readonly Note[]>> = {
  move: tone(19, 30, 0.1, PURE),
  turn: tone(21, 50, 0.13, SOFT, 26),
  drop: tone(-5, 110, 0.26, WOOD, -20),
  hold: run([14, 9], 40, 70, 0.14, SOFT),
  next: tone(12, 120, 0.16, SOFT),
  initialTurn: tone(28, 60, 0.09, PURE, 33),
  land: tone(-8, 45, 0.16, WOOD, -12),
  lock: tone(2, 65, 0.22, WOOD, -5),
  clear: run([12, 19], 55, 190, 0.19, BELL),
  tetris: run([12, 16, 19, 24, 28], 50, 300, 0.18, BELL),
  fall: tone(-10, 130, 0.24, WOOD, -19),
  spin: tone(14, 150, 0.12, REED, 31),
  combo: tone(7, 150, 0.12, SOFT),
  backToBack: run([31, 36], 70, 160, 0.07, PURE),
  perfect: run([19, 24, 28, 31, 28, 36], 70, 280, 0.11, SOFT),
  garbage: tone(-17, 160, 0.2, WOOD, -10),
  danger: run([4, 4], 130, 110, 0.13, REED),
  level: run([19, 24, 26, 31], 70, 180, 0.11, SOFT),
  section: run([19, 24, 26, 31], 70, 220, 0.14, SOFT),
  grade: run([21, 28, 33], 80, 240, 0.12, BELL),
  count: tone(12, 120, 0.22, SOFT),
  go: tone(24, 240, 0.22, SOFT),
  finish: run([7, 12, 16, 19, 24], 90, 400, 0.16, BELL),
  topout: run([7, 4, 0, -5], 120, 300, 0.2, REED),
};
