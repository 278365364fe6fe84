// Waking costs more than running a frame, so the game sleeps through frames that look alike and
// runs them when the picture is next due to change, or when a key comes.

import type { FullView } from "../../engine/view.ts";
import { sparksOf } from "../../game/look/moments.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/words/time.ts";
import { lockBarLength } from "../draw/panels/lock_bar.ts";

/** The time is shown in tenths of a second. Slower changes can wait for that. */
const CLOCK_STEP_FRAMES = FRAMES_PER_SECOND / 10;

function appearance(game: FullView): string {
  const { piece, phase, pieces, ending } = game;
  return `${piece?.cells[0]}  ${phase} ${pieces} ${ending} ${lockBarLength(game)}`;
}

/** How many of the coming frames change nothing on the screen, if no key comes. */
export function stillFrames(game: FullView, tally: Tally): number {
  if (sparksOf(game, tally)) return 0;
  const future = game.clone();
  const now = appearance(game);
  do future.advanceTo(future.frame + 1); while (
    future.frame % CLOCK_STEP_FRAMES !== 0 && appearance(future) === now
  );
  return future.frame - game.frame - 1;
}
