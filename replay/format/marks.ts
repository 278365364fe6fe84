// The `meta` lines that say how a game came about.

import type { Header, Meta } from "../read/header.ts";

/** The seed was drawn for this game alone. No game ranks without this mark. */
export const FRESH_SEED: Meta = { seed: "random" };

export function practiceMark(reason: string): Meta {
  return { practice: reason };
}

/** The reasons for practice that leave every input the player's own, and none taken back. */
export const PLAYED_THROUGH: readonly string[] = ["chosen seed", "race"];

/** When the game began, in UTC and to the second. */
export function dateMark(start: { toISOString(): string }): Meta {
  return { date: start.toISOString().replace(/\.\d+/, "") };
}

export const BOT_MARK: Meta = { bot: "blocky" };

/** The game that a replay was imported from. Its inputs are then moves, and not a player's keys. */
export function sourceOf({ source }: Meta): string | null {
  return source?.toUpperCase() === "TETR.IO" ? "TETR.IO" : null;
}

/** The marks of a replay and its count of pauses, which travel with it wherever it goes. */
export function marksOf(meta: Meta): Meta {
  const isMark = ([key]: [string, string]): boolean =>
    ["seed", "practice", "bot", "undos"].includes(key) ||
    key === "pauses" && pausesOf(meta) !== null || key === "source" && sourceOf(meta) !== null;
  return Object.fromEntries(Object.entries(meta).filter(isMark));
}

/** Null unless the replay gives a count. */
export function pausesOf({ pauses = "" }: Meta): number | null {
  return /^\d{1,9}$/.test(pauses) ? Number(pauses) : null;
}

export type Origin = "fresh" | "practice" | "bot";

export function originOf({ rules: { setup, mode }, meta }: Header): Origin {
  if ("bot" in meta && !("practice" in meta)) return "bot";
  const isPractice = "practice" in meta || meta.seed !== FRESH_SEED.seed || setup.queue ||
    setup.well || setup.hold || mode.isPractice || "undos" in meta || sourceOf(meta);
  return isPractice ? "practice" : "fresh";
}
