import { Playback } from "../../replay/playback.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import type { Timeline } from "../../replay/timeline.ts";

/** The part of a replay to export. */
export interface Clip {
  readonly timeline: Timeline;
  readonly from: number;
  readonly to: number;
  readonly speed: number;
  /** Told the share that is done. */
  readonly onProgress: (share: number) => void;
}

/** How long the last picture stays. */
export const LAST_PICTURE_SECONDS = 2;

/** Moves through a clip in even steps of the exported time, to its last frame. */
export function* pictures(
  clip: Clip,
  perSecond: number,
): Generator<{ playback: Playback; seconds: number }> {
  const { from, to, speed } = clip, playback = new Playback(clip.timeline);
  for (let index = 0, frame = -1; frame < to; index++) {
    frame = Math.min(to, from + Math.round(index * speed * FRAMES_PER_SECOND / perSecond));
    playback.seek(frame);
    yield { playback, seconds: index / perSecond };
    clip.onProgress((frame - from) / (to - from));
  }
}
