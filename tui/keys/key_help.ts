// The help for a mode's keys, as the player has bound them.

import { Button } from "../../engine/api.ts";
import type { Mode } from "../../engine/mode.ts";
import {
  type Action,
  actionLabel,
  actionsOf,
  type Bindings,
  isGameAction,
  isPracticeAction,
} from "../../game/play/actions.ts";
import { BUTTON_NAMES, buttonIndex, type ButtonName } from "../../replay/format/input.ts";
import type { FinesseMove } from "../../replay/tally/finesse_table.ts";
import type { KeyHelp } from "../draw/key_help.ts";
import { keyLabel } from "./bindings.ts";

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
  const applies = (action: Action): boolean =>
    action in Button
      ? mode.buttons.includes(Button[action as ButtonName])
      : !isGameAction(action) && (isPractice || !isPracticeAction(action));
  const help = actionsOf(mode.keySet).filter(applies).map((action): KeyHelp => ({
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
