import type { Steps } from "../../engine/bot/work.ts";
import { poseOf } from "../../engine/steps.ts";
import type { FullView } from "../../engine/view.ts";
import type { Background } from "../clock.ts";
import type { Hint } from "../review/hint.ts";

export interface Adviser {
  find(): Steps<Hint | null>;
  /** Without this, a hint stands however the piece is moved. */
  isInReach?(hint: Hint): boolean;
}

/** A hint that has been asked for in play. One that the piece can no longer reach is replaced. */
export class LiveHint {
  /** Null while it is worked out, or if there is none. */
  shown: Hint | null = null;
  /** Undefined until there is a piece to ask about. */
  private cancelSearch?: () => void;
  private checkedPose: number | null = null;

  constructor(private readonly adviser: Adviser, private readonly background: Background) {}

  /** Call it at once, and after each frame. */
  follow({ piece }: FullView): void {
    if (!piece) return;
    if (!this.cancelSearch) return this.search();
    if (!this.shown || poseOf(piece) === this.checkedPose) return;
    this.checkedPose = poseOf(piece);
    if (this.adviser.isInReach?.(this.shown) === false) this.search();
  }

  cancel(): void {
    this.cancelSearch?.();
  }

  private search(): void {
    this.shown = this.checkedPose = null;
    this.cancelSearch = this.background(this.adviser.find(), (hint) => this.shown = hint);
  }
}
