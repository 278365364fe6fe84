// The `meta` lines that say how a game came about.

import type { Header, Meta } from "./read/header.ts";

/** The seed was drawn for this game alone. No game ranks without this mark. */
export const FRESH_SEED: Meta = { seed: "random" };

export function practiceMark(reason: string): Meta {
  return { practice: reason };
}

export const BOT_MARK: Meta = { bot: "blocky" };

/** The marks of a replay, which travel with it wherever it goes. */
export function marksOf(meta: Meta): Meta {
  const isMark = ([key]: [string, string]): boolean => ["seed", "practice", "bot"].includes(key);
  return Object.fromEntries(Object.entries(meta).filter(isMark));
}

export type Origin = "fresh" | "practice" | "bot";

export function originOf({ rules: { setup }, meta }: Header): Origin {
  if ("bot" in meta && !("practice" in meta)) return "bot";
  const isPractice = "practice" in meta || meta.seed !== FRESH_SEED.seed || setup.queue ||
    setup.well;
  return isPractice ? "practice" : "fresh";
}
