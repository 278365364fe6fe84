import type { Judge } from "../../engine/bot/judge.ts";
import type { FullView } from "../../engine/view.ts";
import { tapsOf } from "../../replay/format/marks.ts";
import type { Timeline } from "../../replay/verify.ts";
import type { Background } from "../clock.ts";
import { type Hint, hintFor, judgeOf } from "../review/hint.ts";

/** The hints for a game that is being watched. Each is worked out in the background. */
export class ReplayHints {
  private judge?: Judge | null;
  private hint: Hint | null = null;
  /** The piece that the hint is for: how many had locked, and its letter. */
  private pieces = -1;
  private letter?: string;
  private cancel?: () => void;

  /** A game of our bot says how fast it tapped, and any other goes by `taps`. */
  constructor(
    private readonly timeline: Timeline,
    private readonly background: Background,
    private readonly taps: number,
  ) {}

  /** Where the bot would put the piece in play, or null until that is known. */
  of(game: FullView): Hint | null {
    const letter = game.piece?.letter;
    // A hint that asked for a hold still stands once that is done.
    const stands = game.pieces === this.pieces && letter !== undefined &&
      (letter === this.letter || letter === this.hint?.letter);
    if (stands) return this.hint;
    this.cancel?.();
    [this.pieces, this.letter, this.hint] = [game.pieces, letter, null];
    if (letter === undefined) return null;
    this.judge ??= judgeOf(game, tapsOf(this.timeline.header.meta) ?? this.taps);
    this.cancel = this.background(hintFor(game, this.judge), (hint) => this.hint = hint);
    return null;
  }
}
