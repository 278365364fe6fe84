// Random setups and inputs for property tests.

import * as fc from "fast-check";
import { Button, type Game, type PieceDrawing, type Setup } from "../../engine/api.ts";
import { applyInput, type Input, PRESS, RELEASE, TAP } from "../../replay/input.ts";

export const ARCADE_MODES = ["blocky", "master", "20g", "death"];
export const GUIDELINE_MODES = ["marathon", "sprint", "ultra", "dig"];
export const ALL_MODES = [...ARCADE_MODES, ...GUIDELINE_MODES, "cluster"];
export const CUSTOM_MODES = ["blocky", ...GUIDELINE_MODES, "cluster"];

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

function options(mode: string): fc.Arbitrary<Setup["options"]> {
  if (ARCADE_MODES.includes(mode)) return fc.constant({});
  return fc.record({
    das: fc.integer({ min: 1, max: 20 }),
    arr: fc.nat(5),
    sdf: fc.oneof(fc.integer({ min: 1, max: 60 }), fc.constant("instant")),
    ...(mode === "marathon" && { level: fc.integer({ min: 1, max: 20 }) }),
    ...((mode === "sprint" || mode === "dig") && { lines: fc.integer({ min: 1, max: 2 }) }),
  }, { noNullPrototype: true });
}

/** A mode with its own pieces and size. */
export function usualSetups(mode: string): fc.Arbitrary<Setup> {
  return fc.record({
    mode: fc.constant(mode),
    seed: seeds,
    options: options(mode),
    queue: fc.string({ unit: fc.constantFrom(...(mode === "cluster" ? "ABCK" : "IOOTTJLSZ")) }),
    well: fc.oneof(fc.constant([]), ...Array(3).fill(wells(mode === "cluster" ? 14 : 10, 18))),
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
  if (!CUSTOM_MODES.includes(mode)) return usualSetups(mode);
  return fc.oneof(usualSetups(mode), customSetups(mode));
}

export const setups: fc.Arbitrary<Setup> = fc.oneof(...ALL_MODES.map(setupsOf));
