export interface Offset {
  readonly x: number;
  readonly y: number;
}

/** A form in one orientation. Places count from the lower left corner of its square box. */
export interface Shape {
  /** In reading order: the top row first, left to right. */
  readonly cells: readonly Offset[];
  /** The smallest rectangle around the cells. */
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  /** That rectangle's rows as bits, the lowest first. */
  readonly rows: readonly number[];
  /** For each of its columns, the row of the lowest cell. It goes on to `MAX_SIDE`. */
  readonly underside: readonly number[];
}

/** No form is wider or taller. */
export const MAX_SIDE = 5;
/** The underside of a column without cells: higher than any well. */
const NO_CELL = 1000;

function shapeOf(unordered: readonly Offset[]): Shape {
  const cells = unordered.toSorted((a, b) => b.y - a.y || a.x - b.x);
  const xs = cells.map((cell) => cell.x);
  const ys = cells.map((cell) => cell.y);
  const left = Math.min(...xs);
  const width = Math.max(...xs) - left + 1;
  const bottom = Math.min(...ys);
  const height = Math.max(...ys) - bottom + 1;
  const rows: number[] = [];
  const underside: number[] = [];
  while (rows.length < height) rows.push(0);
  while (underside.length < MAX_SIDE) underside.push(NO_CELL);
  for (const { x, y } of cells) {
    rows[y - bottom] |= 1 << (x - left);
    underside[x - left] = y - bottom;
  }
  return { cells, left, bottom, width, height, rows, underside };
}

/** Its cells, counted from the lower left corner of their rectangle and not of the box. */
export function cellsFromCorner(
  { cells, left, bottom }: Pick<Shape, "cells" | "left" | "bottom">,
): Offset[] {
  return cells.map(({ x, y }) => ({ x: x - left, y: y - bottom }));
}

/** Reads rows of `#` and `.` that start at the upper left corner of a box. */
export function drawnShape(rows: readonly string[], box: number): Shape {
  const cellsIn = (row: string, down: number): Offset[] =>
    [...row].flatMap((mark, x) => mark === "#" ? [{ x, y: box - 1 - down }] : []);
  return shapeOf(rows.flatMap(cellsIn));
}

/**
 * Centres a shape in the smallest square that holds it. An odd spare line goes beside the fuller
 * edge, which brings that edge nearer the pivot; on a tie it goes below, or to the right.
 */
export function centredShape(shape: Shape): Shape {
  const { cells, left, bottom, width, height } = shape;
  const box = Math.max(width, height);
  const inColumn = (x: number): number => cells.filter((cell) => cell.x === x).length;
  const inRow = (y: number): number => cells.filter((cell) => cell.y === y).length;
  const spareLeft = inColumn(left) > inColumn(left + width - 1) ? 1 : 0;
  const spareBelow = inRow(bottom + height - 1) > inRow(bottom) ? 0 : 1;
  const dx = ((box - width + spareLeft) >> 1) - left;
  const dy = ((box - height + spareBelow) >> 1) - bottom;
  return shapeOf(cells.map(({ x, y }) => ({ x: x + dx, y: y + dy })));
}

/** A shape and its three clockwise turns about the centre of its box. */
export function rigidTurns(shape: Shape, box: number): Shape[] {
  const shapes = [shape];
  for (let turn = 0; turn < 3; turn++) {
    shapes.push(shapeOf(shapes[turn].cells.map(({ x, y }) => ({ x: y, y: box - 1 - x }))));
  }
  return shapes;
}
