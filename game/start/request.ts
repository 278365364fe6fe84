// The ways in which a game can start: fresh, as practice, as a race, or taken over from a replay.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { practiceMark, sourceOf } from "../../replay/format/marks.ts";
import type { Header } from "../../replay/read/header.ts";
import type { Timeline } from "../../replay/verify.ts";
import { clipped } from "../../replay/words.ts";
import type { LiveFile } from "../store.ts";
import { describeFullRows, type Practice, withPractice } from "./practice.ts";

const LONGEST_BOT_NAME = 100;

/** How to start a game, and to start it again. */
export interface GamePlan {
  deal(): Header;
  readonly rival?: Timeline;
  readonly takeOver?: { readonly timeline: Timeline; readonly frame: number };
  /** Whether a finesse fault takes the piece back. */
  readonly trains?: boolean;
  /** What the player should know of its start. */
  readonly note?: string;
  /** Present where only the last attempt is kept. */
  readonly attempts?: { lastFile: LiveFile | null };
  /** Whether it has a mode that the player did not choose, as a drill and the daily game do. */
  readonly isAside?: boolean;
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
    note: describeFullRows(chosen),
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
  return {
    rival,
    deal: () => ({
      rules: withHandling(rival.header.rules, handling()),
      meta: practiceMark("race"),
    }),
  };
}

export function takeOver(timeline: Timeline, frame: number, handling: () => Handling): GamePlan {
  const { rules, meta } = timeline.header;
  const marks = {
    ...practiceMark(`taken over at frame ${frame}`),
    ...("bot" in meta && { bot: clipped(meta.bot, LONGEST_BOT_NAME) }),
    ...(sourceOf(meta) && { source: meta.source }),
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

/** The same pieces and goal, with the player's own handling. */
export function withHandling(rules: Rules, handling: Handling): Rules {
  const { setup, mode, height } = rules;
  const options = { ...rules.options };
  delete options.handling_from;
  for (const name of HANDLING_NAMES) {
    if (name in options) options[name] = handling[name] ?? mode.options(height)[name].default;
  }
  return resolveRules({ ...setup, options });
}
