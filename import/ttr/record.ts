// Records the pieces of a modelled race as a game of blocky.

import type { Rules } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import type { Meta } from "../../replay/read/header.ts";
import { gameTime } from "../../replay/words/time.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { headerText } from "../../replay/write/spelling.ts";
import type { PlayedPiece, PlayedRace } from "./model.ts";
import { landsOn, playTap, TapFinder } from "./taps.ts";
import { COLUMNS, ROWS, SPRINT_ID } from "./well.ts";

/** TETR.IO spawns higher and has no lock out, so it survives a stack that 20 rows cannot hold. */
const TALL_ROWS = 24;

/** The whole replay. Throws a `ReplayFault` that names a piece if blocky cannot place it. */
export function recordRace({ queue, pieces }: PlayedRace, goal: number, meta: Meta): string {
  let mostPlaced = 0;
  for (const height of [ROWS, TALL_ROWS]) {
    const options = { lines: goal };
    const rules = resolveRules({ mode: SPRINT_ID, options, queue, width: COLUMNS, height });
    const { text, placed } = recordPieces(rules, pieces);
    if (placed === pieces.length) return headerText(rules.setup, meta) + text;
    mostPlaced = Math.max(mostPlaced, placed);
  }
  const { letter, lockFrame } = pieces[mostPlaced];
  throw new ReplayFault(
    `piece ${mostPlaced + 1}, the ${letter} that locks at ${gameTime(lockFrame)}, ` +
      "cannot be placed on the same cells and frame by blocky's rules",
    undefined,
    "unsupported",
  );
}

/** The timed lines, and how many pieces were placed before one could not be. */
function recordPieces(
  rules: Rules,
  pieces: readonly PlayedPiece[],
): { text: string; placed: number } {
  let placed = 0;
  const recorder = new Recorder(rules);
  // What was recorded is judged, not what was planned: a frame takes only so many inputs.
  recorder.onPlacement = ({ frame, piece }) => {
    const { lockFrame, cells } = pieces[placed];
    if (frame === lockFrame && landsOn({ ...piece, room: 0 }, cells)) placed++;
  };
  const finder = new TapFinder();
  for (const [index, piece] of pieces.entries()) {
    for (const tap of finder.find(recorder.game, piece) ?? []) playTap(recorder, tap);
    if (placed === index || recorder.game.ending === "topout") {
      return { text: recorder.lines, placed: index };
    }
  }
  recorder.finish();
  return { text: recorder.lines, placed };
}
