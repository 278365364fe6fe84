// What kind of game it is, as every command, screen and page says it.

import type { Result } from "../../engine/ranking.ts";
import { type Kind, kindOf } from "../../replay/format/kind.ts";
import type { Simulated } from "../../replay/verdict.ts";
import type { Simulation } from "../../replay/verify.ts";
import { listed, quote } from "../../replay/words.ts";
import { isFinished, resultOf } from "../scores/result.ts";

const NAMES: Readonly<Record<Kind["name"], string>> = {
  fresh: "fresh seed",
  entry: "entry",
  daily: "daily",
  seeded: "practice",
  practice: "practice",
  drill: "drill",
  versus: "a match",
  bot: "bot game",
  import: "",
};

/** Such as `practice "race"`, `entry, try 2` or `daily 2026-12-25, late, try 2`. */
export function describeKind({ name, reason, source, day, isLate, try: number }: Kind): string {
  return listed([
    listed([NAMES[name], day, reason && quote(reason)], " "),
    isLate && "late",
    number && `try ${number}`,
    source && `imported from ${source}`,
  ]);
}

/** The same, but empty for a game or a side of a match that is just what it seems. */
export function remarkOn(kind: Kind): string {
  return kind.name === "fresh" || kind.name === "versus" ? "" : describeKind(kind);
}

/** A game, as far as a score table cares. */
export interface Played extends Result, Pick<Simulated, "status" | "seed" | "pieces"> {
  readonly kind: Kind;
}

export function playedOf({ header, game, verdict: { status, seed, pieces } }: Simulation): Played {
  return { status, ...resultOf(game), seed, pieces, kind: kindOf(header) };
}

const RANKED_BY_SEED: readonly Kind["name"][] = ["fresh", "entry", "daily", "seeded"];

/** Why a game does not rank among all games, or among those of one `seed`. Null if it does. */
export function whyUnranked(game: Played, seed?: number): string | null {
  const { status, kind, pieces } = game;
  if (status !== "verified") return status;
  if (seed !== undefined && game.seed !== seed) return `dealt from seed ${game.seed}`;
  const mayRank = seed === undefined ? kind.name === "fresh" : RANKED_BY_SEED.includes(kind.name);
  if (!mayRank) return describeKind(kind);
  if (!isFinished(game)) return "not finished";
  return pieces === 0 ? "no piece placed" : null;
}
