import type { Judge } from "../../engine/bot/judge.ts";
import { tapsOf } from "../../replay/format/marks.ts";
import type { Background } from "../clock.ts";
import { type Hint, hintFor, judgeOf } from "../review/hint.ts";
import type { Playback } from "./playback.ts";

/** The hints for a game that is being watched. Each is worked out in the background. */
export class ReplayHints {
  private judge?: Judge | null;
  private hint: Hint | null = null;
  /** How many pieces had locked before the one that the hint is for. */
  private pieces = -1;
  private cancel?: () => void;

  /** A game of our bot says how fast it tapped, and any other goes by `taps`. */
  constructor(private readonly background: Background, private readonly taps: number) {}

  /** Where the bot would have put the piece in play, from its spawn. Null until that is known. */
  of(playback: Playback): Hint | null {
    const { game, timeline: { header } } = playback;
    if (game.piece === null) return null;
    if (game.pieces === this.pieces) return this.hint;
    this.cancel?.();
    this.pieces = game.pieces;
    this.judge ??= judgeOf(game, tapsOf(header.meta) ?? this.taps);
    const search = hintFor(playback.gameAtSpawn(), this.judge);
    this.cancel = this.background(search, (hint) => this.hint = hint);
    return this.hint = null;
  }
}
