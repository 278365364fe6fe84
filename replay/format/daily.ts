// The daily game, which is the same for everyone on one date. A day is a `YYYY-MM-DD`.

import type { Setup } from "../../engine/api.ts";
import { HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { findMode } from "../../engine/modes.ts";

/** From Sunday, as a `Date` counts. People compare these across releases, so they never change. */
const WEEK: readonly Setup[] = [
  { mode: "marathon@1", options: { level: 10 } },
  { mode: "sprint@1" },
  { mode: "dig@1" },
  { mode: "ultra@1" },
  { mode: "blocky@1" },
  { mode: "classic@1", options: { level: 9 } },
  { mode: "tap@1" },
];

/** A newer revision takes its mode's place from a day on. The earlier days keep theirs. */
const REVISIONS = [{ from: "2027-01-05", old: "dig@1", mode: "dig@2" }];

/** A `Date` takes February 30 for a day in March, so it must give the same text back. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function dailySetup(day: string): Setup {
  const setup = WEEK[new Date(day).getUTCDay()];
  const { mode } = REVISIONS.find(({ from, old }) => old === setup.mode && day >= from) ?? setup;
  return { ...setup, mode, seed: Number(day.replaceAll("-", "")) };
}

/** Whether a game is that day's, in any revision of its mode and with any handling. */
export function isGameOfDay({ setup, mode, options }: Rules, day: string): boolean {
  if (!isDay(day) || setup.width !== undefined || setup.pieces) return false;
  const daily = dailySetup(day);
  return setup.seed === daily.seed && mode.name === findMode(daily.mode).name &&
    Object.entries(mode.options(mode.height)).every(([name, range]) =>
      name in HANDLING_OPTIONS || options[name] === (daily.options?.[name] ?? range.default)
    );
}
