// The one account of what kind of game a header is. `game/words/kind.ts` words it.

import type { Header } from "../read/header.ts";
import type { Simulated } from "../verdict.ts";
import { isGameOfDay } from "./daily.ts";
import { dailyOf, DRILL, FRESH_SEED, hasHelpMark, pausesOf, sourceOf, tryOf } from "./marks.ts";
import { chosenStart, variantOf } from "./variant.ts";

export interface Kind {
  /**
   * Only `fresh` ranks among all games. An `entry`, a `daily` game and a `seeded` one, which is
   * practice only by its seed, rank among the games of that seed.
   */
  readonly name: "fresh" | "entry" | "daily" | "seeded" | "practice" | "drill" | "versus" | Others;
  /** What makes it practice. It may be any text. */
  readonly reason?: string;
  /** The game that it was imported from. */
  readonly source?: string;
  /** The number of an entry's or a daily game's try. */
  readonly try?: number;
  /** A daily game's day, and whether it was played on another. */
  readonly day?: string;
  readonly isLate?: boolean;
}

/** The games that no person played in blocky. */
type Others = "bot" | "import";

export function kindOf(header: Header): Kind {
  const { rules, meta, meta: { practice } } = header;
  const source = sourceOf(meta);
  // Taking over such a game makes it practice.
  if (!hasHelpMark(meta) && "bot" in meta) return { name: "bot" };
  if (!hasHelpMark(meta) && source) return { name: "import", source };
  if (!hasHelpMark(meta) && rules.mode.takesGarbage) return { name: "versus" };
  if (practice === DRILL) return { name: "drill" };
  const reason = helpIn(header);
  if (reason !== undefined || rules.mode.isPractice) return { name: "practice", reason, source };
  const entry = practice === undefined && tryOf(meta);
  if (entry) {
    const daily = dailyOf(meta);
    return daily && isGameOfDay(rules, daily.day)
      ? { name: "daily", try: entry, ...daily }
      : { name: "entry", try: entry };
  }
  const isFresh = practice === undefined && meta.seed === FRESH_SEED.seed;
  return isFresh ? { name: "fresh" } : { name: "seeded", reason: practice };
}

/** What the player had that others with the same seed did not. */
function helpIn({ rules: { setup }, meta }: Header): string | undefined {
  if (hasHelpMark(meta)) return meta.practice;
  return chosenStart(setup).at(0) ?? ("undos" in meta ? "with undo" : undefined);
}

type Circumstances = Pick<
  Simulated,
  "variant" | "origin" | "practice" | "player" | "pauses" | "daily" | "late"
>;

/** What a verdict takes from the header alone. */
export function circumstancesOf(header: Header): Circumstances {
  const { rules, meta } = header;
  const { name, day = null, isLate = false, try: entry } = kindOf(header);
  return {
    variant: variantOf(rules),
    origin: name === "fresh" || name === "bot" ? name : entry ? "entry" : "practice",
    practice: meta.practice ?? null,
    player: meta.player ?? null,
    pauses: pausesOf(meta),
    daily: day,
    late: isLate,
  };
}
