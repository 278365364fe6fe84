// The one value that starts a game. Flags, screens and the page fill it in; `header.ts` reads it.

import type { Setup } from "../../engine/api.ts";
import type { Mode, Options } from "../../engine/mode.ts";
import { findMode, modeId } from "../../engine/modes.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import { resolveRules } from "../../engine/rules.ts";
import { SetupError } from "../../engine/setup_error.ts";
import { orError } from "../../replay/failure.ts";
import { dailySetup } from "../../replay/format/daily.ts";
import type { Timeline } from "../../replay/verify.ts";
import type { Practice } from "./practice.ts";

export interface GameRequest {
  /** Without a seed, each start draws its own. The handling is the player's at each start. */
  readonly setup: Setup;
  readonly practice?: Practice;
  /** Whether it is meant for ranking against others of its seed. */
  readonly isEntry?: boolean;
  /** The `YYYY-MM-DD` whose daily game it is. */
  readonly day?: string;
  /** Whether it was asked for as today's, so that it follows the date. */
  readonly isTodays?: boolean;
  /** The name of the drill that it is an attempt at. */
  readonly drill?: string;
  readonly rival?: Timeline;
  readonly takeOver?: { readonly timeline: Timeline; readonly frame: number };
  /** What the player should know of its start. */
  readonly note?: string;
}

export function dailyGame(day: string, isTodays: boolean): GameRequest {
  return { setup: dailySetup(day), isEntry: true, day, isTodays, note: `daily ${day}` };
}

export function race(rival: Timeline): GameRequest {
  return { setup: rival.header.rules.setup, rival };
}

export function takeOver(timeline: Timeline, frame: number): GameRequest {
  return { setup: timeline.header.rules.setup, takeOver: { timeline, frame } };
}

/** The same request in another mode, with those of its choices, and of `options`, that suit that. */
export function inMode<Asked extends GameRequest>(
  request: Asked,
  mode: Mode,
  options: Options = {},
): Asked {
  const { seed, width, height, pieces, options: given = {} } = request.setup;
  const changes: Partial<Setup>[] = [
    { width, height },
    { pieces },
    ...Object.entries(given).map(([name, value]) => ({ options: { [name]: value } })),
    { options },
  ];
  const setup = changes.reduce<Setup>((setup, change) => {
    const changed = { ...setup, ...change, options: { ...setup.options, ...change.options } };
    const rules = orError(SetupError, () => resolveRules(withoutOwnSet(changed)));
    return rules instanceof SetupError ? setup : changed;
  }, { mode: modeId(mode), seed });
  return { ...request, setup };
}

/** `cluster`'s own set is no custom one, and must not rank apart. */
export function withoutOwnSet(setup: Setup): Setup {
  const own = setup.pieces && BUILT_IN_SETS.get(findMode(setup.mode).name);
  const isOwn = own &&
    JSON.stringify(parsePieceFile(own).drawings) === JSON.stringify(setup.pieces);
  return isOwn ? { ...setup, pieces: undefined } : setup;
}
