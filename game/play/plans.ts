// The ways in which a game can start.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { practiceMark, sourceOf } from "../../replay/format/circumstances.ts";
import type { Header } from "../../replay/read/header.ts";
import type { Timeline } from "../../replay/verify.ts";
import { clipped } from "../../replay/words.ts";
import type { LiveFile } from "../store.ts";
import { type Practice, withPractice } from "./practice.ts";

const LONGEST_BOT_NAME = 100;

/** How to start a game, and to start it again. */
export interface GamePlan {
  deal(): Header;
  readonly rival?: Timeline;
  readonly takeOver?: { readonly timeline: Timeline; readonly frame: number };
  /** Whether a finesse fault takes the piece back. */
  readonly trains?: boolean;
  /** Present where only the last attempt is kept. */
  readonly attempts?: { lastFile: LiveFile | null };
}

/** Returns why not, if the mode cannot be practised so. */
export function freshGame(
  newGame: () => Header,
  practice: Practice,
): GamePlan | string {
  const chosen = { ...practice };
  const first = withPractice(newGame(), chosen);
  if (typeof first === "string") return first;
  return {
    trains: chosen.trainer,
    attempts: chosen.pages.length > 0 ? { lastFile: null } : undefined,
    deal(): Header {
      // On a high stack, another seed's first piece may not fit.
      const header = withPractice(newGame(), chosen);
      return typeof header === "string" ? first : header;
    },
  };
}

/** `handling` is read at each start, since the player may change it between them. */
export function race(rival: Timeline, handling: () => Handling): GamePlan {
  return { rival, deal: () => raceHeader(rival.header.rules, handling()) };
}

export function takeOver(timeline: Timeline, frame: number, handling: () => Handling): GamePlan {
  const { rules, meta } = timeline.header;
  const marks = {
    ...practiceMark(`taken over at frame ${frame}`),
    ...("bot" in meta && { bot: clipped(meta.bot, LONGEST_BOT_NAME) }),
    ...(sourceOf(meta) !== null && { source: meta.source }),
  };
  return {
    takeOver: { timeline, frame },
    attempts: { lastFile: null },
    deal: () => ({ rules: withOwnHandling(rules, handling(), frame), meta: marks }),
  };
}

/** A replay that sets its handling keeps it. In any other, the player's own holds from a frame on. */
function withOwnHandling(rules: Rules, handling: Handling, frame: number): Rules {
  const { setup, options, givenOptions } = rules;
  const isSet = givenOptions.some((name) => name in HANDLING_OPTIONS);
  const differs = Object.entries(handling).some(([name, value]) =>
    name in options && options[name] !== value
  );
  if (isSet || !differs) return rules;
  return resolveRules({ ...setup, options: { ...options, ...handling, handling_from: frame } });
}

/** The rival's pieces and goal, with the player's own handling. */
function raceHeader(rival: Rules, handling: Handling): Header {
  const { setup, mode, height } = rival;
  const options = { ...rival.options };
  delete options.handling_from;
  for (const name of HANDLING_NAMES) {
    if (name in options) options[name] = handling[name] ?? mode.options(height)[name].default;
  }
  return { rules: resolveRules({ ...setup, options }), meta: practiceMark("race") };
}
