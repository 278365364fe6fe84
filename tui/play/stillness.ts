// Waking costs more than running a frame, so the game sleeps through frames that look alike and
// runs them when the picture is next due to change, or when a key comes.

import type { Controller } from "../../engine/controller.ts";
import type { Tally } from "../../replay/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import { lockBarLength } from "../draw/panels/controls.ts";
import { isAnimating } from "../draw/well_view.ts";

/** The time is shown in tenths of a second. Slower changes can wait for that. */
const CLOCK_STEP_FRAMES = FRAMES_PER_SECOND / 10;

function appearance(game: Controller): string {
  const { falling: { x, y }, phase, pieces, ending } = game;
  return `${x} ${y} ${phase} ${pieces} ${ending} ${lockBarLength(game)}`;
}

/** How many of the coming frames change nothing on the screen, if no key comes. */
export function stillFrames(game: Controller, tally: Tally): number {
  if (isAnimating(game, tally)) return 0;
  const future = game.clone(), now = appearance(game);
  do future.step(); while (future.frame % CLOCK_STEP_FRAMES !== 0 && appearance(future) === now);
  return future.frame - game.frame - 1;
}
