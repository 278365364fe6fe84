// A position from a fumen, the community's format for diagrams.

import { decoder, type Mino, type Page } from "tetris-fumen";
import type { Setup } from "../engine/api.ts";
import { orNull } from "../replay/failure.ts";
import { ReplayFault } from "../replay/format/fault.ts";
import { type Quiz, quizAfter, quizOf } from "./quiz.ts";

/** A page of a fumen, as the start of a game. */
export interface StartingPosition extends Pick<Setup, "well" | "queue" | "hold"> {
  /** A well cannot hold full rows, so `well` leaves this many out. */
  readonly fullRows: number;
  /** The page as it is drawn, for a drill: with its full rows and its piece in play. */
  readonly rows: readonly string[];
  /** What the quiz still has to place on `rows`. */
  readonly piecesLeft: Pick<Setup, "queue" | "hold">;
}

const START = /[vmd](090|095|100|105|110|115)(?:@|%40)/i;
/** The two halves of an e-mail address such as tom100@example.com. A URL's `%3F` is not a name. */
const NAME_END = /\w$(?<!%[\da-f]{2})/i, DOMAIN = /^[\w-]+\.[\da-z]/;
const OLDEST_VERSION = 110;
/** Base64, in which `?` only marks a wrap. */
const DATA = /^[A-Za-z0-9+/?\s%]*/;
/** A line of a wrapped fumen is longer than this, unless it is the last. */
const SHORTEST_LINE = 20;
const LONGEST_FUMEN = 100_000;
const COLUMNS = 10, ROWS = 23;

export function hasFumen(text: string): boolean {
  return firstFumenIn(text) !== undefined;
}

/** Its version, and the text from there to whatever else starts like one. */
function firstFumenIn(text: string): { version: string; rest: string } | undefined {
  const parts = text.split(START);
  const starts = Array.from({ length: parts.length >> 1 }, (_, at) => {
    const [before, version, rest] = parts.slice(2 * at, 2 * at + 3);
    return { version, rest, hasName: NAME_END.test(before), hasDomain: DOMAIN.test(rest) };
  });
  // Half an address may be a fumen that lacks a space on one side.
  return starts.find(({ hasName, hasDomain }) => !hasName && !hasDomain) ??
    starts.find(({ version, hasName, hasDomain }) =>
      Number(version) >= OLDEST_VERSION && !(hasName && hasDomain)
    );
}

/** Each page of the first fumen in a text. Throws a `ReplayFault` that names the cause. */
export function positionsIn(text: string): StartingPosition[] {
  const { version, rest = "" } = firstFumenIn(text) ?? {};
  if (!version) throw new ReplayFault('this is not a fumen, which has "v115@" and then its data');
  if (Number(version) < OLDEST_VERSION) {
    throw new ReplayFault(`a v${version} fumen is too old: the fumen editor can save it as v115`);
  }
  const [written] = DATA.exec(rest)!;
  if (written.length > LONGEST_FUMEN) {
    throw new ReplayFault("the fumen is past the limit of 100,000 characters");
  }
  const characterOf = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  const words = written.replace(/%([\da-f]{2})/gi, characterOf).trim().split(/[%\s]+/);
  // Words after a fumen look like more of it. Its own lines end at the first short one, or before.
  const short = words.findIndex((word, at) => at > 0 && word.length < SHORTEST_LINE);
  const isUnwrapped = /^\S+ /.test(written);
  for (const count of new Set([words.length, short + 1, short, Number(isUnwrapped)])) {
    // The library's errors are about its own workings, and all mean that this is no fumen.
    const positions = orNull(() =>
      positionsOf(decoder.decode(`v${version}@${words.slice(0, count).join("")}`))
    );
    if (positions?.length) return positions;
  }
  throw new ReplayFault("the fumen is damaged or cut short: copy all of it");
}

function positionsOf(pages: readonly Page[]): StartingPosition[] {
  let quiz: Quiz;
  return pages.map((page) => {
    const { comment, refs, flags, operation } = page;
    // A page with no comment of its own goes on with the quiz of the page before.
    if (refs.comment === undefined) quiz = quizOf(comment);
    const position = positionOf(page, quiz);
    if (operation && flags.lock) quiz = quizAfter(quiz, operation.type);
    return position;
  });
}

function positionOf(page: Page, quiz: Quiz): StartingPosition {
  const { field, operation } = page;
  const rowAt = (y: number): string =>
    Array.from({ length: COLUMNS }, (_, x) => field.at(x, y) ?? "_").join("")
      .replaceAll("_", ".").replaceAll("X", "#");
  const rows = Array.from({ length: ROWS }, (_, y) => rowAt(y));
  // Fumen clears a full row as it turns the page.
  const standing = rows.filter((row) => row.includes("."));
  const drawn = operation && withPiece(rows, page.mino());
  const left = drawn ? quizAfter(quiz, operation.type) : quiz;
  return {
    well: fromTop(standing),
    queue: quiz.queue,
    hold: quiz.hold,
    fullRows: ROWS - standing.length,
    rows: fromTop(drawn ?? rows),
    piecesLeft: { queue: left.queue, hold: left.hold },
  };
}

/** Null if the piece is above an empty row, and so is still on its way down. */
function withPiece(rows: readonly string[], mino: Mino): string[] | null {
  const cells = mino.positions();
  if (isEmpty(rows[Math.min(...cells.map(({ y }) => y)) - 1])) return null;
  const covers = (x: number, y: number): boolean => cells.some((at) => at.x === x && at.y === y);
  return rows.map((row, y) => row.replace(/./g, (mark, x) => covers(x, y) ? mino.type : mark));
}

function isEmpty(row: string | undefined): boolean {
  return row === ".".repeat(COLUMNS);
}

/** Turns rows that start at the floor into rows that start at the highest with any cell. */
function fromTop(rows: readonly string[]): string[] {
  return rows.slice(0, rows.findLastIndex((row) => !isEmpty(row)) + 1).reverse();
}
