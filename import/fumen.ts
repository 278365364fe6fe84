// A position from a fumen, the community's format for diagrams.

import { decoder, type Page } from "tetris-fumen";
import type { Setup } from "../engine/api.ts";
import { ReplayFault } from "../replay/format/fault.ts";

/** Where a practice game starts. */
export type StartingPosition = Pick<Setup, "well" | "queue" | "hold">;

/** Its version, and then Base64 in which `?` only marks a wrap. */
const FUMEN = /[vmd](110|115)(?:@|%40)((?:[A-Za-z0-9+/?\s]|%[\da-f]{2})*)/i;
const QUIZ = /^#Q=\[([A-Z]?)\]\(([A-Z]?)\)([A-Z]*)/i;
const LONGEST_FUMEN = 100_000;
const COLUMNS = 10, ROWS = 23;

export function hasFumen(text: string): boolean {
  return FUMEN.test(text);
}

/** Each page of the fumen in a string or a URL. Throws a `ReplayFault` that names the cause. */
export function positionsIn(text: string): StartingPosition[] {
  const [, version, written] = FUMEN.exec(text) ?? [];
  if (!version) throw new ReplayFault('this is not a fumen, which has "v115@" and then its data');
  if (written.length > LONGEST_FUMEN) {
    throw new ReplayFault("the fumen is past the limit of 100,000 characters");
  }
  const data = written.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[?\s]/g, "");
  let pages: Page[] = [];
  try {
    pages = decoder.decode(`v${version}@${data}`);
  } catch {
    // The library's errors are about its own workings, and all mean the same.
  }
  if (pages.length === 0) {
    throw new ReplayFault("the fumen is damaged or cut short: copy all of it, inside quotes");
  }
  return pages.map(positionOf);
}

function positionOf({ field, comment }: Page): StartingPosition {
  const rows = Array.from(
    { length: ROWS },
    (_, down) =>
      Array.from({ length: COLUMNS }, (_, x) => field.at(x, ROWS - 1 - down) ?? "_").join("")
        .replaceAll("_", ".").replaceAll("X", "#"),
  );
  // Fumen clears a full row as it turns the page.
  const kept = rows.filter((row) => row.includes("."));
  const top = kept.findIndex((row) => /[^.]/.test(row));
  const [, hold, current = "", next = ""] = QUIZ.exec(comment.toUpperCase()) ?? [];
  return { well: top < 0 ? [] : kept.slice(top), queue: current + next, hold: hold || undefined };
}
