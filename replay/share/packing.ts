// A long game in a page has a share code in place of its timed lines.

import { both, type Pair, splitMatch } from "../match/file.ts";
import { decodeText } from "../read/encoding.ts";
import type { Timeline } from "../timeline.ts";
import { inputsWithChecks } from "./checks.ts";
import { decodeShareCode, encodeShareCode } from "./code.ts";

const PACKED_INPUTS = /^blocky\d+:.*(\r\n|\r|\n)/gm;
/** A match has two games. Each code costs a run of its game, so any more are left as they are. */
const MOST_PACKED_GAMES = 2;
const TIMED_LINE = /^[^\S\r\n]*\d/m, END_LINE = /^[^\S\r\n]*\d\S*\s+end\b/im;

/** A verified replay with a share code in place of all between its header and its end line. */
export function withInputsPacked(replay: string, timeline: Timeline): string {
  const header = replay.slice(0, replay.search(TIMED_LINE));
  return `${header}${encodeShareCode(timeline)}\n${replay.slice(replay.search(END_LINE))}`;
}

/** A verified match with the inputs of each game packed. */
export function withMatchPacked(match: string, games: Pair<Timeline>): string {
  const { replays } = splitMatch(new TextEncoder().encode(match));
  const texts = both(replays, (replay) => decodeText(replay).replace(/^\n+/, ""));
  const header = match.slice(0, -texts.join("").length);
  return header + both(texts, (text, index) => withInputsPacked(text, games[index])).join("");
}

/** The code gives only inputs and checks, so the header and end that people see are the ones judged. */
export function withInputsUnpacked(replay: string): string {
  return replacePacked(replay, inputsWithChecks);
}

/** The same game without its checks, which is quicker to get. */
export function withBareInputs(replay: string): string {
  return replacePacked(
    replay,
    (game) => game.slice(game.search(TIMED_LINE), game.search(END_LINE)),
  );
}

function replacePacked(text: string, linesOf: (game: string) => string): string {
  let count = 0;
  return text.replace(
    PACKED_INPUTS,
    (code) => ++count > MOST_PACKED_GAMES ? code : linesOf(decodeShareCode(code)),
  );
}
