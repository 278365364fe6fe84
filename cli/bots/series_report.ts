// What a series of matches between two bots prints.

import type { Round } from "../../game/play/round.ts";
import { describeOutcome, playerNames } from "../../game/words/match.ts";
import { both, type Pair, type Winner } from "../../replay/match/file.ts";
import { counted } from "../../replay/words/text.ts";
import { gameTime } from "../../replay/words/time.ts";
import type { Brain } from "./brain.ts";

/** Its keys are those of `--json`. All its text is safe to print, but for the file. */
export interface MatchReport {
  /** From 1. */
  readonly match: number;
  readonly seed: number;
  readonly file: string | null;
  readonly winner: Winner;
  /** Those of the game that ended first. */
  readonly frames: number;
  readonly bots: Pair<{
    readonly name: string;
    readonly pieces: number;
    readonly attack: number;
    readonly forfeit: string | null;
  }>;
}

export function reportOf(
  { sides, winner = null }: Round,
  brains: Pair<Brain>,
  place: Pick<MatchReport, "match" | "seed" | "file">,
): MatchReport {
  const names = playerNames(both(sides, ({ header }) => header));
  return {
    ...place,
    winner,
    frames: Math.min(...sides.map(({ game }) => game.frame)),
    bots: both(sides, ({ game }, seat) => ({
      name: names[seat],
      pieces: game.pieces,
      attack: game.garbage?.attack ?? 0,
      forfeit: brains[seat].trouble,
    })),
  };
}

export function describeReport({ match, seed, winner, frames, bots }: MatchReport): string {
  return [
    `match ${match}`,
    `seed ${seed}`,
    gameTime(frames),
    `attack ${bots[0].attack}-${bots[1].attack}`,
    describeOutcome(both(bots, ({ name }) => name), winner),
    ...bots.flatMap(({ forfeit }) => forfeit === null ? [] : `(${forfeit})`),
  ].join("  ");
}

/** Such as "ada: 3 wins, bob: 1 win, 0 draws". */
export function describeTally(reports: readonly MatchReport[]): string {
  const count = (who: Winner): number => reports.filter(({ winner }) => winner === who).length;
  const [first, second] = reports[0].bots;
  return [
    `${first.name}: ${counted(count(1), "win")}`,
    `${second.name}: ${counted(count(2), "win")}`,
    counted(count(null), "draw"),
  ].join(", ");
}
