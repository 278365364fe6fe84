// Opens what a file holds: one game or a match, as plain text, a share code or a page.

import { bytesOf, decodeText } from "./encoding.ts";
import { orError } from "./failure.ts";
import { MAX_FILE_BYTES, ReplayFault } from "./format/fault.ts";
import { startsAsMatch } from "./match/file.ts";
import { loadMatch, type Match, verdictOn } from "./match/verify.ts";
import { foreignKind } from "./read/foreign_files.ts";
import { startsAsReplay } from "./read/header.ts";
import { decodeShareCode } from "./share/code.ts";
import { hasShareCode } from "./share/envelope.ts";
import { replayInPage, TIMED_LINE, withInputsUnpacked } from "./share/page.ts";
import type { MatchVerdict } from "./verdict.ts";
import {
  loadTimeline,
  type OnProgress,
  type RunObserver,
  runReplay,
  type Simulation,
  type Timeline,
} from "./verify.ts";
import { metaLine } from "./write/spelling.ts";

export type GameOrMatch = Timeline | Match;

export function isMatch(replay: Simulation | Match): replay is Match {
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

/** Whether the bytes are the plain text of a game or a match. */
export function isPlainText(bytes: Uint8Array): boolean {
  return startsAsReplay(bytes) || startsAsMatch(bytes);
}

/**
 * Runs plain text, and throws a `ReplayFault` if it is invalid or unsupported. A match is always held
 * whole, and the observer is for one game.
 */
export function runGameOrMatch(bytes: Uint8Array, observer: RunObserver): Simulation | Match {
  return startsAsMatch(bytes) ? loadMatch(bytes) : runReplay(bytes, observer);
}

/** The same, keeping the inputs. */
export function loadGameOrMatch(bytes: Uint8Array, onProgress?: OnProgress): GameOrMatch {
  return startsAsMatch(bytes) ? loadMatch(bytes) : loadTimeline(bytes, { onProgress });
}

/** A game or a match that can be run, though it may be a mismatch or incomplete. */
export interface Opened {
  readonly replay: GameOrMatch;
  /** Its plain text. */
  readonly bytes: Uint8Array;
}

/** Takes a replay, a match, a share code or a page. Throws a `ReplayFault` if it cannot be run. */
export function readReplay(content: string | Uint8Array, onProgress?: OnProgress): Opened {
  const bytes = unwrapReplay(bytesOf(content));
  return { replay: loadGameOrMatch(bytes, onProgress), bytes };
}

/** The bytes as they are, or the replay or match in the share code or page that they hold. */
export function unwrapReplay(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_FILE_BYTES || isPlainText(bytes)) return bytes;
  const text = decodeText(bytes);
  const inPage = replayInPage(text);
  if (inPage !== null) return bytesOf(withInputsUnpacked(inPage));
  return hasShareCode(text) ? bytesOf(decodeShareCode(text)) : bytes;
}

/** Whether bytes are a game in any form: a replay, a share code, an export or another game's. */
export function holdsGame(bytes: Uint8Array): boolean {
  const text = decodeText(bytes);
  // A report may quote a replay.
  if (/^\s*(<\?xml[^>]*>\s*)?<testsuite/.test(text)) return false;
  return /blocky\s+\d+\s/i.test(text) || hasShareCode(text) ||
    foreignKind(bytes) !== null && !text.startsWith("<");
}

export function verifyMatchBytes(bytes: Uint8Array): MatchVerdict {
  const match = orError(ReplayFault, () => loadMatch(unwrapReplay(bytes)));
  return match instanceof ReplayFault ? verdictOn(match) : match.verdict;
}

/** Whether a person played it alone or against a bot, and it does not say who. */
export function lacksName(replay: GameOrMatch): boolean {
  const [own, ...others] = gamesOf(replay).map(({ header }) => header.meta);
  return !("player" in own || "bot" in own) && others.every((meta) => "bot" in meta);
}

/** Plain text that lacks a name, with one. Every other line stays as it is. */
export function withName(bytes: Uint8Array, name: string): Opened {
  const line = `${metaLine("player", name)}\n`;
  const text = decodeText(bytes);
  const at = TIMED_LINE.exec(text)?.index ?? text.lastIndexOf("\n") + 1;
  return readReplay(text.slice(0, at) + line + text.slice(at));
}
