import type { FullView } from "../../view.ts";
import { type Field, fieldOf, ROWS } from "../field.ts";
import type { Freedoms } from "./reach.ts";

/** What a player can see of a game and no more, as a plain value that can be sent to a worker. */
export interface Position
  extends Pick<FullView, "piece" | "next" | "stored" | "holdSpent" | "linesLeft">, Freedoms {
  readonly field: Readonly<Field>;
  /** The pieces in a row that have just cleared. */
  readonly combo: number;
  /** Whether the last clear was a difficult one. */
  readonly backToBack: boolean;
  /** Ripe or not: no strength locks a piece in less time than a batch takes to ripen. */
  readonly waitingRows: number;
  /** One more than the highest row with a grey cell. */
  readonly greyRows: number;
}

/** By the usual DAS. A piece that reaches the stack sooner is taken to land before any step. */
const FRAMES_TO_WALL = 16;

export function positionOf(game: FullView): Position {
  const rows = game.wellRows().reverse().slice(0, ROWS);
  return {
    field: fieldOf(game),
    piece: game.piece,
    next: game.next,
    stored: game.stored,
    holdSpent: game.holdSpent,
    combo: game.streak,
    backToBack: game.lastClearWasDifficult,
    waitingRows: game.garbage?.waitingRows ?? 0,
    linesLeft: game.linesLeft,
    greyRows: rows.findLastIndex((row) => row.includes("#")) + 1,
    dropsAtOnce: game.rules.options.sdf === "instant",
    landsAtOnce: game.rowsPerFrame * FRAMES_TO_WALL >= Math.max(1, game.height - game.stackHeight),
  };
}
