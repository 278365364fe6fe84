import { fateOf, outcomeOf } from "../../game/look/moments.ts";
import { resultOfMatch } from "../../game/words/match.ts";
import type { Replay } from "../replay.ts";

/** The banner over one of a replay's wells, once its game has been played out. */
export function endingOf({ games, match }: Replay, index: number): string {
  const { game, verdict } = games[index];
  if (verdict.error) return verdict.status.toUpperCase();
  return (match ? fateOf(resultOfMatch(match.verdict), index) : outcomeOf(game)).text;
}
