// Keys by name, the same whichever way a terminal reports them.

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
  readonly action: KeyAction;
  readonly shift: boolean;
  readonly ctrl: boolean;
  readonly alt: boolean;
  /** The Shift and Alt keys that are down, by name, as far as the terminal tells. */
  readonly modifierKeys: readonly string[];
}

/** Those that may be bound. Ctrl may not, since with C or Z it leaves the game. */
export const MODIFIER_KEYS: ReadonlyMap<string, "shift" | "alt"> = new Map([
  ["left_shift", "shift"],
  ["right_shift", "shift"],
  ["left_alt", "alt"],
  ["right_alt", "alt"],
]);

/** What a keypad's digits are without Num Lock. */
// deno-fmt-ignore
const KEYPAD_MOVES: Readonly<Record<string, string>> = {
  0: "insert", 1: "end", 2: "down", 3: "pagedown", 4: "left", 5: "5", 6: "right", 7: "home",
  8: "up", 9: "pageup", ".": "delete",
};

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
