// Draws a well and its pieces.

import { ArcadeGame } from "../../engine/arcade/arcade_game.ts";
import type { Controller } from "../../engine/controller.ts";
import type { Form } from "../../engine/pieces/form.ts";
import { EMPTY_TALLY, type Tally } from "../../replay/tally.ts";
import type { Canvas } from "./canvas.ts";
import type { Theme, Tile } from "./theme.ts";

/** The size of a cell in columns and rows. 2 by 1 is square. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

export interface WellPlace {
  /** The column of the left wall, and the row of the floor. */
  readonly x: number;
  readonly floor: number;
  readonly cell: CellSize;
  /** How many of the well's hidden rows there is room to draw. */
  readonly hiddenRows: number;
}

/** What stands in a cell of the well. */
export type Content = { kind: "active" | "locked" | "ghost"; letter: string } | { kind: "flash" };

const LOCK_FLASH_FRAMES = 3;
const WIPE_FRAMES = 10;

/** Whether a flash or a wipe is under way that the game's own state does not show. */
export function isAnimating(game: Controller, { lastPlacement }: Tally): boolean {
  if (!lastPlacement || game.phase === "flash" || game.phase === "are") return false;
  return game.frame - lastPlacement.frame <=
    (game.phase === "clear" ? WIPE_FRAMES : LOCK_FLASH_FRAMES);
}

/** Tells `visit` of all that is in the well. Where it names a cell twice, the later one is on top. */
export function visitCells(
  game: Controller,
  { lastPlacement }: Tally,
  visit: (x: number, y: number, content: Content) => void,
): void {
  for (let y = 0; y < game.well.top; y++) {
    for (let x = 0; x < game.width; x++) {
      if (game.isFilled(x, y)) visit(x, y, { kind: "locked", letter: game.well.letterAt(x, y) });
    }
  }
  if (game.ending !== null) return;

  const age = lastPlacement ? game.frame - lastPlacement.frame : Infinity;
  if (game.phase === "flash") {
    for (const [x, y] of game.falling.snapshot().cells) visit(x, y, { kind: "flash" });
  } else if (game instanceof ArcadeGame) {
    // Cleared rows vanish from the middle outwards.
    const left = game.phase === "clear" ? Math.floor(game.width / 2 * (1 - age / WIPE_FRAMES)) : 0;
    for (const y of game.fullRows) {
      for (let x = 0; x < left; x++) {
        visit(x, y, { kind: "flash" });
        visit(game.width - 1 - x, y, { kind: "flash" });
      }
    }
  } else if (age <= LOCK_FLASH_FRAMES && lastPlacement?.cleared.length === 0) {
    for (const [x, y] of lastPlacement.piece.cells) visit(x, y, { kind: "flash" });
  }

  const piece = game.piece;
  if (!piece) return;
  const { letter, cells, room } = piece;
  if (game.showsGhost) {
    for (const [x, y] of cells) {
      visit(x, y - room, { kind: "ghost", letter });
    }
  }
  for (const [x, y] of cells) visit(x, y, { kind: "active", letter });
}

function drawTile(canvas: Canvas, x: number, y: number, cell: CellSize, tile: Tile): void {
  for (let row = 0; row < cell.height; row++) {
    for (let column = 0; column < cell.width; column++) {
      canvas.put(
        x + column,
        y + row,
        cell.height === 1 ? tile.text[column] : tile.fill,
        tile.style,
      );
    }
  }
  if (cell.height > 1 && tile.mark) {
    canvas.put(x + (cell.width - 1 >> 1), y + (cell.height - 1 >> 1), tile.mark, tile.style);
  }
}

export function wellColumns(width: number, cell: CellSize): number {
  return width * cell.width + 2;
}

/** The walls, the floor and the empty cells. */
export function drawEmptyWell(canvas: Canvas, theme: Theme, game: Controller, at: WellPlace): void {
  const { glyphs, wall } = theme, { cell, floor } = at;
  const right = at.x + wellColumns(game.width, cell) - 1;
  for (let row = floor - game.height * cell.height; row < floor; row++) {
    canvas.put(at.x, row, glyphs.leftWall, wall);
    canvas.put(right, row, glyphs.rightWall, wall);
  }
  for (let x = at.x + 1; x < right; x++) canvas.put(x, floor, glyphs.floor, wall);
  canvas.put(at.x, floor, glyphs.leftFoot, wall);
  canvas.put(right, floor, glyphs.rightFoot, wall);
  for (let y = 0; y < game.height; y++) {
    for (let x = 0; x < game.width; x++) drawCell(canvas, at, x, y, theme.empty);
  }
}

function drawCell(canvas: Canvas, at: WellPlace, x: number, y: number, tile: Tile): void {
  const { cell } = at;
  drawTile(canvas, at.x + 1 + x * cell.width, at.floor - (y + 1) * cell.height, cell, tile);
}

export function drawWell(
  canvas: Canvas,
  theme: Theme,
  { game, tally }: { game: Controller; tally: Tally },
  at: WellPlace,
  // Half of a ghost's brackets would read as something else.
  shows: (content: Content) => boolean = ({ kind }) => kind !== "ghost" || at.cell.width > 1,
): void {
  const skin = theme.skin(game.rules.forms);
  drawEmptyWell(canvas, theme, game, at);
  visitCells(game, tally, (x, y, content) => {
    if (y >= game.height + at.hiddenRows || !shows(content)) return;
    const tile = content.kind === "flash" ? theme.flash : skin.get(content.letter)![content.kind];
    drawCell(canvas, at, x, y, tile);
  });
}

/** The well with only its locked cells. */
export function drawStack(canvas: Canvas, theme: Theme, game: Controller, at: WellPlace): void {
  drawWell(canvas, theme, { game, tally: EMPTY_TALLY }, at, ({ kind }) => kind === "locked");
}

/** Draws a form as it spawns, with its upper left cell's corner at x, y. */
export function drawForm(
  canvas: Canvas,
  form: Form,
  tile: Tile,
  at: { x: number; y: number; cell: CellSize },
): void {
  const { cells, left, bottom, height } = form.shapes[0], { cell } = at;
  for (const { x, y } of cells) {
    const row = bottom + height - 1 - y;
    drawTile(canvas, at.x + (x - left) * cell.width, at.y + row * cell.height, cell, tile);
  }
}
