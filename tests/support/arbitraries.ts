// Random setups and inputs for property tests.

import * as fc from "fast-check";
import { Button, type Game, type PieceDrawing, type Setup } from "../../engine/api.ts";
import { findMode, modeId, MODES } from "../../engine/modes.ts";
import { applyInput, type Input, PRESS, RELEASE, TAP } from "../../replay/format/input.ts";

export const ALL_MODES = MODES.map(modeId);
/** Those that the two plain steppers know. */
export const ARCADE_MODES = ["blocky", "master", "20g", "death"];
export const GUIDELINE_MODES = ["marathon", "sprint", "ultra", "dig"];

/** Checks a property on the same cases in every run. */
export function holds<Values>(property: fc.IProperty<Values>, numRuns: number): void {
  fc.assert(property, { seed: 1, numRuns });
}

export const seeds = fc.integer({ min: 0, max: 0xffffffff });

/** An input, and the frames that pass before it. */
export type Move = [gap: number, input: Input];

const { left, right, down, drop, ccw, cw, flip, hold } = Button;

const inputs = fc.tuple(
  fc.constantFrom(left, left, right, right, down, down, drop, ccw, cw, cw, flip, hold),
  fc.constantFrom(PRESS, RELEASE, RELEASE, TAP, TAP),
).map(([button, action]) => button | action);

const gaps = fc.oneof(
  { weight: 8, arbitrary: fc.nat(3) },
  { weight: 4, arbitrary: fc.nat(35) },
  { weight: 1, arbitrary: fc.nat(200) },
);

export const scripts: fc.Arbitrary<Move[]> = fc.array(fc.tuple(gaps, inputs), {
  maxLength: 250,
  size: "max",
});

/** Plays moves that start on frame `from`, and returns the frame of the last. */
export function playMoves(
  target: Pick<Game, "press" | "release" | "advanceTo">,
  moves: readonly Move[],
  from = 0,
): number {
  let frame = from;
  for (const [gap, input] of moves) {
    target.advanceTo(frame += gap);
    applyInput(target, input);
  }
  return frame;
}

/** Starting rows that a blind player can clear: a shaft near the middle, and a few more holes. */
export function wells(width: number, height: number): fc.Arbitrary<string[]> {
  const strays = fc.array(fc.nat(3 * width), { maxLength: height - 2, size: "max" });
  return fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 3 }), strays).map(([shift, span, holes]) => {
    const from = (width >> 1) - shift;
    return holes.map((hole) =>
      Array.from({ length: width }, (_, x) => x === hole || (x >= from && x < from + span))
        .map((isEmpty) => isEmpty ? "." : "#").join("")
    );
  });
}

/** Any cells in a square of up to this side: ragged, hollow or disconnected. */
export function pictures(maxSide: number): fc.Arbitrary<string[]> {
  const sides = fc.integer({ min: 1, max: maxSide });
  return fc.tuple(sides, sides).chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom("#", "."), minLength: 1, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  }).filter((rows) => rows.join("").includes("#"));
}

function pieceSets(maxSide: number): fc.Arbitrary<PieceDrawing[]> {
  return fc.array(pictures(maxSide), { minLength: 1, maxLength: 6 })
    .map((set) => set.map((rows, n) => ({ letter: "TAZQIB"[n], colour: "#12abef", rows })));
}

/** A short goal and a short delay are the ones that a blind player meets. */
const LARGEST = { das: 20, arr: 5, lines: 2, dcd: 6, handling_from: 400 };

function options(id: string, withAdditions: boolean = true): fc.Arbitrary<Setup["options"]> {
  const mode = findMode(id);
  const ranges = Object.entries(mode.options(mode.height)).filter(([, range]) =>
    withAdditions || !range.isAddition
  );
  const values = ranges.map(([name, { min, max, word, isAddition }]) => {
    const numbers = fc.integer({ min, max: LARGEST[name] ?? max });
    if (isAddition) return [name, fc.oneof(fc.constant(min), numbers)];
    return [name, word ? fc.oneof(numbers, fc.constant(word)) : numbers];
  });
  return fc.record(Object.fromEntries(values), { noNullPrototype: true });
}

/** A mode with its own pieces and size. The plain steppers know none of the added options. */
export function usualSetups(mode: string, withAdditions: boolean = false): fc.Arbitrary<Setup> {
  const { forms, width, height } = findMode(mode);
  return fc.record({
    mode: fc.constant(mode),
    seed: seeds,
    options: options(mode, withAdditions),
    queue: fc.string({ unit: fc.constantFrom(...forms.map((form) => form.letter)) }),
    well: fc.oneof(fc.constant([]), ...Array(3).fill(wells(width, height - 2))),
  }) as fc.Arbitrary<Setup>;
}

/** A mode in a well of any size, most often a narrow one, and most often with drawn pieces. */
export function customSetups(mode: string): fc.Arbitrary<Setup> {
  const widths = fc.oneof(fc.integer({ min: 4, max: 6 }), fc.integer({ min: 4, max: 30 }));
  return fc.tuple(widths, fc.integer({ min: 4, max: 60 })).chain(([width, height]) =>
    fc.record({
      mode: fc.constant(mode),
      seed: seeds,
      options: options(mode),
      width: fc.constant(width),
      height: fc.constant(height),
      pieces: fc.option(pieceSets(Math.min(5, width, height)), { nil: undefined }),
      well: fc.oneof(fc.constant([]), wells(width, height)),
    })
  ) as fc.Arbitrary<Setup>;
}

export function setupsOf(mode: string): fc.Arbitrary<Setup> {
  if (!findMode(mode).customForm) return usualSetups(mode, true);
  return fc.oneof(usualSetups(mode, true), customSetups(mode));
}

export const setups: fc.Arbitrary<Setup> = fc.oneof(...ALL_MODES.map(setupsOf));
