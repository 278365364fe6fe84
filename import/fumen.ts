// A position from a fumen, the community's format for diagrams.

import { decoder, type Page } from "tetris-fumen";
import type { Setup } from "../engine/api.ts";
import { orNull } from "../replay/failure.ts";
import { ReplayFault } from "../replay/format/fault.ts";

/** A page of a fumen, as the start of a game. */
export interface StartingPosition extends Pick<Setup, "well" | "queue" | "hold"> {
  /** The page as it is drawn. A well cannot hold full rows, so `well` leaves those out. */
  readonly rows: readonly string[];
}

const START = /[vmd](090|095|100|105|110|115)(?:@|%40)/i;
const OLDEST_VERSION = 110;
/** Base64, in which `?` only marks a wrap. */
const DATA = /^[A-Za-z0-9+/?\s%]*/;
/** A line of a wrapped fumen is longer than this, unless it is the last. */
const SHORTEST_LINE = 20;
const QUIZ = /^#Q=\[([A-Z]?)\]\(([A-Z]?)\)([A-Z]*)/i;
const LONGEST_FUMEN = 100_000;
const COLUMNS = 10, ROWS = 23;

export function hasFumen(text: string): boolean {
  return START.test(text);
}

/** Each page of the first fumen in a text. Throws a `ReplayFault` that names the cause. */
export function positionsIn(text: string): StartingPosition[] {
  const [, version, rest] = text.split(START, 3);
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
      decoder.decode(`v${version}@${words.slice(0, count).join("")}`).map(positionOf)
    );
    if (positions?.length) return positions;
  }
  throw new ReplayFault("the fumen is damaged or cut short: copy all of it");
}

function positionOf({ field, comment }: Page): StartingPosition {
  const rowAt = (y: number): string =>
    Array.from({ length: COLUMNS }, (_, x) => field.at(x, y) ?? "_").join("")
      .replaceAll("_", ".").replaceAll("X", "#");
  const rows = Array.from({ length: ROWS }, (_, y) => rowAt(y)).reverse();
  const [, hold, current = "", next = ""] = QUIZ.exec(comment.toUpperCase()) ?? [];
  // Fumen clears a full row as it turns the page.
  const well = fromTop(rows.filter((row) => row.includes(".")));
  return { well, queue: current + next, hold: hold || undefined, rows: fromTop(rows) };
}

/** From the highest row that is not empty. */
function fromTop(rows: readonly string[]): string[] {
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}
