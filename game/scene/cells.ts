// What stands in each cell of a well, for anything that draws one.

import type { Rules } from "../../engine/mode.ts";
import type { Coloured } from "../../engine/pieces/form.ts";
import { FULL_BRIGHTNESS, type FullView, Phase } from "../../engine/view.ts";
import type { Scene } from "./scene.ts";

export type Content =
  | { readonly kind: "active" | "ghost" | "hint" | "target"; readonly letter: string }
  | {
    readonly kind: "locked";
    readonly letter: string;
    readonly brightness: number;
    /** The same for the cells of one piece, so that neighbours of one colour can be told apart. */
    readonly piece: number;
  }
  | { readonly kind: "flash" };

const WIPE_FRAMES = 10;

/** What a player may choose not to see. */
export interface Extras {
  readonly ghost: boolean;
  readonly motion: boolean;
  /** Whether to show in full the cells that the rules fade or hide. */
  readonly secrets?: boolean;
}

/** Tells `visit` of all that is in the well. Where it names a cell twice, the later one is on top. */
export function visitCells(
  { game, tally: { lastPlacement }, hint, target = [] }: Scene,
  visit: (x: number, y: number, content: Content) => void,
  extras: Extras = { ghost: true, motion: true },
): void {
  // A hint would be lost among the outlines of the other pieces.
  (hint ? [] : target.toReversed()).forEach((row, y) => {
    for (const { 0: letter, index: x } of row.matchAll(/[A-Z]/g)) {
      visit(x, y, { kind: "target", letter });
    }
  });
  const stack = extras.secrets ? game : game.shownStack;
  for (let y = 0; y < stack.stackHeight; y++) {
    for (let x = 0; x < game.width; x++) {
      const letter = stack.letterAt(x, y);
      if (letter === ".") continue;
      const brightness = extras.secrets ? FULL_BRIGHTNESS : stack.brightnessAt(x, y);
      if (brightness === 0) continue;
      visit(x, y, { kind: "locked", letter, brightness, piece: stack.pieceAt(x, y) });
    }
  }
  if (game.ending !== null) return;

  const age = lastPlacement ? game.frame - lastPlacement.frame : Infinity;
  // Cleared rows vanish from the middle outwards.
  for (const y of extras.motion ? game.openRows : []) {
    for (let x = 0; x < Math.floor(game.width / 2 * (1 - age / WIPE_FRAMES)); x++) {
      visit(x, y, { kind: "flash" });
      visit(game.width - 1 - x, y, { kind: "flash" });
    }
  }

  // A piece that waits a frame to be written into the well must not blink.
  const piece = game.phase === Phase.lock ? game.latestPiece : game.piece;
  const { letter = "", cells = [], room = 0 } = piece ?? {};
  if (game.showsGhost && extras.ghost) {
    for (const [x, y] of cells) visit(x, y - room, { kind: "ghost", letter });
  }
  for (const [x, y] of hint?.cells ?? []) visit(x, y, { kind: "hint", letter: hint!.letter });
  for (const [x, y] of cells) visit(x, y, { kind: "active", letter });
}

/** Whether two neighbours are of one piece. */
export function areJoined(a: Content, b: Content | undefined): boolean {
  if (a.kind !== "locked" || b?.kind !== "locked") return a.kind === b?.kind;
  return a.piece !== 0 && a.piece === b.piece;
}

/** Whether a locked cell lies anywhere above a place. */
export function isCovered(game: FullView, x: number, y: number): boolean {
  for (let above = y + 1; above < game.stackHeight; above++) {
    if (game.isFilled(x, above)) return true;
  }
  return false;
}

/** The pieces' colours as they are now. The list stays the same object until they change. */
export function coloursOf({ rules, level }: FullView): readonly Coloured[] {
  const { levelColours } = rules.mode;
  return levelColours?.[level % levelColours.length] ?? rules.forms;
}

/** The width or the height of the largest form, as it spawns. */
export function largestSide({ forms }: Rules, side: "width" | "height"): number {
  return Math.max(...forms.map((form) => form.shapes[0][side]));
}
