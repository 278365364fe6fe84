// Which key does what.

import type { KeySet } from "../../engine/mode.ts";
import {
  type Action,
  actionsOf,
  type Bindings,
  DEFAULT_BINDINGS,
  type GameAction,
  isGameAction,
} from "../../game/play/actions.ts";
import { type Key, MODIFIER_KEYS, NAMED_KEYS, nameOfCharacter } from "./key.ts";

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

export function actionFor(bindings: Bindings, key: Key): Action | null {
  const find = (name: string | undefined): Action | undefined =>
    (Object.keys(bindings) as Action[]).find((action) => bindings[action]!.includes(name!));
  // `shift` means both Shift keys.
  const findKey = (name: string): Action | undefined => find(name) ?? find(MODIFIER_KEYS.get(name));
  if (MODIFIER_KEYS.has(key.name)) return findKey(key.name) ?? null;

  /** A modifier that is itself a game key changes no other key. */
  const modifies = (modifier: "shift" | "alt"): boolean => {
    const down = key.modifierKeys.filter((name) => MODIFIER_KEYS.get(name) === modifier);
    return key[modifier] && (down.length > 0 ? down : [modifier]).some((name) => !findKey(name));
  };
  if (key.ctrl || modifies("alt")) return null;
  const typed = key.place === "keypad" ? key.name : key.symbol;
  for (const name of [key.name, typed, DIGIT_ARROWS[key.name]]) {
    const action = (modifies("shift") ? find(`shift+${name}`) : undefined) ?? find(name);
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
  const name = ALIASES.get(word) ?? word.replace(/^(left|right)[ -]?(shift|alt)$/, "$1_$2");
  if (NAMED_KEYS.includes(name)) return shift ? `shift+${name}` : name;
  // Most terminals cannot tell Shift from Caps Lock on a letter, so it is not offered.
  return [...name].length === 1 && !shift ? nameOfCharacter(name.codePointAt(0)!) : null;
}

const ARROWS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };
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

/** Those of some keys that move the piece, each with its action. */
export function gameKeysAmong(keys: readonly Key[], bindings: Bindings): [Key, GameAction][] {
  return keys.flatMap((key) => {
    const action = actionFor(bindings, key);
    return action && isGameAction(action) ? [[key, action]] : [];
  });
}
