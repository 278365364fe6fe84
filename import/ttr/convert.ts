// A TETR.IO lines race as a blocky replay. Load this only by a dynamic import, so that no other
// command pays for it.

import { ReplayFault } from "../../replay/format/fault.ts";
import type { Meta } from "../../replay/read/header.ts";
import { clipped, counted } from "../../replay/words/text.ts";
import { type Race, readRace } from "./file.ts";
import { type PlayedRace, playKeys } from "./model.ts";
import { recordRace } from "./record.ts";

const LONGEST_NAME = 100;
/** ISO 8601 in UTC. blocky writes no fraction of a second. */
const TIMESTAMP =
  /^(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3])(?::[0-5]\d){2})(?:\.\d+)?Z$/;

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
    const cause = `the game is unfinished: it ended at ${results.lines} of ${
      counted(goal, "line")
    }`;
    throw new ReplayFault(cause, undefined, "unsupported");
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
  const [, seconds] = TIMESTAMP.exec(date) ?? [];
  return {
    source: "TETR.IO",
    ...(name !== "" && { player: name }),
    ...(seconds && { date: `${seconds}Z` }),
  };
}
