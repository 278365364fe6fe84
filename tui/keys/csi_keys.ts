// Keys sent as `CSI ... letter`, `CSI ... ~` or the kitty protocol's `CSI ... u`.

import { nameOfCharacter } from "../../game/play/keys.ts";
import { type Key, type KeyAction, keypadKey, plainKey, symbolOf } from "./key.ts";

// deno-fmt-ignore
const BY_LETTER: Readonly<Record<string, string>> = {
  A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", Z: "tab",
  P: "f1", Q: "f2", R: "f3", S: "f4",
};

// deno-fmt-ignore
const BY_NUMBER: Readonly<Record<number, string>> = {
  1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end",
  11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9",
  21: "f10", 23: "f11", 24: "f12",
};

/** rxvt sends an arrow's letter in lower case for Shift. */
const SHIFTED_ARROWS = "abcd";

const FIRST_KEYPAD_CODE = 57399, FIRST_CODE_WITHOUT_NUM_LOCK = 57417;
/** The keypad, in the order of kitty's codes. A key has one name, with Num Lock on or off. */
const KEYPAD = [..."0123456789./*-+", "enter", "=", ",", ..."468293710.5"];

// deno-fmt-ignore
const KITTY_MODIFIERS: Readonly<Record<number, string>> = {
  57441: "left_shift", 57442: "ctrl", 57443: "left_alt",
  57447: "right_shift", 57448: "ctrl", 57449: "right_alt",
};

const PRIVATE_USE = { first: 0xe000, last: 0xf8ff };
const LAST_LATIN = 0x24f;
const MARKS_AT_LETTERS = ["/q", "'w", ";q"];
const SHIFT = 1, ALT = 2, CTRL = 4, SUPER = 8;
const ACTIONS: readonly KeyAction[] = ["press", "press", "repeat", "release"];

/** Reads `code:shifted:base;modifiers:type;text` and a final character. */
export function csiKey(parameters: string, final: string): Key | null {
  const [[code, shifted = 0, base = 0], [modifiers = 1, type = 1] = [], typed] = parameters
    .split(";").map((group) => group.split(":").map(Number));
  const key = keypadKeyOf(code, final) ?? mainKeyOf(code, shifted, base, final);
  // Not every terminal that has the protocol sends the text.
  const codes = typed ?? (final === "u" ? [shifted || code] : []);
  const text = String.fromCodePoint(...codes.filter(isCharacter));
  // An input method's text comes from no key.
  if (!key) return typed ? plainKey("text", { text }) : null;
  const bits = Math.max(0, modifiers - 1);
  return {
    ...key,
    text,
    action: ACTIONS[type] ?? "press",
    shift: (bits & SHIFT) !== 0 || SHIFTED_ARROWS.includes(final) || final === "$",
    ctrl: (bits & CTRL) !== 0,
    alt: (bits & (ALT | SUPER)) !== 0,
  };
}

function isCharacter(code: number): boolean {
  return code <= 0x10ffff && (code < PRIVATE_USE.first || code > PRIVATE_USE.last);
}

function keypadKeyOf(code: number, final: string): Key | null {
  if (final === "E") return keypadKey("5", false);
  const name = KEYPAD[code - FIRST_KEYPAD_CODE];
  return name ? keypadKey(name, code < FIRST_CODE_WITHOUT_NUM_LOCK) : null;
}

function mainKeyOf(code: number, shifted: number, base: number, final: string): Key | null {
  let name: string | null = BY_LETTER[SHIFTED_ARROWS.includes(final) ? final.toUpperCase() : final];
  if (final === "u") name = kittyName(code, base);
  else if (final === "~" || final === "$") name = BY_NUMBER[code];
  return name ? plainKey(name, { symbol: symbolOf(name, shifted) }) : null;
}

/**
 * A Latin key goes by its letter, as on AZERTY; any other by its place on a US keyboard. So do the
 * marks that Hebrew and Greek have at Q and W.
 */
function kittyName(code: number, base: number): string | null {
  if (!isCharacter(code)) return KITTY_MODIFIERS[code] ?? null;
  const isMarkAtLetter = MARKS_AT_LETTERS.includes(String.fromCharCode(code, base));
  return nameOfCharacter(code > LAST_LATIN && base > 0 || isMarkAtLetter ? base : code);
}
