// The fewest presses that bring a piece from its spawn to each place, found by trying them.

import { Button, type Piece } from "../../engine/api.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { applyInput, TAP } from "../format/input.ts";

/** A tap, a turn, or a slide to the wall. */
export interface FinesseMove {
  readonly button: Button;
  readonly slides: boolean;
}

const MOVES: readonly FinesseMove[] = [
  { button: Button.left, slides: true },
  { button: Button.right, slides: true },
  ...[Button.left, Button.right, Button.cw, Button.ccw].map((button) => ({
    button,
    slides: false,
  })),
];

/** For each piece that has been asked about, the ways by the place that they reach. */
const WAYS = new Map<string, ReadonlyMap<string, readonly FinesseMove[]>>();

/** The same for orientations that land on the same cells. */
function placeOf({ cells }: Piece): string {
  const bottom = Math.min(...cells.map(([, y]) => y));
  return cells.map(([x, y]) => (y - bottom) * 32 + x).join();
}

function search(letter: string): Map<string, readonly FinesseMove[]> {
  const start = startGame(resolveRules({ mode: "sprint@1", queue: letter }));
  const queue = [{ game: start, moves: [] as FinesseMove[] }];
  const ways = new Map<string, readonly FinesseMove[]>();
  const seen = new Set<string>();
  for (const { game, moves } of queue) {
    const place = placeOf(game.piece!);
    const pose = `${place} ${game.piece!.orientation}`;
    if (seen.has(pose)) continue;
    seen.add(pose);
    if (!ways.has(place)) ways.set(place, moves);
    for (const move of MOVES) {
      const next = game.clone();
      for (let taps = move.slides ? game.width : 1; taps > 0; taps--) {
        applyInput(next, move.button | TAP);
      }
      queue.push({ game: next, moves: [...moves, move] });
    }
  }
  return ways;
}

/** One of the shortest ways to where a standard piece is, in an empty well of ten columns. */
export function shortestWayTo(piece: Piece): readonly FinesseMove[] {
  if (!WAYS.has(piece.letter)) WAYS.set(piece.letter, search(piece.letter));
  return WAYS.get(piece.letter)!.get(placeOf(piece))!;
}
