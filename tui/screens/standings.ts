// What the welcome screen says of the player's games so far: in a mode, in the daily game and in versus.

import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import type { Rules } from "../../engine/mode.ts";
import { type Circle, dailyContest } from "../../game/scores/friends.ts";
import { type OwnRound, recordsOf } from "../../game/scores/ladder.ts";
import { tableOf } from "../../game/scores/result.ts";
import type { ScoreBook } from "../../game/scores/score_book.ts";
import type { Standing } from "../../game/scores/standings.ts";
import { dailyRules, longestStreak, streakOn } from "../../game/start/daily.ts";
import { headline, headlineFigure, nameCell, shortResult } from "../../game/words/result.ts";
import { counted, listed } from "../../replay/words.ts";
import type { Fact } from "../draw/facts.ts";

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
  const unplayed = !scores.isIndexing && tries.count === 0 && "not played yet";
  return {
    facts: [...entryFacts(tries), ...streakFacts(today, scores)],
    summary: listed([rules.mode.name, tries.best ? shortResult(tries.best) : unplayed]),
  };
}

export function streakFacts(today: string, scores: ScoreBook): Fact[][] {
  const days = scores.playedDays();
  const streak = `${counted(streakOn(today, days), "day")}, longest ${longestStreak(days)}`;
  return days.size === 0 ? [] : [[["Streak", streak]]];
}

/** A heading, and the leader and the player beside them. */
const FEWEST_LEAGUE_ROWS = 3;

/** The day's table beside the week's standings, in up to so many rows. None without a friend in either. */
export function leagueFacts(circle: Circle, day: string, rows: number): Fact[][] {
  if (rows < FEWEST_LEAGUE_ROWS) return [];
  const [table, standings] = [circle.table(dailyContest(day)), circle.standings(day)];
  if ([...table, ...standings].every(({ isOwn }) => isOwn)) return [];
  const results = table.map((row): Fact => {
    const rank = "points" in row ? row.sharedRank : "-";
    return [`${rank} ${row.isOwn ? "you" : nameCell(row.player)}`, headlineFigure(row), row.isOwn];
  });
  const columns = [
    [["The day", ""] as const, ...topOf(results, rows - 1)],
    weekFacts(standings, rows),
  ];
  const length = Math.max(...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) => columns.map((column) => column[row] ?? ["", ""]));
}

/** A heading, and the players with their points, in up to so many rows. */
export function weekFacts(standings: readonly Standing[], rows: number): Fact[] {
  const facts = standings.map(({ rank, player, isOwn, points }): Fact => [
    `${rank} ${isOwn ? "you" : nameCell(player)}`,
    `${points}`,
    isOwn,
  ]);
  return [["The week", ""], ...topOf(facts, rows - 1)];
}

/** The first few, of which the last is the player's own if that stands further down. */
function topOf(facts: readonly Fact[], count: number): Fact[] {
  const own = facts.findIndex(([, , isOwn]) => isOwn);
  return own < count ? facts.slice(0, count) : [...facts.slice(0, count - 1), facts[own]];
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
