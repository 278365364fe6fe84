// Keys sent as `CSI ... letter`, `CSI ... ~` or the kitty protocol's `CSI ... u`.

import { type Key, type KeyAction, nameOfCharacter, symbolOf } from "./key.ts";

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

/** A keypad key has one name, with Num Lock on or off. */
// deno-fmt-ignore
const KITTY_KEYS: Readonly<Record<number, string>> = {
  57399: "0", 57400: "1", 57401: "down", 57402: "3", 57403: "left", 57404: "5", 57405: "right",
  57406: "7", 57407: "up", 57408: "9", 57409: ".",
  57410: "/", 57411: "*", 57412: "-", 57413: "+", 57414: "enter",
  57425: "0", 57424: "1", 57420: "down", 57422: "3", 57417: "left", 57427: "5", 57418: "right",
  57423: "7", 57419: "up", 57421: "9", 57426: ".",
  57441: "shift", 57442: "ctrl", 57443: "alt", 57447: "shift", 57448: "ctrl", 57449: "alt",
};

const PRIVATE_USE = { first: 0xe000, last: 0xf8ff };
const LAST_LATIN = 0x24f;
const SHIFT = 1, ALT = 2, CTRL = 4, SUPER = 8;
const ACTIONS: readonly KeyAction[] = ["press", "press", "repeat", "release"];

/** Reads `code:shifted:base;modifiers:type` and a final character. */
export function csiKey(parameters: string, final: string): Key | null {
  const [[code, shifted = 0, base = 0], [modifiers = 1, type = 1] = []] = parameters.split(";")
    .map((group) => group.split(":").map(Number));
  const name = final === "u"
    ? kittyName(code, base)
    : final === "~"
    ? BY_NUMBER[code]
    : BY_LETTER[final];
  if (!name) return null;
  const bits = Math.max(0, modifiers - 1);
  return {
    name,
    symbol: symbolOf(name, shifted),
    action: ACTIONS[type] ?? "press",
    shift: (bits & SHIFT) !== 0,
    ctrl: (bits & CTRL) !== 0,
    alt: (bits & (ALT | SUPER)) !== 0,
  };
}

/** A Latin key goes by its letter, as on AZERTY; any other by its place on a US keyboard. */
function kittyName(code: number, base: number): string | null {
  if (code >= PRIVATE_USE.first && code <= PRIVATE_USE.last) return KITTY_KEYS[code] ?? null;
  return nameOfCharacter(code > LAST_LATIN && base > 0 ? base : code);
}
