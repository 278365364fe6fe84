// Which key does what.

import {
  type Action,
  type Bindings,
  type GameAction,
  isGameAction,
} from "../../game/play/actions.ts";
import { MODIFIER_KEYS } from "../../game/play/key_names.ts";
import type { Key } from "./key.ts";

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

/** Those of some keys that move the piece, each with its action. */
export function gameKeysAmong(keys: readonly Key[], bindings: Bindings): [Key, GameAction][] {
  return keys.flatMap((key) => {
    const action = actionFor(bindings, key);
    return action && isGameAction(action) ? [[key, action]] : [];
  });
}
