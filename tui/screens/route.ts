import type { Mode, Options } from "../../engine/mode.ts";
import type { Plan } from "../../game/play/plans.ts";
import type { SavedGame } from "../../game/play/saved_game.ts";
import type { EndedRound, Series } from "../../game/play/series.ts";
import type { Session } from "../../game/play/session.ts";
import type { Table } from "../../game/scores/ranking.ts";
import type { Played } from "../../replay/match/played.ts";
import type { ExportKind } from "../host.ts";

/** Where a screen says to go next. directory.ts builds the screen. */
export type Route =
  | { readonly to: "welcome" | "history" | "try handling" | "help" | "keys" }
  | { readonly to: "share"; readonly played: Played; readonly kind: ExportKind }
  | { readonly to: "settings"; readonly during?: Mode }
  | { readonly to: "play"; readonly plan: Plan; readonly atOnce?: boolean }
  /** Goes on with a game that had ended, after an undo. */
  | { readonly to: "play on"; readonly ended: EndedGame }
  | { readonly to: "practice"; readonly mode: string; readonly options: Options }
  | { readonly to: "game over"; readonly ended: EndedGame }
  | { readonly to: "versus"; readonly series: Series }
  | { readonly to: "round over"; readonly series: Series; readonly ended: EndedRound }
  | { readonly to: "scores" | "progress"; readonly table: Table }
  | {
    readonly to: "watch";
    readonly played: Played;
    readonly speed?: number;
    /** A frame, or a few pieces before the top-out if there was one. */
    readonly from?: number | "the top-out";
  };

export interface EndedGame {
  readonly session: Session;
  readonly saved: SavedGame;
  readonly splitsToBeat: readonly number[];
}
