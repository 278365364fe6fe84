import type { FullView } from "../../../engine/view.ts";
import type { Extras } from "../../../game/look/cells.ts";
import type { Tally } from "../../../replay/tally/tally.ts";
import type { Canvas } from "../canvas.ts";
import type { Layout } from "../layout.ts";
import type { Theme } from "../theme.ts";

export interface Player {
  readonly game: FullView;
  readonly tally: Tally;
}

/** What a player may choose not to see. */
export interface Preferences extends Extras {
  /** The most previews to show. */
  readonly previews: number;
}

export const SHOW_ALL: Preferences = { ghost: true, motion: true, previews: Infinity };

/** What every panel needs: a game, and where and how to draw it. */
export interface View extends Player {
  readonly canvas: Canvas;
  readonly theme: Theme;
  readonly layout: Layout;
  readonly preferences: Preferences;
  /** A pause shows no pieces, so that it gives no time to think. */
  readonly hidden: boolean;
}
