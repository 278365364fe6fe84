// What a key can do, and which keys do it by default.

import { Button } from "../../engine/api.ts";
import type { KeySet, Mode } from "../../engine/mode.ts";
import type { ButtonName } from "../../replay/format/input.ts";

export type Action = ButtonName | "wall_left" | "wall_right" | Command;

/** What a key can do to the game, and not to the piece. Only practice has the last two. */
const COMMANDS = ["pause", "restart", "end", "undo", "hint"] as const;
type Command = typeof COMMANDS[number];

export function isPracticeAction(action: Action): action is "undo" | "hint" {
  return action === "undo" || action === "hint";
}

/** An action on the piece, and not on the game. */
export type GameAction = Exclude<Action, Command>;

export function isGameAction(action: Action): action is GameAction {
  return !COMMANDS.some((command) => command === action);
}

export const KEY_SETS: readonly KeySet[] = ["arcade", "guideline"];

/** For each action, key names such as `a`, `left` or `shift+left`. */
export type Bindings = Readonly<Partial<Record<Action, readonly string[]>>>;

const SHARED: Bindings = {
  wall_left: ["shift+left"],
  wall_right: ["shift+right"],
  pause: ["p"],
  restart: ["backspace"],
  end: ["escape"],
  undo: ["u"],
  hint: ["h"],
};

export const DEFAULT_BINDINGS: Readonly<Record<KeySet, Bindings>> = {
  arcade: {
    left: ["a", "left"],
    right: ["d", "right"],
    down: ["s", "down"],
    drop: ["w", "up"],
    ccw: ["q", "z"],
    cw: ["r", "e", "x"],
    flip: ["c"],
    ...SHARED,
    pause: ["space", "p"],
  },
  guideline: {
    left: ["left"],
    right: ["right"],
    down: ["down"],
    drop: ["space"],
    ccw: ["z"],
    cw: ["up", "x"],
    flip: ["a"],
    hold: ["c"],
    ...SHARED,
  },
};

export function actionsOf(set: KeySet): Action[] {
  return Object.keys(DEFAULT_BINDINGS[set]) as Action[];
}

export function actionLabel(action: Action, set: KeySet): string {
  const labels: Partial<Record<Action, string>> = {
    down: "soft drop",
    drop: set === "guideline" ? "hard drop" : "sonic drop",
    ccw: "turn left",
    cw: "turn right",
    flip: set === "guideline" ? "flip" : "turn left 2",
    end: "end game",
  };
  return labels[action] ?? action.replace("_", " ");
}

/** A game asks at every key and every picture. A change of keys makes a new object. */
const WITH_DEFAULTS = new WeakMap<Bindings, Bindings>();

/** The defaults, overridden by a player's choices. A chosen key leaves its default action. */
export function bindingsFor(set: KeySet, settings: { keys: Record<KeySet, Bindings> }): Bindings {
  const chosen = settings.keys[set];
  if (!WITH_DEFAULTS.has(chosen)) WITH_DEFAULTS.set(chosen, withDefaults(set, chosen));
  return WITH_DEFAULTS.get(chosen)!;
}

function withDefaults(set: KeySet, chosen: Bindings): Bindings {
  const taken = Object.values(chosen).flat();
  return Object.fromEntries(
    actionsOf(set).map((action) => [
      action,
      chosen[action] ?? DEFAULT_BINDINGS[set][action]!.filter((name) => !taken.includes(name)),
    ]),
  );
}

/** A keypad's digit moves unless it is bound. Most terminals cannot tell it from the other. */
const DIGIT_ARROWS: Readonly<Record<string, string>> = {
  2: "down",
  4: "left",
  5: "down",
  6: "right",
  8: "up",
};

/** The action of the first of a key's names that has one. With Shift, `shift+NAME` comes first. */
export function boundAction(
  bindings: Bindings,
  names: readonly string[],
  isShifted: boolean = false,
): Action | null {
  for (const name of [...names, DIGIT_ARROWS[names[0]]]) {
    for (const bound of isShifted ? [`shift+${name}`, name] : [name]) {
      const action = (Object.keys(bindings) as Action[]).find((one) =>
        bindings[one]!.includes(bound)
      );
      if (action) return action;
    }
  }
  return null;
}

/** The actions that a mode has, in the order in which they are listed. */
export function actionsIn({ keySet, buttons }: Mode, isPractice: boolean): Action[] {
  return actionsOf(keySet).filter((action) =>
    action in Button
      ? buttons.includes(Button[action as ButtonName])
      : isPractice || !isPracticeAction(action)
  );
}

export function isSlide(action: Action): action is "wall_left" | "wall_right" {
  return action === "wall_left" || action === "wall_right";
}
