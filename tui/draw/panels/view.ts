import type { Controller } from "../../../engine/controller.ts";
import type { Tally } from "../../../replay/tally.ts";
import type { Canvas } from "../canvas.ts";
import type { Layout } from "../layout.ts";
import type { Theme } from "../theme.ts";

export interface Player {
  readonly game: Controller;
  readonly tally: Tally;
}

/** What every panel needs: a game, and where and how to draw it. */
export interface View extends Player {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly layout: Layout;
  /** A pause shows no pieces, so that it gives no time to think. */
  readonly hidden: boolean;
}
