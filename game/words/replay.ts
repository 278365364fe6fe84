// How a whole replay came out, be it a game, a drill or a match.

import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import type { Timeline } from "../../replay/verify.ts";
import { drillResultOf } from "../drills/progress.ts";
import { fateOf, type Moment, outcomeOf } from "../scene/moments.ts";
import { resultOf } from "../scores/result.ts";
import { describeMatch, describeOutcome, matchResultOf, verifiedWinner } from "./match.ts";
import { describeResult, resultTitle } from "./result.ts";

/** For one of a replay's games. */
export function endingOf(replay: GameOrMatch, index: number = 0): Moment {
  if (isMatch(replay)) return fateOf(verifiedWinner(replay.verdict), index);
  return drillResultOf(replay) ?? outcomeOf(replay.game);
}

/** Such as `sprint: 1:02.35`, `TKI: passed in 0:05.20` or `ada beat bob`. */
export function titleOf(replay: GameOrMatch): string {
  if (isMatch(replay)) return describeOutcome(matchResultOf(replay));
  return drillTitle(replay) ?? resultTitle(replay.game);
}

/** The line that is printed of a game once it has been played. */
export function describeReplay(replay: GameOrMatch): string {
  if (isMatch(replay)) return describeMatch(replay);
  return drillTitle(replay) ?? describeResult(resultOf(replay.game));
}

function drillTitle(timeline: Timeline): string | undefined {
  const drill = drillResultOf(timeline);
  return drill && `${drill.title}: ${drill.words}`;
}
