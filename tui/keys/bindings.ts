// Which key does what.

import type { Mode } from "../../engine/mode.ts";
import type { ButtonName } from "../../replay/input.ts";
import { type Key, NAMED_KEYS, nameOfCharacter } from "./key.ts";

export type Action = ButtonName | "wall_left" | "wall_right" | "pause" | "restart" | "end";

export const KEY_SETS = ["arcade", "guideline"] as const;
export type KeySet = typeof KEY_SETS[number];

/** For each action, key names such as `a`, `left` or `shift+left`. */
export type Bindings = Readonly<Partial<Record<Action, readonly string[]>>>;

const SHARED: Bindings = {
  wall_left: ["shift+left"],
  wall_right: ["shift+right"],
  pause: ["p"],
  restart: ["backspace"],
  end: ["escape"],
};

export const DEFAULT_BINDINGS: Readonly<Record<KeySet, Bindings>> = {
  arcade: {
    left: ["a", "left"],
    right: ["d", "right"],
    down: ["s", "down"],
    drop: ["w", "up"],
    ccw: ["q", "z"],
    cw: ["r", "e", "x"],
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

export function keySetOf(mode: Mode): KeySet {
  return mode.family === "guideline" ? "guideline" : "arcade";
}

export function actionsOf(set: KeySet): Action[] {
  return Object.keys(DEFAULT_BINDINGS[set]) as Action[];
}

export function actionLabel(action: Action, set: KeySet): string {
  const labels: Partial<Record<Action, string>> = {
    down: "soft drop",
    drop: set === "guideline" ? "hard drop" : "sonic drop",
    ccw: "turn left",
    cw: "turn right",
    end: "end game",
  };
  return labels[action] ?? action.replace("_", " ");
}

/** The defaults, overridden by a player's choices. A chosen key leaves its default action. */
export function withDefaults(set: KeySet, chosen: Bindings): Bindings {
  const taken = Object.values(chosen).flat();
  return Object.fromEntries(
    actionsOf(set).map((action) => [
      action,
      chosen[action] ?? DEFAULT_BINDINGS[set][action]!.filter((name) => !taken.includes(name)),
    ]),
  );
}

/** Without the kitty protocol the keypad's arrows look like digits while Num Lock is on. */
const KEYPAD_ARROWS: Readonly<Record<string, string>> = {
  2: "down",
  4: "left",
  6: "right",
  8: "up",
};

export function actionFor(bindings: Bindings, key: Key): Action | null {
  const find = (name: string): Action | undefined =>
    (Object.keys(bindings) as Action[]).find((action) => bindings[action]!.includes(name));
  // A modifier that is itself a game key changes no other key.
  if (key.ctrl || (key.alt && !find("alt"))) return null;
  const shifted = key.shift && !find("shift");
  for (const name of [key.name, key.symbol, KEYPAD_ARROWS[key.name]]) {
    const action = (shifted ? find(`shift+${name}`) : undefined) ?? find(name);
    if (action) return action;
  }
  return null;
}

const ALIASES: ReadonlyMap<string, string> = new Map([
  ["esc", "escape"],
  ["return", "enter"],
  ["←", "left"],
  ["→", "right"],
  ["↑", "up"],
  ["↓", "down"],
]);

/** A key's name from the way that a person wrote it, or null if there is no such key. */
export function parseKeyName(written: string): string | null {
  const [, shift, word] = /^(shift\s*\+\s*(?=.))?(.*)$/su.exec(written.toLowerCase())!;
  const name = ALIASES.get(word) ?? word;
  if (NAMED_KEYS.includes(name)) return shift ? `shift+${name}` : name;
  // Most terminals cannot tell Shift from Caps Lock on a letter, so it is not offered.
  return [...name].length === 1 && !shift ? nameOfCharacter(name.codePointAt(0)!) : null;
}

const ARROWS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };
const SHORT_NAMES: Readonly<Record<string, string>> = { escape: "Esc", backspace: "Bksp" };

/** A key as a screen shows it, such as `A`, `←` or `Shift+←`. */
export function keyLabel(name: string, unicode: boolean): string {
  if (name.startsWith("shift+")) return `Shift+${keyLabel(name.slice(6), unicode)}`;
  return (unicode && ARROWS[name]) || SHORT_NAMES[name] || name[0].toUpperCase() + name.slice(1);
}
