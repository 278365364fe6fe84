// A fumen: the community's format for diagrams, here with a page for each piece.

import { type EncodePage, encoder, Field, Mino } from "tetris-fumen";
import type { Piece } from "../../engine/api.ts";
import type { Placement } from "../../engine/controller.ts";
import { startGame } from "../../engine/start.ts";
import { feed } from "../../replay/input.ts";
import { gameTime } from "../../replay/time.ts";
import { UserError } from "../errors.ts";
import type { Clip } from "./clip.ts";

const COLUMNS = 10, ROWS = 23;
const ROTATIONS = ["spawn", "right", "reverse", "left"] as const;

export function exportClip({ timeline, from, to }: Clip): string {
  const { rules } = timeline.header;
  if (rules.width !== COLUMNS || rules.setup.pieces || rules.mode.family === "cluster") {
    throw new UserError("a fumen can show only the seven tetrominoes, in a well 10 wide");
  }
  const game = startGame(rules), placements: Placement[] = [], startingRows = game.wellRows();
  if (startingRows.length > ROWS) {
    throw new UserError(`this well starts higher than a fumen's ${ROWS} rows`);
  }
  game.onSettle = (placement) => placements.push(placement);
  feed(game, timeline, 0, to);

  const field = Field.create(startingRows.join("").replaceAll(".", "_").replaceAll("#", "X"));
  const pages: EncodePage[] = [];
  for (const { frame, piece } of placements) {
    if (piece.cells.some(([, y]) => y >= ROWS)) {
      throw new UserError(
        `the stack passes a fumen's ${ROWS} rows; export --to ${gameTime(frame)}`,
      );
    }
    const mino = minoOf(piece);
    if (frame >= from) pages.push({ field: field.copy(), operation: mino.operation() });
    field.fill(mino);
    field.clearLine();
  }
  if (pages.length === 0) throw new UserError("no piece locks in that part of the replay");
  return `${encoder.encode(pages)}\n`;
}

/** Fumen places a piece by its SRS pivot, so find the turn and the pivot that cover the same cells. */
function minoOf({ letter, cells }: Piece): Mino {
  const covers = (mino: Mino): boolean =>
    mino.positions().every(({ x, y }) => cells.some((cell) => cell[0] === x && cell[1] === y));
  return ROTATIONS
    .flatMap((rotation) => cells.map(([x, y]) => new Mino(letter as Mino["type"], rotation, x, y)))
    .find(covers)!;
}
