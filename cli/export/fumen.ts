// A fumen: the community's format for diagrams, here with a page for each piece.

import { type EncodePage, encoder, Field, Mino } from "tetris-fumen";
import type { Piece } from "../../engine/api.ts";
import { dealsTetrominoes } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import type { Placement } from "../../engine/view.ts";
import { Walk } from "../../game/review/pieces.ts";
import { Failure } from "../../replay/failure.ts";
import { gamesOf } from "../../replay/open.ts";
import { gameTime } from "../../replay/time.ts";
import type { Clip } from "./clip.ts";

const COLUMNS = 10, ROWS = 23;
const MOST_PIECES = 5000;
const ROTATIONS = ["spawn", "right", "reverse", "left"] as const;

/** With a `drawing`, that is the first page. */
export function fumenOf(
  { replay, from, to, onProgress }: Pick<Clip, "replay" | "from" | "to" | "onProgress">,
  drawing?: readonly string[],
): string {
  const [timeline] = gamesOf(replay);
  const { rules } = timeline.header;
  if (rules.width !== COLUMNS || !dealsTetrominoes(rules)) {
    throw new Failure("a fumen can show only the seven tetrominoes, in a well 10 wide");
  }
  const placements: Placement[] = [];
  const startingRows = startGame(rules).wellRows();
  if (startingRows.length > ROWS) {
    throw new Failure(`this well starts higher than a fumen's ${ROWS} rows`);
  }
  /** The well before each placement. */
  const wells = [startingRows];
  new Walk(timeline, (placement, game) => {
    if (placements.push(placement) > MOST_PIECES) return;
    const rows = game.wellRows();
    // `tap` wipes the well before its roll.
    const isAlone = placement.cleared.length === 0 &&
      rows.join("").replaceAll(".", "").length === placement.piece.cells.length;
    if (isAlone) wells[placements.length - 1] = [];
    wells.push(rows.filter((_, index) => !game.openRows.includes(rows.length - 1 - index)));
  }).to(to);

  if (placements.length > MOST_PIECES) {
    const time = gameTime(placements[MOST_PIECES].frame);
    throw new Failure(`a fumen's limit is the first 5,000 pieces; export --to ${time}`);
  }

  const pages: EncodePage[] = drawing ? [{ field: fieldOf(drawing) }] : [];
  placements.forEach(({ frame, piece }, index) => {
    if (wells[index].length > ROWS || piece.cells.some(([, y]) => y >= ROWS)) {
      throw new Failure(`the stack passes a fumen's ${ROWS} rows; export --to ${gameTime(frame)}`);
    }
    onProgress(frame / to);
    if (frame < from) return;
    pages.push({ field: fieldOf(wells[index]), operation: minoOf(piece).operation() });
  });
  if (pages.length === 0) throw new Failure("no piece locks in that part of the replay");
  return `${encoder.encode(pages)}\n`;
}

function fieldOf(rows: readonly string[]): Field {
  return Field.create(rows.join("").replaceAll(".", "_").replaceAll("#", "X"));
}

/** Fumen places a piece by its SRS pivot, so find the turn and the pivot that cover the same cells. */
function minoOf({ letter, cells }: Piece): Mino {
  const covers = (mino: Mino): boolean =>
    mino.positions().every(({ x, y }) => cells.some((cell) => cell[0] === x && cell[1] === y));
  return ROTATIONS
    .flatMap((rotation) => cells.map(([x, y]) => new Mino(letter as Mino["type"], rotation, x, y)))
    .find(covers)!;
}
