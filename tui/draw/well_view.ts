// Draws a well and what is in it.

import type { Spot } from "../../engine/bot/judge.ts";
import type { Target } from "../../engine/bot/solver/problem.ts";
import { FULL_BRIGHTNESS, type FullView } from "../../engine/view.ts";
import { coloursOf, type Content, type Extras, visitCells } from "../../game/scene/cells.ts";
import type { Scene } from "../../game/scene/scene.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import type { Style } from "../terminal/style.ts";
import { BlockGrid, type CellSize, cellSizes, drawBlocks, NARROW_CELL } from "./blocks.ts";
import type { Canvas, Point, Rectangle } from "./canvas.ts";
import { type Finish, GREY_LETTER } from "./theme.ts";
import { drawParagraph } from "./widgets.ts";

export interface WellPlace {
  /** The column of the left wall, and the row of the floor. */
  readonly x: number;
  readonly floor: number;
  readonly cell: CellSize;
  /** How many of the well's hidden rows there is room to draw. */
  readonly hiddenRows: number;
  /** With these, only so many of its rows are drawn, from that one up. */
  readonly rows?: number;
  readonly lowestRow?: number;
}

export function wellColumns(width: number, cell: CellSize): number {
  return width * cell.width + 2;
}

/** The rows of so many cells and the floor. */
export function wellRows(height: number, cell: CellSize): number {
  return Math.ceil(height * cell.height) + 1;
}

/** The row of the window that holds the middle of a row of the well. */
export function windowRowOf({ floor, cell }: WellPlace, y: number): number {
  return floor - 1 - Math.floor((y + 0.5) * cell.height);
}

/** The walls, the floor and the empty cells. */
export function drawEmptyWell(
  canvas: Canvas,
  game: FullView,
  at: WellPlace,
  wall: Style = canvas.theme.wall,
): void {
  const { theme, theme: { glyphs } } = canvas;
  const { cell, floor, rows = game.height } = at;
  const right = at.x + wellColumns(game.width, cell) - 1;
  for (let row = floor - Math.ceil(rows * cell.height); row < floor; row++) {
    canvas.put(at.x, row, glyphs.leftWall, wall);
    canvas.put(right, row, glyphs.rightWall, wall);
  }
  for (let x = at.x + 1; x < right; x++) canvas.put(x, floor, glyphs.floor, wall);
  canvas.put(at.x, floor, glyphs.leftFoot, wall);
  canvas.put(right, floor, glyphs.rightFoot, wall);
  for (let y = 0; y < rows; y++) {
    const row = windowRowOf(at, y);
    for (let x = 0; x < game.width; x++) {
      // The spaces take the dot's style, so that uncovering a cell needs one change of it.
      const left = at.x + 1 + x * cell.width;
      canvas.put(left, row, " ", theme.faint);
      canvas.put(left + (cell.width >> 1), row, glyphs.dot, theme.faint);
    }
  }
}

/** How a cell's content is drawn, or null to leave it out. */
type CellLook = (content: Content, y: number) => readonly [letter: string, finish: Finish] | null;

const AS_IT_IS: CellLook = (content) => {
  if (content.kind === "flash") return [GREY_LETTER, "active"];
  const isFading = content.kind === "locked" && content.brightness < FULL_BRIGHTNESS;
  return [content.letter, isFading ? "ghost" : content.kind];
};

/** The stack, the piece in play and its ghost. */
export function drawContents(
  canvas: Canvas,
  scene: Scene,
  at: WellPlace,
  extras?: Extras,
  look: CellLook = AS_IT_IS,
): void {
  const { game, target = [] } = scene;
  const skin = canvas.theme.skin(coloursOf(game));
  const grid = new BlockGrid(game.width, (at.rows ?? game.height) + at.hiddenRows);

  if (target.some((row) => row.includes("*"))) {
    const line = canvas.theme.glyphs.bottomEdge.repeat(game.width * at.cell.width);
    const row = at.floor - 1 - Math.ceil(target.length * at.cell.height);
    canvas.text(at.x + 1, row, line, canvas.theme.text("pink"));
  }
  visitCells(scene, (x, y, content) => {
    const chosen = look(content, y);
    y -= at.lowestRow ?? 0;
    // Each row of garbage is a piece of its own.
    const piece = content.kind !== "locked" ? content.kind : content.piece || -y;
    if (!chosen || y < 0) return;
    const [material, outline] = [skin.material(...chosen), grid.at(x, y)];
    const isBehind = piece === "ghost" && outline?.piece === "target" && canvas.theme.hasShades;
    grid.set(x, y, isBehind ? { ...outline, behind: material.face } : { material, piece });
  }, extras);

  drawBlocks(canvas, skin, grid, { ...at, x: at.x + 1 });
}

interface StackLook extends Pick<WellPlace, "rows" | "lowestRow"> {
  /** So many of the lowest are turned to stone. */
  readonly greyRows?: number;
  readonly wall?: Style;
  readonly target?: Target;
  /** A piece to show in its place. */
  readonly placed?: Spot;
}

/** The well with all its locked cells, hidden or not. */
export function drawStack(
  canvas: Canvas,
  game: FullView,
  { x, y, cell }: Point & { cell: CellSize },
  { greyRows = 0, wall, target, placed, rows = game.height, lowestRow }: StackLook = {},
): void {
  const at = { x, floor: y + wellRows(rows, cell) - 1, cell, hiddenRows: 0, rows, lowestRow };
  drawEmptyWell(canvas, game, at, wall);
  const extras = { ghost: false, motion: false, secrets: true };
  const look: CellLook = (content, y) => {
    if (content.kind === "hint") return [content.letter, "active"];
    if (content.kind === "locked" && y < greyRows) return [GREY_LETTER, "locked"];
    return content.kind === "locked" || content.kind === "target"
      ? [content.letter, content.kind]
      : null;
  };
  drawContents(canvas, { game, tally: EMPTY_TALLY, target, hint: placed }, at, extras, look);
}

/** A well's stack, as large as fits, at the right of the room that it is given. Returns its columns. */
export function drawStackWithin(
  canvas: Canvas,
  game: FullView,
  room: Rectangle,
  look: StackLook = {},
): number {
  const { rows = game.height } = look;
  const cell = [...cellSizes(canvas.theme.skin(game.rules.forms)), NARROW_CELL].find((cell) =>
    wellColumns(game.width, cell) <= room.width && rows * cell.height < room.height
  );
  if (!cell) {
    drawParagraph(canvas, room, "Its well is too large to show here.", canvas.theme.dim);
    return room.width;
  }
  const columns = wellColumns(game.width, cell);
  drawStack(canvas, game, { x: room.x + room.width - columns, y: room.y, cell }, look);
  return columns;
}
