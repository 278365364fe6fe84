// What the welcome screen says of the player's games so far: in a mode, in the daily game and in versus.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Rules } from "../../engine/mode.ts";
import { type OwnRound, recordsOf } from "../../game/scores/ladder.ts";
import { tableName, tableOf } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import { dailyRules, streakOn } from "../../game/start/daily.ts";
import { headline, shortResult } from "../../game/words/result.ts";
import { counted, said } from "../../replay/words.ts";
import type { Fact } from "./mode_card.ts";

export function modeFacts(rules: Rules, isEntry: boolean, scores: ScoreBook): Fact[][] {
  const { mode, setup } = rules;
  if (isEntry) return entryFacts(scores.tries(rules));
  const table = tableOf(rules);
  const [best] = scores.ranked(table);
  const isUsual = table.variant === "" || setup.width === undefined && !setup.pieces;
  const label = isUsual ? "Your best" : `Best, ${table.variant}`;
  return [[[label, best ? headline(best) : mode.isPractice ? "does not rank" : null]]];
}

function entryFacts({ count, best }: ReturnType<ScoreBook["tries"]>): Fact[][] {
  return [[["Best entry", best ? shortResult(best) : null]], [["Tries", `${count}`]]];
}

export interface DailyStanding {
  /** For the card. */
  readonly facts: Fact[][];
  /** For the list, in phrases: the day's game first. */
  readonly summary: string[];
}

export function dailyStanding(day: string, today: string, scores: ScoreBook): DailyStanding {
  const rules = dailyRules(day);
  const tries = scores.tries(rules);
  const { count, best } = tries;
  const streak = streakOn(today, scores.playedDays());
  const unplayed = !scores.isIndexing && "not played yet";
  const summary = said([
    `${day === today ? "Today" : day}: ${tableName(tableOf(rules))}`,
    best && `best ${shortResult(best)}`,
    count > 0 ? `${count} ${count === 1 ? "try" : "tries"}` : unplayed,
    streak > 0 && `streak ${streak}`,
  ]);
  return { facts: [...entryFacts(tries), [["Streak", counted(streak, "day")]]], summary };
}

/** The rounds won and lost against each of our bot's strengths, in two columns. */
export function ladderFacts(rounds: readonly OwnRound[]): Fact[][] {
  const tallies = recordsOf(rounds).map(({ won, lost }) => `${won}-${lost}`);
  const facts = STRENGTHS.map(({ name }, at): Fact => [name, tallies[at]]);
  const half = facts.length / 2;
  return [
    [["Rounds won and lost", ""]],
    ...facts.slice(0, half).map((fact, at) => [fact, facts[half + at]]),
  ];
}
