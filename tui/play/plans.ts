// The ways in which a game can start.

import { resolveRules } from "../../engine/rules.ts";
import { practiceMark } from "../../replay/marks.ts";
import type { Header } from "../../replay/read/header.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Host } from "../host.ts";

/** How to start a game, and to start it again. */
export interface Plan {
  deal(): Header;
  readonly rival?: Timeline;
  readonly takeOver?: { readonly timeline: Timeline; readonly frame: number };
}

export function freshGame(host: Host, modeName: string): Plan {
  return { deal: () => host.newGame(modeName) };
}

/** The rival's pieces and goal, with the player's own handling. */
export function race(host: Host, rival: Timeline): Plan {
  const { setup, mode, height } = rival.header.rules;
  return {
    rival,
    deal(): Header {
      const options = { ...setup.options };
      for (const name of ["das", "arr", "sdf"] as const) {
        if (!(name in options)) continue;
        options[name] = host.settings.handling[name] ?? mode.options(height)[name].default;
      }
      return { rules: resolveRules({ ...setup, options }), meta: practiceMark("race") };
    },
  };
}

/** The replay's handling stays, since the inputs so far were made with it. */
export function takeOver(timeline: Timeline, frame: number): Plan {
  const { rules, meta } = timeline.header;
  const marks = {
    ...practiceMark(`taken over at frame ${frame}`),
    ...("bot" in meta && { bot: meta.bot }),
  };
  return { takeOver: { timeline, frame }, deal: () => ({ rules, meta: marks }) };
}
