// What the welcome screen says of the player's games so far: in a mode, in the daily game and in versus.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Rules } from "../../engine/mode.ts";
import { type OwnRound, recordsOf } from "../../game/scores/ladder.ts";
import { tableOf } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import { dailyRules, streakOn } from "../../game/start/daily.ts";
import { headline, shortResult } from "../../game/words/result.ts";
import { counted, listed } from "../../replay/words.ts";
import type { Fact } from "./mode_card.ts";

export function modeFacts(rules: Rules, isEntry: boolean, scores: ScoreBook): Fact[][] {
  const { setup } = rules;
  if (isEntry) return entryFacts(scores.tries(rules));
  const table = tableOf(rules);
  const [best] = scores.ranked(table);
  const isUsual = table.variant === "" || setup.width === undefined && !setup.pieces;
  const label = isUsual ? "Your best" : `Best, ${table.variant}`;
  return best ? [[[label, headline(best)]]] : [];
}

function entryFacts({ count, best }: ReturnType<ScoreBook["tries"]>): Fact[][] {
  return count === 0
    ? []
    : [[["Best entry", best ? shortResult(best) : "none yet"]], [["Tries", `${count}`]]];
}

export interface DailyStanding {
  /** For the card. */
  readonly facts: Fact[][];
  /** For the list: the day's mode, and how it stands. */
  readonly summary: string;
}

export function dailyStanding(day: string, today: string, scores: ScoreBook): DailyStanding {
  const rules = dailyRules(day);
  const tries = scores.tries(rules);
  const streak = streakOn(today, scores.playedDays());
  const unplayed = !scores.isIndexing && tries.count === 0 && "not played yet";
  return {
    facts: [
      ...entryFacts(tries),
      ...streak > 0 ? [[["Streak", counted(streak, "day")] as const]] : [],
    ],
    summary: listed([rules.mode.name, tries.best ? shortResult(tries.best) : unplayed]),
  };
}

/** The rounds won and lost against each of our bot's strengths, in two columns. */
export function ladderFacts(rounds: readonly OwnRound[]): Fact[][] {
  if (rounds.length === 0) return [];
  const tallies = recordsOf(rounds).map(({ won, lost }) => `${won}-${lost}`);
  const facts = STRENGTHS.map(({ name }, at): Fact => [name, tallies[at]]);
  const half = facts.length / 2;
  return [
    [["Rounds won and lost", ""]],
    ...facts.slice(0, half).map((fact, at) => [fact, facts[half + at]]),
  ];
}
