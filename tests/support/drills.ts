// The solver's known answers, and fumens of drawings.

import { encoder, Field } from "tetris-fumen";
import { buildGoal, clearGoal } from "../../game/drills/goal.ts";
import { fixtureText } from "./fixtures.ts";

export const KNOWN_ANSWERS = fixtureText("drills.jsonl").trim().split("\n").map((line) => {
  const known = JSON.parse(line);
  const { goal, rows, height } = known;
  return { ...known, goal: goal === "build" ? buildGoal(rows) : clearGoal(rows, height) };
});

/** A page for each drawing, whose rows `/` separates. */
export function fumenOf(...drawings) {
  return fumenOfPages(...drawings.map((drawing) => ({ drawing })));
}

/** The same, with the library's `comment` and `operation`. A page with no drawing follows on. */
export function fumenOfPages(...pages) {
  return encoder.encode(pages.map(({ drawing, ...page }) => ({
    ...page,
    field: drawing &&
      Field.create(drawing.replaceAll("/", "").replaceAll(".", "_").replaceAll("#", "X")),
  })));
}

/** A page for each of I, O and L. */
export const PIECE_BY_PIECE = "v115@vhCRQJTtByuB";
/** Only the 180 gets its L into place. */
export const FLIP_PAGE = ".....#..../....###.../.##...L.../####LLL###";
