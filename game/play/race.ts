import { type Handling, HANDLING_NAMES } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { practiceMark } from "../../replay/format/marks.ts";
import type { Header } from "../../replay/read/header.ts";
import { betterFirst, isFinished, type Score } from "../scores/ranking.ts";

/** The rival's pieces and goal, with the player's own handling. */
export function raceHeader(rival: Rules, handling: Handling): Header {
  const { setup, mode, height } = rival;
  const options = { ...rival.options };
  delete options.handling_from;
  for (const name of HANDLING_NAMES) {
    if (name in options) options[name] = handling[name] ?? mode.options(height)[name].default;
  }
  return { rules: resolveRules({ ...setup, options }), meta: practiceMark("race") };
}

export type RaceResult = "unfinished" | "won" | "lost" | "tied";

/** By the order of the mode's score table, but without the dates, which would break a tie. */
export function raceResult(own: Score, rival: Score): RaceResult {
  if (!isFinished(own)) return "unfinished";
  if (!isFinished(rival)) return "won";
  const order = betterFirst(own.mode)({ ...own, date: null }, { ...rival, date: null });
  return order < 0 ? "won" : order > 0 ? "lost" : "tied";
}
