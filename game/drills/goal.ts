// What a drill asks for: a start and its targets, read from a drawing, and the judging of each lock.

import type { Move } from "../../engine/bot/judge.ts";
import { piecesIn, type Solution, type Target } from "../../engine/bot/solver/problem.ts";
import type { Placement } from "../../engine/view.ts";
import { Failure } from "../../replay/failure.ts";
import { counted } from "../../replay/words.ts";
import { Drawing } from "./flaws.ts";

export interface Goal {
  readonly well: readonly string[];
  readonly hold?: string;
  /** It is reached by covering any one. A clear has one for each height, the lowest first. */
  readonly targets: readonly Target[];
  /** Whether the T must clear rows by a full spin. */
  readonly needsSpin?: boolean;
  /** What to say of its page, should no order build it. */
  readonly secondDrawing?: string;
}

export const MOST_ROWS = 20;
export const ALL_GREY = "it has no coloured cell to build";
const EMPTY_ROW = "..........";
const USUAL_CLEAR_ROWS = 4;

export function noDrill(cause: string): Failure {
  return new Failure(`this page is no drill: ${cause}`);
}

/** To build the coloured cells of a page on its grey ones. */
export function buildGoal(page: readonly string[]): Goal {
  // Above an empty row people draw notes and other forms.
  const lowest = page.slice(page.lastIndexOf(EMPTY_ROW) + 1);
  const target = lowest.filter((row) => /[^#]/.test(row));
  if (piecesIn(page) === 0) throw noDrill(ALL_GREY);
  if (piecesIn(target) === 0) throw noDrill("its coloured cells are all above an empty row");
  if (target.length > MOST_ROWS) throw noDrill(`it is higher than the well's ${MOST_ROWS} rows`);
  const drawing = new Drawing(lowest);
  const flaw = drawing.flaw();
  if (flaw) throw noDrill(flaw);
  const well = target.map((row) => row.replace(/[^#]/g, "."));
  return { well, targets: [target], secondDrawing: drawing.secondDrawing() };
}

/** To empty a page's well within so many rows. */
export function clearGoal(page: readonly string[], rows: number): Goal {
  if (page.length > rows) {
    throw noDrill(`it is ${page.length} rows high, and the clear is of ${rows}`);
  }
  const well = page.filter((row) => row.includes("."));
  const open = well.map((row) => row.replace(/[^.]/g, "#").replaceAll(".", "*"));
  const targets = Array.from(
    { length: rows - page.length + 1 },
    (_, more) => [...Array(more).fill(EMPTY_ROW.replaceAll(".", "*")), ...open],
  ).filter((target) => target.length > 0);
  if (targets.some((target) => Number.isInteger(piecesIn(target)))) return { well, targets };
  const cells = counted(4 * piecesIn(targets.at(-1) ?? []), "empty cell");
  throw noDrill(`pieces of 4 cannot fill the ${cells} of its ${counted(rows, "row")}`);
}

/** The height at which a player most likely wants to clear a page. */
export function likelyClearRows(page: readonly string[]): number {
  const least = Math.max(USUAL_CLEAR_ROWS, page.length);
  const filled = page.join("").replaceAll(".", "").length;
  return Math.min(MOST_ROWS, least + Number((10 * least - filled) % 4 === 2));
}

export function isClear({ targets: [target] }: Pick<Goal, "targets">): boolean {
  return target.some((row) => row.includes("*"));
}

/** The target to show: a build's first, or a clear's highest. */
export function pictureOf({ targets }: Pick<Goal, "targets">): Target {
  return targets.reduce((shown, other) =>
    isClear({ targets }) && other.length > shown.length ? other : shown
  );
}

/** The same as a fumen's page would have it. */
export function fumenRowsOf(goal: Goal): string[] {
  return pictureOf(goal).map((row) => row.replaceAll("*", "."));
}

export function mirrored(rows: readonly string[]): string[] {
  const swap = (mark: string): string => "LJZS"["JLSZ".indexOf(mark)] ?? mark;
  return rows.map((row) => [...row].reverse().map(swap).join(""));
}

/** What is left of a target after a lock, or null if the piece does not lie on its own cells. */
export function targetAfter(
  target: Target,
  { letter, cells }: Pick<Move, "letter" | "cells">,
): Target | null {
  const rows = target.toReversed().map((row) => [...row]);
  for (const [x, y] of cells) {
    if (rows[y]?.[x] !== letter && rows[y]?.[x] !== "*") return null;
    rows[y][x] = "#";
  }
  return rows.reverse().map((row) => row.join("")).filter((row) => /[^#]/.test(row));
}

export function lacksSpin({ needsSpin }: Goal, { piece, spin, cleared }: Placement): boolean {
  return needsSpin === true && piece.letter === "T" && (spin !== "full" || cleared.length === 0);
}

/** A solution as one drawing, with its cleared rows still in place. */
export function drawingOf({ target, moves }: Solution): string[] {
  const drawn = target.map((row) => [...row.replace(/[^#]/g, ".")]);
  for (const { letter, cells } of moves) {
    const standing = drawn.filter((row) => row.includes(".")).reverse();
    for (const [x, y] of cells) standing[y][x] = letter;
  }
  return drawn.map((row) => row.join(""));
}
