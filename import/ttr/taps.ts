// Finds the taps that take blocky's piece to where TETR.IO's locked. Taps alone are used, so that
// blocky's handling plays no part.

import { Button, type Cell, type Piece } from "../../engine/api.ts";
import { cornerOf, fewestStepsFirst, includesCell, poseOf } from "../../engine/steps.ts";
import type { Controls, FullGame, FullView } from "../../engine/view.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { applyInput, TAP } from "../../replay/format/input.ts";
import type { Move, PlayedPiece } from "./model.ts";

/** Over all the searches of one try at a game. Each position costs a few clones. */
const MAX_SEARCHED_POSITIONS = 50_000;
const TOO_MUCH_SEARCH =
  "placing the game's pieces takes more than the limit of 50,000 searched positions";

interface Tap {
  readonly frame: number;
  readonly button: Button;
}

const STEERING = [Button.left, Button.right, Button.cw, Button.ccw, Button.flip, Button.down];

export function playTap(game: Controls, tap: Tap): void {
  game.advanceTo(tap.frame);
  applyInput(game, tap.button | TAP);
}

/** Whether a drop would put a piece on exactly these cells. */
export function landsOn({ cells, room }: Piece, target: readonly Cell[]): boolean {
  return cells.every(([x, y]) => includesCell(target, x, y - room));
}

/** Runs a game on to a frame, and returns whether the same piece is still in play. */
function lastsUntil(game: FullGame, frame: number): boolean {
  const { pieces } = game;
  game.advanceTo(frame);
  return game.pieces === pieces && game.ending === null;
}

/** Steers the pieces of one game, within one limit on searching. */
export class TapFinder {
  private tapsLeft = MAX_SEARCHED_POSITIONS * STEERING.length;

  /** Every tap of a piece, from its hold to its drop, or null. The game is left as it was. */
  find(game: FullView, piece: PlayedPiece): Tap[] | null {
    const start = game.clone();
    const holds: Tap[] = [];
    if (piece.holdFrame !== null) {
      if (!lastsUntil(start, piece.holdFrame)) return null;
      holds.push({ frame: piece.holdFrame, button: Button.hold });
      playTap(start, holds[0]);
    }
    const steering = copyExactly(start.clone(), piece) ?? this.search(start.clone(), piece) ??
      this.searchAfterMoves(start, piece);
    return steering && [...holds, ...steering, { frame: piece.lockFrame, button: Button.drop }];
  }

  /** For a slow piece that would lock early, whether it was copied or left where it appeared. */
  private searchAfterMoves(game: FullGame, piece: PlayedPiece): Tap[] | null {
    const withoutSoftDrops = piece.moves.map((move) => ({ ...move, row: Infinity }));
    const copied = copyMoves(game, withoutSoftDrops);
    const searched = copied && this.search(game, piece);
    return searched && [...copied, ...searched];
  }

  /**
   * The fewest taps, all on the lock's frame, breadth first. This covers what copying cannot: the
   * I's kicks, and the two games' differences in height and lock delay.
   */
  private search(start: FullGame, { lockFrame, cells }: PlayedPiece): Tap[] | null {
    if (!lastsUntil(start, lockFrame)) return null;
    const isGoal = ({ game }: { game: FullGame }): boolean => landsOn(game.latestPiece, cells);
    const reached = fewestStepsFirst(
      [{ game: start, taps: [] as Tap[] }],
      STEERING,
      (from, button) => {
        if (--this.tapsLeft < 0) throw new ReplayFault(TOO_MUCH_SEARCH);
        const [game, tap] = [from.game.clone(), { frame: lockFrame, button }];
        playTap(game, tap);
        return { game, taps: [...from.taps, tap] };
      },
      ({ game }) => poseOf(game.latestPiece),
      isGoal,
    );
    return reached.slice(-1).find(isGoal)?.taps ?? null;
  }
}

function copyExactly(game: FullGame, { moves, lockFrame, cells }: PlayedPiece): Tap[] | null {
  const taps = copyMoves(game, moves);
  return taps && lastsUntil(game, lockFrame) && landsOn(game.latestPiece, cells) ? taps : null;
}

/** Each move on its own frame, from no higher than its row. Null if the piece locks meanwhile. */
function copyMoves(game: FullGame, moves: readonly Move[]): Tap[] | null {
  const taps: Tap[] = [];
  const tap = (frame: number, button: Button): void => {
    taps.push({ frame, button });
    playTap(game, taps.at(-1)!);
  };
  for (const { frame, row, button } of moves) {
    if (!lastsUntil(game, frame)) return null;
    const piece = game.latestPiece;
    const rowsAbove = Math.min(cornerOf(piece).y - row, piece.room);
    for (let i = 0; i < rowsAbove; i++) tap(frame, Button.down);
    if (button !== null) tap(frame, button);
  }
  return taps;
}
