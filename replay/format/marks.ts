// The `meta` lines that say how a game came about: writing each, and reading it.

import type { Meta } from "../read/header.ts";

/** The seed was drawn for this game alone. No game ranks without this mark. */
export const FRESH_SEED: Meta = { seed: "random" };

export function practiceMark(reason: string): Meta {
  return { practice: reason };
}

/** Reasons for practice. The first two leave every input the player's own, and none taken back. */
export const CHOSEN_SEED = "chosen seed", RACE = "race", DRILL = "drill";

/** Whether it is marked as practice for more than its seed. */
export function hasHelpMark({ practice }: Meta): boolean {
  return practice !== undefined && practice !== CHOSEN_SEED && practice !== RACE;
}

export function drillMark(name: string): Meta {
  return { practice: DRILL, drill: name };
}

/** The game is meant for ranking against others of its seed. `number` counts the player's tries. */
export function entryMark(number: number): Meta {
  return { entry: `${number}` };
}

/** These two read a mark as it stands. Whether it counts is for `kindOf` to say. */
export function tryOf({ entry = "" }: Meta): number | undefined {
  return /^[1-9]\d{0,8}$/.test(entry) ? Number(entry) : undefined;
}

/** The entry is the daily game of a `YYYY-MM-DD`. It is late if it was played on another day. */
export function dailyMark(day: string, isLate: boolean): Meta {
  return { daily: isLate ? `${day} late` : day };
}

export function dailyOf({ daily = "" }: Meta): { day: string; isLate: boolean } | undefined {
  const [, day, late] = /^(\d{4}-\d\d-\d\d)( late)?$/.exec(daily) ?? [];
  return day ? { day, isLate: Boolean(late) } : undefined;
}

/** When the game began, in UTC and to the second. */
export function dateMark(start: { toISOString(): string }): Meta {
  return { date: start.toISOString().replace(/\.\d+/, "") };
}

export function playerMark(name: string = ""): Meta {
  return name === "" ? {} : { player: name };
}

/** In a match: the rounds that this side had won and lost before it, and the wins that take the series. */
export function seriesMark([won, lost]: readonly number[], firstTo: number): Meta {
  return { series: `${won}-${lost}, first to ${firstTo}` };
}

export function isMatchPoint({ series = "" }: Meta): boolean {
  const [, won, firstTo] = /^(\d+)-\d+, first to (\d+)$/.exec(series) ?? [];
  return Number(won) + 1 === Number(firstTo);
}

export const BOT_MARK: Meta = { bot: "blocky" };

/** The taps a second to which our bot kept. */
export function tapsMark(taps: number): Meta {
  return { taps: `${taps}` };
}

export function tapsOf({ taps = "" }: Meta): number | undefined {
  return /^([1-9]|[12]\d|30)$/.test(taps) ? Number(taps) : undefined;
}

/** The game that a replay was imported from. Its inputs are then moves, and not a player's keys. */
export function sourceOf({ source }: Meta): string | undefined {
  return source?.toUpperCase() === "TETR.IO" ? "TETR.IO" : undefined;
}

/** The marks of a replay and its count of pauses, which travel with it wherever it goes. */
export function marksOf(meta: Meta): Meta {
  const isMark = ([key]: [string, string]): boolean =>
    ["seed", "practice", "bot", "undos", "hints", "drill"].includes(key) ||
    key === "pauses" && pausesOf(meta) !== null ||
    key === "taps" && tapsOf(meta) !== undefined ||
    key === "source" && sourceOf(meta) !== undefined ||
    key === "entry" && tryOf(meta) !== undefined || key === "daily" && dailyOf(meta) !== undefined;
  return Object.fromEntries(Object.entries(meta).filter(isMark));
}

/** Null unless the replay gives a count. */
export function pausesOf({ pauses = "" }: Meta): number | null {
  return /^\d{1,9}$/.test(pauses) ? Number(pauses) : null;
}
