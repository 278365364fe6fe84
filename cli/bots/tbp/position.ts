// A game as the Tetris Bot Protocol describes it.

import { Button } from "../../../engine/api.ts";
import type { Move } from "../../../engine/bot/move.ts";
import type { Mode, Rules } from "../../../engine/mode.ts";
import { dealsTetrominoes } from "../../../engine/rules.ts";
import type { FullView } from "../../../engine/view.ts";
import { LETTERS } from "./messages.ts";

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
