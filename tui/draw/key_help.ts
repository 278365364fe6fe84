// Keys beside what they do: the help for a mode as the player has bound it, and drawing any help.

import type { Mode } from "../../engine/mode.ts";
import {
  type Action,
  actionLabel,
  actionsIn,
  type Bindings,
  isGameAction,
  isSlide,
  keyLabel,
} from "../../game/play/keys.ts";
import { BUTTON_NAMES, buttonIndex } from "../../replay/format/input.ts";
import type { FinesseMove } from "../../replay/tally/finesse.ts";
import { type Area, type Canvas, textWidth } from "./canvas.ts";
import type { Theme } from "./theme.ts";

export interface KeyHelp {
  readonly keys: readonly string[];
  readonly meaning: string;
  /** For where the meaning does not fit. */
  readonly short?: string;
  /** Whether it moves the piece, and not the game. */
  readonly isGameKey?: boolean;
}

/** A line's two sides, leaving out spare keys and letters to fit. Null if it cannot. */
function fitted(
  { keys, meaning, short = meaning }: KeyHelp,
  width: number,
): [string, string] | null {
  for (const words of [meaning, short]) {
    for (let count = keys.length; count > 0; count--) {
      const shown = keys.slice(0, count).join(" ");
      if (textWidth(shown) + 1 + textWidth(words) <= width) return [shown, words];
    }
  }
  return null;
}

export function keyHelpFits(help: readonly KeyHelp[], width: number): boolean {
  return help.every(({ keys, meaning, short = meaning }) =>
    textWidth(keys[0]) + 1 + short.length <= width
  );
}

/** The meanings stand in a column, or against the right edge if they cannot. Returns the next row. */
export function drawKeyHelp(
  canvas: Canvas,
  theme: Theme,
  { x, y, width }: Area,
  help: readonly KeyHelp[],
): number {
  const lines = help.map((line) => fitted(line, width) ?? ["", ""]);
  const [keysWidth, meaningsWidth] = [0, 1].map((side) =>
    Math.max(...lines.map((line) => textWidth(line[side])))
  );
  const indent = Math.min(keysWidth + 2, width - meaningsWidth);
  for (const [keys, meaning] of lines) {
    canvas.text(x, y, keys, theme.bold);
    canvas.text(
      x + (indent > keysWidth ? indent : width - textWidth(meaning)),
      y++,
      meaning,
      theme.dim,
    );
  }
  return y;
}

const SHORT_LABELS: Readonly<Partial<Record<Action, string>>> = { ccw: "turn L", cw: "turn R" };

export function labelsOf(bindings: Bindings, action: Action, unicode: boolean): string[] {
  const names = bindings[action] ?? [];
  return names.length === 0 ? ["-"] : names.map((name) => keyLabel(name, unicode));
}

/** `slides` adds the keys that go to the wall, which a terminal without releases needs. */
export function modeKeyHelp(
  mode: Mode,
  bindings: Bindings,
  { unicode, slides, isPractice }: { unicode: boolean; slides: boolean; isPractice: boolean },
): KeyHelp[] {
  const labels = (action: Action): string[] => labelsOf(bindings, action, unicode);
  const actions = actionsIn(mode, isPractice).filter((action) => !isSlide(action));
  const help = actions.map((action): KeyHelp => ({
    keys: labels(action),
    meaning: actionLabel(action, mode.keySet),
    short: SHORT_LABELS[action],
    isGameKey: isGameAction(action),
  }));
  if (!slides) return help;
  const isUsual = bindings.wall_left?.[0] === "shift+left" &&
    bindings.wall_right?.[0] === "shift+right";
  const keys = isUsual
    ? `Shift+${unicode ? "←→" : "<>"}`
    : `${labels("wall_left")[0]} ${labels("wall_right")[0]}`;
  return help.toSpliced(2, 0, { keys: [keys], meaning: "to wall", short: "wall", isGameKey: true });
}

/** The keys of a way to place a piece, a line each. Without releases, a slide has its own key. */
export function finesseKeyHelp(
  way: readonly FinesseMove[],
  bindings: Bindings,
  { unicode, hasReleases }: { unicode: boolean; hasReleases: boolean },
): KeyHelp[] {
  const lines = way.map(({ button, slides }) => {
    const action = BUTTON_NAMES[buttonIndex(button)];
    const meaning = slides ? "to wall" : action === "left" || action === "right" ? "tap" : "turn";
    const toWall = action === "left" ? "wall_left" : "wall_right";
    const keys = labelsOf(bindings, slides && !hasReleases ? toWall : action, unicode);
    return { keys: keys.slice(0, 1), meaning };
  });
  return [...lines, { keys: labelsOf(bindings, "drop", unicode).slice(0, 1), meaning: "drop" }];
}
