// The daily game: an entry that is the same for everyone on one date. A day is a `YYYY-MM-DD`.

import type { Rules } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { dailySetup } from "../../replay/format/daily.ts";
import type { Clock } from "../clock.ts";
import { highest } from "../scores/numbers.ts";
import { localDay } from "../words/result.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** In the player's time zone. */
export function today(clock: Pick<Clock, "date">): string {
  return localDay(clock.date().toISOString());
}

/** When to look at the date again: at midnight, or in a minute, since timers stop while a machine sleeps. */
export function nextDateCheck(clock: Clock): number {
  const now = clock.date();
  const untilMidnight = new Date(now).setHours(24, 0, 0, 0) - now.getTime();
  return clock.now() + Math.min(untilMidnight, 60_000);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

export function dayBefore(day: string, days: number = 1): string {
  return new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, day.length);
}

export function dailyRules(day: string): Rules {
  return resolveRules(dailySetup(day));
}

/** The days in a row, up to this one or the one before, whose game was played on time. */
export function streakOn(day: string, playedDays: ReadonlySet<string>): number {
  let streak = Number(playedDays.has(day));
  while (playedDays.has(day = dayBefore(day))) streak++;
  return streak;
}

export function longestStreak(playedDays: ReadonlySet<string>): number {
  const lastDays = [...playedDays].filter((day) => !playedDays.has(dayBefore(day, -1)));
  return highest(lastDays.map((day) => streakOn(day, playedDays)));
}

/** From Monday to Sunday. */
export function weekOf(day: string): string[] {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, index) => dayBefore(day, sinceMonday - index));
}
