// What the welcome screen says of the player's games so far: in a mode, in the daily game and in versus.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Rules } from "../../engine/mode.ts";
import { dailyRules, streakOn } from "../../game/play/daily.ts";
import { type OwnRound, recordsOf, strengthOf } from "../../game/scores/ladder.ts";
import { tableName, tableOf, variantName } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import { headline, shortResult } from "../../game/words/result.ts";
import { isEntry } from "../../replay/format/circumstances.ts";
import type { Header } from "../../replay/read/header.ts";
import { counted } from "../../replay/words.ts";
import type { Fact } from "./mode_card.ts";

export function modeFacts(header: Header, scores: ScoreBook): Fact[][] {
  const { rules, rules: { mode, setup } } = header;
  if (isEntry(header)) return entryFacts(rules, scores);
  const table = tableOf(rules);
  const [best] = scores.ranked(table);
  const isUsual = table.variant === "" || setup.width === undefined && !setup.pieces;
  const label = isUsual ? "Your best" : `Best, ${variantName(table.variant)}`;
  return [[[label, best ? headline(best) : mode.isPractice ? "does not rank" : null]]];
}

function entryFacts(rules: Rules, scores: ScoreBook): Fact[][] {
  const { count, best } = scores.tries(rules);
  return [[["Best entry", best ? shortResult(best) : null]], [["Tries", `${count}`]]];
}

export function dailyFacts(day: string, today: string, scores: ScoreBook): Fact[][] {
  const streak = counted(streakOn(today, scores.playedDays()), "day");
  return [...entryFacts(dailyRules(day), scores), [["Streak", streak]]];
}

/** The same as the parts of one line, after the day's game. */
export function dailySummary(day: string, today: string, scores: ScoreBook): string[] {
  const rules = dailyRules(day);
  const { count, best } = scores.tries(rules);
  const streak = streakOn(today, scores.playedDays());
  const tries = `${count} ${count === 1 ? "try" : "tries"}`;
  return [
    `${day === today ? "Today" : day}: ${tableName(tableOf(rules))}`,
    best && `best ${shortResult(best)}`,
    count > 0 ? tries : !scores.isIndexing && "not played yet",
    streak > 0 && `streak ${streak}`,
  ].flatMap((part) => part || []);
}

/** The strength that the player last won a series against. */
export function lastBeaten(rounds: readonly OwnRound[]): string | undefined {
  return rounds.findLast(({ winsSeries, opponent }) => winsSeries && strengthOf(opponent))
    ?.opponent;
}

/** The rounds won and lost against each of our bot's strengths, in two columns. */
export function ladderFacts(rounds: readonly OwnRound[]): Fact[][] {
  const records = recordsOf(rounds);
  const facts = STRENGTHS.map((
    { name },
    at,
  ): Fact => [name, `${records[at].won}-${records[at].lost}`]);
  const half = facts.length / 2;
  return [
    [["Rounds won and lost", ""]],
    ...facts.slice(0, half).map((fact, at) => [fact, facts[half + at]]),
  ];
}
