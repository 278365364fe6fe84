// What a key can do, which keys do it, and the names by which they are bound and shown.

import { Button } from "../../engine/api.ts";
import type { KeySet, Mode } from "../../engine/mode.ts";
import type { ButtonName } from "../../replay/format/input.ts";
import type { Settings } from "../settings.ts";

/** `hard_drop` is for the arcade keys, whose modes have no one button that does it. */
export type Action = ButtonName | "hard_drop" | "wall_left" | "wall_right" | Command;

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

/** What the screens call a set of keys. The config keeps the other name. */
export function keySetName(set: KeySet): string {
  return set === "guideline" ? "modern" : set;
}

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
    hard_drop: [],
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

/** It turns the sound on and off, unless the player has bound it. */
export const SOUND_KEY = "m";

export const LAYOUTS = ["arcade", "usual"] as const;

/** Where the arcade modes have Up and Space: as the arcade's stick would, or as other games do. */
export type KeyLayout = typeof LAYOUTS[number];

const USUAL_ARCADE_KEYS: Bindings = {
  ...DEFAULT_BINDINGS.arcade,
  drop: ["w"],
  hard_drop: ["space"],
  cw: ["r", "up", "e", "x"],
  pause: ["p"],
};

export function defaultBindings(set: KeySet, layout?: KeyLayout): Bindings {
  return set === "arcade" && layout === "usual" ? USUAL_ARCADE_KEYS : DEFAULT_BINDINGS[set];
}

export function actionsOf(set: KeySet): Action[] {
  return Object.keys(DEFAULT_BINDINGS[set]) as Action[];
}

export function actionLabel(action: Action, set: KeySet): string {
  const labels: Partial<Record<Action, string>> = {
    down: "soft drop",
    drop: set === "guideline" ? "hard drop" : "sonic drop",
    hard_drop: "hard drop",
    ccw: "turn left",
    cw: "turn right",
    flip: set === "guideline" ? "turn 180" : "also turn left",
    wall_left: "to left wall",
    wall_right: "to right wall",
    end: "end game",
  };
  return labels[action] ?? action;
}

/** A game asks at every key and every picture. A change of keys makes a new object. */
const MERGED = new WeakMap<Bindings, { defaults: Bindings; all: Bindings }>();

/** The defaults, overridden by a player's choices. A chosen key leaves its default action. */
export function bindingsFor(
  set: KeySet,
  { keys, layout }: Pick<Settings, "keys" | "layout">,
): Bindings {
  const [chosen, defaults] = [keys[set], defaultBindings(set, layout)];
  if (MERGED.get(chosen)?.defaults !== defaults) {
    MERGED.set(chosen, { defaults, all: merged(defaults, chosen) });
  }
  return MERGED.get(chosen)!.all;
}

function merged(defaults: Bindings, chosen: Bindings): Bindings {
  const taken = Object.values(chosen).flat();
  return Object.fromEntries(
    Object.entries(defaults).map(([action, names]) => [
      action,
      chosen[action as Action] ?? names.filter((name) => !taken.includes(name)),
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
  const actions = Object.keys(bindings) as Action[];
  for (const name of [...names, DIGIT_ARROWS[names[0]]]) {
    for (const bound of isShifted ? [`shift+${name}`, name] : [name]) {
      const action = actions.find((one) => bindings[one]!.includes(bound));
      if (action) return action;
    }
  }
  return null;
}

/** The actions that a mode has, in the order in which they are listed. */
export function actionsIn(
  { keySet, buttons }: Mode,
  bindings: Bindings,
  isPractice: boolean,
): Action[] {
  return actionsOf(keySet).filter((action) => {
    if (action in Button) return buttons.includes(Button[action as ButtonName]);
    if (action === "hard_drop") return bindings.hard_drop!.length > 0;
    return isPractice || !isPracticeAction(action);
  });
}

export function isSlide(action: Action): action is "wall_left" | "wall_right" {
  return action === "wall_left" || action === "wall_right";
}

export const WHY_NOT_CTRL = "Ctrl cannot be bound, since with C or Z it would leave the game";

/** Those that may be bound. */
export const MODIFIER_KEYS: ReadonlyMap<string, "shift" | "alt"> = new Map([
  ["left_shift", "shift"],
  ["right_shift", "shift"],
  ["left_alt", "alt"],
  ["right_alt", "alt"],
]);

// deno-fmt-ignore
export const NAMED_KEYS: readonly string[] = [
  "left", "right", "up", "down", "space", "enter", "tab", "backspace", "escape",
  "home", "end", "pageup", "pagedown", "insert", "delete", "shift", "alt", ...MODIFIER_KEYS.keys(),
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
];

const CONTROL_NAMES: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
};

// A terminal without the kitty protocol sends only the letter, so its place comes from a table.
const RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбюёіїє";
const SAME_PLACE = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'";

/** The name of the key that types a character, or null for a control code without a key. */
export function nameOfCharacter(code: number): string | null {
  if (code in CONTROL_NAMES) return CONTROL_NAMES[code];
  if (code < 32 || (code > 127 && code < 160) || code > 0x10ffff) return null;
  const [character] = String.fromCodePoint(code).toLowerCase();
  return SAME_PLACE[RUSSIAN.indexOf(character)] ?? character;
}

const ARROWS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };
const ALIASES: ReadonlyMap<string, string> = new Map([
  ["esc", "escape"],
  ["return", "enter"],
  ...Object.entries(ARROWS).map(([name, arrow]) => [arrow, name] as const),
]);

/** A key's name from the way that a person wrote it, or null if there is no such key. */
export function parseKeyName(written: string): string | null {
  const [, shift, word] = /^(shift\s*\+\s*(?=.))?(.*)$/su.exec(written.toLowerCase())!;
  const name = ALIASES.get(word) ?? word.replace(/^(left|right)[ -]?(shift|alt)$/, "$1_$2");
  if (NAMED_KEYS.includes(name)) return shift ? `shift+${name}` : name;
  // Most terminals cannot tell Shift from Caps Lock on a letter, so it is not offered.
  return [...name].length === 1 && !shift ? nameOfCharacter(name.codePointAt(0)!) : null;
}

const SHORT_NAMES: Readonly<Record<string, string>> = {
  escape: "Esc",
  backspace: "Bksp",
  left_shift: "LShift",
  right_shift: "RShift",
  left_alt: "LAlt",
  right_alt: "RAlt",
};

/** A key as a screen shows it, such as `A`, `←` or `Shift+←`. */
export function keyLabel(name: string, unicode: boolean): string {
  if (name.startsWith("shift+")) return `Shift+${keyLabel(name.slice(6), unicode)}`;
  return (unicode && ARROWS[name]) || SHORT_NAMES[name] || name[0].toUpperCase() + name.slice(1);
}
