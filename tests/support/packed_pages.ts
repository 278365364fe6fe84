// Packs a replay as the pages of 0.2.0 and 0.3.0 did.

import { bytesOf, decodeText } from "../../replay/encoding.ts";
import { splitMatch } from "../../replay/match/file.ts";
import { both } from "../../replay/match/pair.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { TIMED_LINE } from "../../replay/share/page.ts";

const END_LINE = /^[^\S\r\n]*\d\S*\s+end\b/im;

/** A verified replay with a share code in place of all between its header and its end line. */
export function withInputsPacked(replay, timeline) {
  const header = replay.slice(0, replay.search(TIMED_LINE));
  return `${header}${encodeShareCode(timeline)}\n${replay.slice(replay.search(END_LINE))}`;
}

/** A verified match with the inputs of each game packed. */
export function withMatchPacked(match, games) {
  const { replays } = splitMatch(bytesOf(match));
  const texts = both(replays, (replay) => decodeText(replay).replace(/^\n+/, ""));
  const header = match.slice(0, -texts.join("").length);
  return header + both(texts, (text, index) => withInputsPacked(text, games[index])).join("");
}
