// Wells and games drawn as text.

import type { Game, PieceDrawing, Setup } from "../../engine/api.ts";
import type { Controller } from "../../engine/controller.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { Well } from "../../engine/well.ts";
import { applyInput, INPUTS_BY_WORD } from "../../replay/format/input.ts";

/** The rows of a picture, the top one first. Any white space separates them. */
export function rows(picture: string): string[] {
  return picture.match(/\S+/g) ?? [];
}

export function wellOf(picture: string, height = 20): Well {
  const text = rows(picture);
  const well = new Well(text[0].length, height);
  well.load(text);
  return well;
}

/** A custom piece from rows that `/` separates. */
export function drawing(letter: string, picture: string): PieceDrawing {
  return { letter, colour: "red", rows: picture.split("/") };
}

export function start(setup: Setup): Controller {
  return startGame(resolveRules(setup));
}

/** Plays words such as `+left 10 -left cw`: inputs as in a replay, and frames to advance to. */
export function play<Target extends Pick<Game, "press" | "release" | "advanceTo">>(
  target: Target,
  script: string,
): Target {
  for (const word of rows(script)) {
    const input = INPUTS_BY_WORD.get(word);
    if (input !== undefined) applyInput(target, input);
    else if (/^\d+$/.test(word)) target.advanceTo(Number(word));
    else throw new Error(`unknown word in a script: ${word}`);
  }
  return target;
}

/** The leftmost column and the lowest row of the active piece. */
export function cornerOf({ piece }: Game): [x: number, y: number] {
  return [Math.min(...piece!.cells.map(([x]) => x)), Math.min(...piece!.cells.map(([, y]) => y))];
}

/** The active piece in the smallest rectangle around it, such as `.#./###`. */
export function pictureOf(game: Game): string {
  const [left, bottom] = cornerOf(game);
  const cells = game.piece!.cells;
  const width = Math.max(...cells.map(([x]) => x)) - left + 1;
  const top = Math.max(...cells.map(([, y]) => y));
  const picture = Array.from({ length: top - bottom + 1 }, () => Array(width).fill("."));
  for (const [x, y] of cells) picture[top - y][x - left] = "#";
  return picture.map((row) => row.join("")).join("/");
}

/** The frames before `until` on which `measure` changes, as single frames are run. */
export function framesOfChange(
  game: Game,
  until: number,
  measure: (game: Game) => unknown,
): number[] {
  const frames = [];
  while (game.frame < until && game.ending === null) {
    const before = measure(game);
    game.advanceTo(game.frame + 1);
    if (measure(game) !== before) frames.push(game.frame - 1);
  }
  return frames;
}

/** Mulberry32 as docs/replay-format.md words it, in big integers, to check the engine's against. */
export function plainRandom(seed: number): (n: number) => number {
  const wrap = (value: bigint): bigint => BigInt.asUintN(32, value);
  let s = BigInt(seed);
  return (n) => {
    s = wrap(s + 0x6d2b79f5n);
    let t = wrap((s ^ (s >> 15n)) * (s | 1n));
    t ^= wrap(t + (t ^ (t >> 7n)) * (t | 61n));
    return Number((t ^ (t >> 14n)) % BigInt(n));
  };
}
