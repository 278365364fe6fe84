// What a file may hold: one game, or a match of two.

import { loadTimeline, type Timeline } from "../timeline.ts";
import { startsAsMatch } from "./file.ts";
import { loadMatch, type Match } from "./verify.ts";

export type Played = Timeline | Match;

export function isMatch(played: Played): played is Match {
  return "games" in played;
}

/** Whether it is one game, which a player could have had alone. Only that is raced or taken over. */
export function isSolo(played: Played): boolean {
  return !isMatch(played) && !played.header.rules.mode.takesGarbage;
}

export function gamesOf(played: Played): readonly Timeline[] {
  return isMatch(played) ? played.games : [played];
}

export function framesOf(played: Played): number {
  return Math.max(...gamesOf(played).map(({ verdict }) => verdict.frames));
}

/** Throws a `ReplayFault` if it is invalid or unsupported. */
export function loadPlayed(bytes: Uint8Array, onProgress?: (share: number) => void): Played {
  return startsAsMatch(bytes) ? loadMatch(bytes) : loadTimeline(bytes, onProgress);
}
