// What a bot may say in the Tetris Bot Protocol, and what its moves mean.

import * as v from "valibot";
import type { Cell } from "../../../engine/api.ts";
import type { Move } from "../../../engine/bot/move.ts";
import { printable, quote } from "../../../replay/words.ts";

export const LETTERS = ["I", "J", "L", "O", "S", "T", "Z"] as const;
const ORIENTATIONS = ["north", "east", "south", "west"] as const;

/** Each piece facing north, around the cell that a move names. */
const NORTH_CELLS: Readonly<Record<typeof LETTERS[number], readonly Cell[]>> = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};

const COORDINATE = v.pipe(v.number(), v.integer());

const MOVE = v.object({
  location: v.object({
    type: v.picklist(LETTERS),
    orientation: v.picklist(ORIENTATIONS),
    x: COORDINATE,
    y: COORDINATE,
  }),
  spin: v.picklist(["none", "mini", "full"]),
});

const ANY_MESSAGE = v.object({ type: v.string() });

const KNOWN_MESSAGE = v.variant("type", [
  v.object({ type: v.literal("info"), name: v.optional(v.string(), "") }),
  v.object({ type: v.literal("ready") }),
  v.object({ type: v.literal("error"), reason: v.optional(v.string(), "") }),
  v.object({ type: v.literal("suggestion"), moves: v.array(MOVE) }),
]);

export type TbpMove = v.InferOutput<typeof MOVE>;
export type BotMessage = v.InferOutput<typeof KNOWN_MESSAGE>;

/** What a bot did wrong, worded to follow "it", and safe to print. */
export class BotFault extends Error {}

/** Null for a blank line or an unknown type, which are ignored. Throws a `BotFault` for nonsense. */
export function readMessage(line: string): BotMessage | null {
  if (line.trim() === "") return null;
  const value = jsonOrNull(line);
  if (!v.is(ANY_MESSAGE, value)) {
    throw new BotFault(`wrote a line that is not a JSON object with a type: ${quote(line)}`);
  }
  if (!KNOWN_MESSAGE.options.some(({ entries }) => entries.type.literal === value.type)) {
    return null;
  }
  const { success, output, issues } = v.safeParse(KNOWN_MESSAGE, value, { abortEarly: true });
  if (success) return output;
  const where = printable(v.getDotPath(issues[0]) ?? "");
  throw new BotFault(`sent ${quote(value.type)} with a bad or missing ${where}`);
}

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function moveOf({ location: { type, orientation, x, y }, spin }: TbpMove): Move {
  let offsets = NORTH_CELLS[type];
  for (let turns = ORIENTATIONS.indexOf(orientation); turns > 0; turns--) {
    offsets = offsets.map(([dx, dy]) => [dy, -dx]);
  }
  return { letter: type, cells: offsets.map(([dx, dy]) => [x + dx, y + dy]), spin };
}

/** Such as `T south at x 4, y 1 with spin full`. */
export function describeMove({ location: { type, orientation, x, y }, spin }: TbpMove): string {
  return `${type} ${orientation} at x ${x}, y ${y} with spin ${spin}`;
}
