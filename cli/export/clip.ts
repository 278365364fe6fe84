import type { Stretch } from "../../game/store.ts";
import { Transport } from "../../game/watch/transport.ts";
import { Failure } from "../../replay/failure.ts";
import { gamesOf, type Opened } from "../../replay/open.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/time.ts";
import { counted } from "../../replay/words.ts";
import type { OnProgress } from "../../replay/verify.ts";

/** The part of a replay to export. */
export interface Clip extends Opened, Stretch {
  readonly speed: number;
  readonly onProgress: OnProgress;
}

/** In the usual well. A larger one takes longer to draw, so it gets less in proportion. */
const MOST_MINUTES = 15, USUAL_CELLS = 10 * 20;

function checkLength({ replay, from, to, speed }: Clip): void {
  const { width, height } = gamesOf(replay)[0].header.rules;
  const minutes = Math.floor(MOST_MINUTES * Math.min(1, USUAL_CELLS / (width * height)));
  const frames = (to - from) / speed;
  if (frames <= minutes * 60 * FRAMES_PER_SECOND) return;
  const limit = counted(minutes, "minute");
  throw new Failure(
    `this would play for ${gameTime(frames, 0)}, past the limit of ${limit}; ` +
      "mark a clip in the viewer, choose a part with --from and --to, or raise --speed",
  );
}

/** Moves through a clip in even steps of the exported time, to its last frame. */
export function* pictures(
  clip: Clip,
  perSecond: number,
): Generator<{ transport: Transport; seconds: number }> {
  checkLength(clip);
  const { from, to, speed } = clip;
  const transport = new Transport(clip.replay);
  let frame = -1;
  for (let index = 0; frame < to; index++) {
    frame = Math.min(to, from + Math.round(index * speed * FRAMES_PER_SECOND / perSecond));
    transport.seek(frame);
    yield { transport, seconds: index / perSecond };
    clip.onProgress((frame - from) / (to - from));
  }
}
