// The Tetris Bot Protocol's messages: a game as it is described to a bot, and what a bot may answer.

import * as v from "valibot";
import { Button, type Cell } from "../../../engine/api.ts";
import type { Move } from "../../../engine/bot/judge.ts";
import type { Mode, Rules } from "../../../engine/mode.ts";
import { dealsTetrominoes } from "../../../engine/rules.ts";
import type { FullView } from "../../../engine/view.ts";
import { orNull } from "../../../replay/failure.ts";
import { printable, quote } from "../../../replay/words.ts";

const LETTERS = ["I", "J", "L", "O", "S", "T", "Z"] as const;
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
  const value = orNull((): unknown => JSON.parse(line));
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

const COLUMNS = 10, VISIBLE_ROWS = 20, ROWS = 40;

export type RandomizerName = "seven_bag" | "unknown";

type Board = (string | null)[][];

/** The keys of a `start` message. */
export interface TbpPosition {
  readonly hold: string | null;
  readonly queue: readonly string[];
  readonly combo: number;
  readonly back_to_back: boolean;
  readonly board: Board;
  readonly randomizer: { readonly type: RandomizerName; readonly bag_state?: readonly string[] };
}

/** The protocol assumes SRS and hold, and only the guideline modes have hold. */
export function suitsMode(mode: Mode): boolean {
  return mode.buttons.includes(Button.hold);
}

export function suitsWellAndPieces(rules: Rules): boolean {
  return dealsTetrominoes(rules) && rules.width === COLUMNS && rules.height === VISIBLE_ROWS;
}

/** A given queue comes before the first bag, and the protocol has no words for that. */
export function randomizerOf({ setup }: Rules): RandomizerName {
  return setup.queue ? "unknown" : "seven_bag";
}

/** The piece in play must not have come from hold. */
export function tbpPositionOf(game: FullView): TbpPosition {
  const queue = [game.latestPiece.letter, ...game.next];
  const type = randomizerOf(game.rules);
  return {
    hold: game.stored,
    queue,
    combo: game.streak,
    back_to_back: game.lastClearWasDifficult,
    board: boardOf((x, y) => cellOf(game.letterAt(x, y))),
    randomizer: type === "seven_bag" ? { type, bag_state: leftInBag(game, queue) } : { type },
  };
}

function boardOf(cellAt: (x: number, y: number) => string | null): Board {
  const rowAt = (y: number): Board[0] => Array.from({ length: COLUMNS }, (_, x) => cellAt(x, y));
  return Array.from({ length: ROWS }, (_, y) => rowAt(y));
}

function cellOf(mark: string): string | null {
  return mark === "." ? null : mark === "#" ? "G" : mark;
}

/** The queue has six pieces, so it holds all that have left a bag that is not yet empty. */
function leftInBag({ pieces, stored, setup }: FullView, queue: readonly string[]): string[] {
  const dealtIntoHold = stored !== null && !setup.hold ? 1 : 0;
  const taken = (pieces + dealtIntoHold + queue.length) % LETTERS.length;
  const gone = queue.slice(queue.length - taken);
  return LETTERS.filter((letter) => !gone.includes(letter));
}

/**
 * The pieces that have come into view, if the move alone leads from one position to the other.
 * Null if anything else has happened, such as garbage.
 */
export function newPiecesAfter(move: Move, before: TbpPosition, now: TbpPosition): string[] | null {
  const isHeld = move.letter !== before.queue[0];
  const hold = isHeld ? before.queue[0] : before.hold;
  const queue = before.queue.slice(isHeld && before.hold === null ? 2 : 1);
  const expected = [boardAfter(move, before.board), hold, queue];
  const found = [now.board, now.hold, now.queue.slice(0, queue.length)];
  return JSON.stringify(expected) === JSON.stringify(found) ? now.queue.slice(queue.length) : null;
}

function boardAfter({ letter, cells }: Move, board: Board): Board {
  const filled = board.map((row) => [...row]);
  for (const [x, y] of cells) filled[y][x] = letter;
  const kept = filled.filter((row) => row.includes(null));
  return boardOf((x, y) => kept[y]?.[x] ?? null);
}
