import { gatherStats, type Stats } from "../game/scores/stats.ts";
import type { Match } from "../replay/match/verify.ts";
import { gamesOf, isMatch, loadGameOrMatch, unwrapReplay } from "../replay/open.ts";
import { REPLAY_ELEMENT_ID, withBareInputs, withInputsUnpacked } from "../replay/share/page.ts";
import type { Timeline } from "../replay/timeline.ts";
import type { Simulated, SimulatedMatch } from "../replay/verdict.ts";
import { printable, shortened } from "../replay/words.ts";

const LONGEST_NAME = 60;

/** A game or a match that can be run, though it may be a mismatch or incomplete. */
export interface Replay {
  /** One, or the two of a match. */
  readonly games: readonly Timeline[];
  readonly match: Match | null;
  readonly verdict: Simulated | SimulatedMatch;
  /** Each game's, which takes another run of it. */
  stats(): readonly Stats[];
  /** What to save it as. */
  file(): Uint8Array;
}

/** Takes a replay, a match, a share code or a page. Throws a `ReplayFault` if it cannot be run. */
export function readReplay(content: string | Uint8Array): Replay {
  const stored = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const bytes = unwrapReplay(stored);
  const played = loadGameOrMatch(bytes);
  const match = isMatch(played) ? played : null;
  return {
    games: gamesOf(played),
    match,
    verdict: played.verdict,
    stats: () => (match?.file.replays ?? [bytes]).map((game) => gatherStats(game)),
    file: () => bytes,
  };
}

/** The page's own replay. If it is packed, its checks are written only to save it or name a fault. */
export function readOwnReplay(): Replay {
  const held = document.getElementById(REPLAY_ELEMENT_ID)?.textContent ?? "";
  const whole = (): Replay => readReplay(withInputsUnpacked(held));
  const bare = readReplay(withBareInputs(held));
  return bare.verdict.error ? whole() : { ...bare, file: () => whole().file() };
}

export function playerOf({ header: { meta } }: Timeline): string | null {
  return meta.player ? shortened(printable(meta.player), LONGEST_NAME) : null;
}
