// The names by which keys are bound, and how a screen or a page shows them.

/** Those that may be bound. Ctrl may not, since with C or Z it leaves the game. */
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
