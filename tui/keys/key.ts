// Keys by name, the same whichever way a terminal reports them.

import { MODIFIER_KEYS, nameOfCharacter } from "../../game/play/keys.ts";

/** `tap` is a report that no release will follow: a press, or one of the terminal's repeats. */
export type KeyAction = "press" | "repeat" | "release" | "tap";

export interface Key {
  /** A lower-case character, or one of `NAMED_KEYS`. Shift and the locks do not change it. */
  readonly name: string;
  /** Tells apart two keys of one name, such as the keypad's 8 and the other. */
  readonly place: "main" | "keypad";
  /**
   * What a menu goes by: the name, unless Shift made the key another sign, such as `:`, or it is an
   * arrow of the keypad without Num Lock.
   */
  readonly symbol: string;
  /** What it types, in its own case and script. */
  readonly text?: string;
  readonly action: KeyAction;
  readonly shift: boolean;
  readonly ctrl: boolean;
  readonly alt: boolean;
  /** The Shift and Alt keys that are down, by name, as far as the terminal tells. */
  readonly modifierKeys: readonly string[];
}

/** What a keypad's digits are without Num Lock. */
// deno-fmt-ignore
const KEYPAD_MOVES: Readonly<Record<string, string>> = {
  0: "insert", 1: "end", 2: "down", 3: "pagedown", 4: "left", 5: "5", 6: "right", 7: "home",
  8: "up", 9: "pageup", ".": "delete",
};

export function plainKey(name: string, changes: Partial<Key> = {}): Key {
  const modifiers = { shift: false, ctrl: false, alt: false, modifierKeys: [] };
  return { name, symbol: name, place: "main", action: "tap", ...modifiers, ...changes };
}

/** The key of the keypad that types a character, with Num Lock on or off. */
export function keypadKey(name: string, numLock: boolean): Key {
  return plainKey(name, { place: "keypad", symbol: numLock ? name : KEYPAD_MOVES[name] });
}

/** The same for a key's press and its release, whatever the modifiers do meanwhile. */
export function keyId({ place, name }: Key): string {
  return `${place} ${name}`;
}

/** The symbol of a key whose shifted character is known. A capital is still its letter. */
export function symbolOf(name: string, shifted: number): string {
  const symbol = shifted > 32 ? nameOfCharacter(shifted) : null;
  return symbol === null || /\p{L}/u.test(symbol) ? name : symbol;
}

/** The keys that are down, on a terminal that reports releases. */
export class HeldKeys {
  private readonly down = new Map<string, Key>();

  /** The earliest first. */
  get keys(): Key[] {
    return [...this.down.values()];
  }

  /** Returns the key as it should act. WezTerm and Windows send a repeat as another press. */
  note(key: Key): Key {
    const id = keyId(key);
    const wasDown = this.down.has(id);
    const names = this.keys.map(({ name }) => name);
    const modifierKeys = names.filter((name) => MODIFIER_KEYS.has(name));
    if (key.action === "release") this.down.delete(id);
    else if (key.action !== "tap" && !wasDown) this.down.set(id, { ...key, modifierKeys });
    const action = key.action === "press" && wasDown ? "repeat" : key.action;
    return { ...key, action, modifierKeys };
  }

  /** Releases that happen in another window, or in the shell, never arrive. */
  forget(): void {
    this.down.clear();
  }
}
