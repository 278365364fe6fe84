// Opens what a file holds: one game or a match, as plain text, a share code or a page.

import { decodeText } from "./encoding.ts";
import { MAX_FILE_BYTES } from "./format/fault.ts";
import { startsAsMatch } from "./match/file.ts";
import { loadMatch, type Match } from "./match/verify.ts";
import { foreignKind } from "./read/foreign_files.ts";
import { startsAsReplay } from "./read/header.ts";
import { decodeShareCode } from "./share/code.ts";
import { hasShareCode } from "./share/envelope.ts";
import { replayInPage, withInputsUnpacked } from "./share/page.ts";
import { loadTimeline, type Timeline } from "./timeline.ts";

export type GameOrMatch = Timeline | Match;

export function isMatch(replay: GameOrMatch): replay is Match {
  return "games" in replay;
}

/** Whether it is one game, which a player could have had alone. Only that is raced or taken over. */
export function isSolo(replay: GameOrMatch): boolean {
  return !isMatch(replay) && !replay.header.rules.mode.takesGarbage;
}

export function gamesOf(replay: GameOrMatch): readonly Timeline[] {
  return isMatch(replay) ? replay.games : [replay];
}

export function framesOf(replay: GameOrMatch): number {
  return Math.max(...gamesOf(replay).map(({ verdict }) => verdict.frames));
}

/** Throws a `ReplayFault` if it is invalid or unsupported. */
export function loadGameOrMatch(
  bytes: Uint8Array,
  onProgress?: (share: number) => void,
): GameOrMatch {
  return startsAsMatch(bytes) ? loadMatch(bytes) : loadTimeline(bytes, onProgress);
}

/** The bytes as they are, or the replay or match in the share code or page that they hold. */
export function unwrapReplay(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_FILE_BYTES || startsAsReplay(bytes) || startsAsMatch(bytes)) return bytes;
  const text = decodeText(bytes);
  const inPage = replayInPage(text);
  if (inPage !== null) return new TextEncoder().encode(withInputsUnpacked(inPage));
  return hasShareCode(text) ? new TextEncoder().encode(decodeShareCode(text)) : bytes;
}

/** Whether bytes are a game in any form: a replay, a share code, an export or another game's. */
export function holdsGame(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  // A report may quote a replay.
  if (/^\s*(<\?xml[^>]*>\s*)?<testsuite/.test(text)) return false;
  return /blocky\s+\d+\s/i.test(text) || hasShareCode(text) ||
    foreignKind(bytes) !== null && !text.startsWith("<");
}
