// A TETR.IO lines race as a blocky replay. Its library is slow to load, so a command loads this
// only once it has met such a file.

import { resolveRules } from "../../engine/rules.ts";
import { ReplayFault, unsupported } from "../../replay/format/fault.ts";
import { dateMark, playerMark } from "../../replay/format/marks.ts";
import type { Meta } from "../../replay/read/header.ts";
import { gameTime } from "../../replay/time.ts";
import { clipped, counted } from "../../replay/words.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { headerText } from "../../replay/write/spelling.ts";
import { type Race, readRace } from "./file.ts";
import { type PlayedPiece, type PlayedRace, playKeys } from "./model.ts";
import { COLUMNS, ROWS, SPRINT_ID } from "./piece.ts";
import { landsOn, playTap, TapFinder } from "./taps.ts";

const LONGEST_NAME = 100;
/** ISO 8601. TETR.IO writes UTC, but a tool that saves the file again may give another zone. */
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)?$/;

/** The text of the replay for a `.ttr`'s bytes. Throws a `ReplayFault` that names the cause. */
export function convertTtr(bytes: Uint8Array): string {
  const race = readRace(bytes);
  const played = playKeys(race);
  checkTotals(race, played);
  return recordRace(played, race.goal, metaOf(race));
}

/** A model that has gone wrong would still give a replay that verifies, but of another game. */
function checkTotals({ goal, results }: Race, { lines, pieces }: PlayedRace): void {
  if (results.lines < goal && lines < goal) {
    const reached = `${results.lines} of ${counted(goal, "line")}`;
    throw unsupported(`the game is unfinished: it ended at ${reached}`);
  }
  if (lines === results.lines && pieces.length === results.piecesplaced) return;
  throw new ReplayFault(
    `the totals differ: the file says ${totals(results.lines, results.piecesplaced)}, ` +
      `but its keys play out to ${totals(lines, pieces.length)}`,
  );
}

function totals(lines: number, pieces: number): string {
  return `${counted(lines, "line")} and ${counted(pieces, "piece")}`;
}

function metaOf({ player, date }: Race): Meta {
  const name = clipped(player.trim(), LONGEST_NAME);
  const [, day, time, zone = "Z"] = TIMESTAMP.exec(date.trim()) ?? [];
  const start = new Date(day ? `${day}T${time}${zone}` : NaN);
  return { source: "TETR.IO", ...playerMark(name), ...start.getTime() >= 0 && dateMark(start) };
}

/** TETR.IO spawns higher and has no lock out, so it survives a stack that 20 rows cannot hold. */
const TALL_ROWS = 24;

/** The whole replay. Throws a `ReplayFault` that names a piece if blocky cannot place it. */
function recordRace({ queue, pieces }: PlayedRace, goal: number, meta: Meta): string {
  let mostPlaced = 0;
  for (const height of [ROWS, TALL_ROWS]) {
    const options = { lines: goal };
    const rules = resolveRules({ mode: SPRINT_ID, options, queue, width: COLUMNS, height });
    const recorder = new Recorder(rules);
    const placed = recordPieces(recorder, pieces);
    if (placed === pieces.length) return headerText(rules.setup, meta) + recorder.lines;
    mostPlaced = Math.max(mostPlaced, placed);
  }
  const { letter, lockFrame } = pieces[mostPlaced];
  throw unsupported(
    `piece ${mostPlaced + 1}, the ${letter} that locks at ${gameTime(lockFrame)}, ` +
      "cannot be placed on the same cells and frame by blocky's rules",
  );
}

/** Returns how many pieces were placed before one could not be. */
function recordPieces(recorder: Recorder, pieces: readonly PlayedPiece[]): number {
  let placed = 0;
  // What was recorded is judged, not what was planned: a frame takes only so many inputs.
  recorder.onPlacement = ({ frame, piece }) => {
    const { lockFrame, cells } = pieces[placed];
    if (frame === lockFrame && landsOn({ ...piece, room: 0 }, cells)) placed++;
  };
  const finder = new TapFinder();
  for (const [index, piece] of pieces.entries()) {
    for (const tap of finder.find(recorder.game, piece) ?? []) playTap(recorder, tap);
    if (placed === index || recorder.game.ending === "topout") return index;
  }
  recorder.finish();
  return placed;
}
