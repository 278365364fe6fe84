// Keys in win32-input-mode: `CSI virtualKey;scanCode;character;isDown;state;count _`.

import { nameOfCharacter } from "../../game/play/keys.ts";
import { type Key, plainKey, symbolOf } from "./key.ts";

// deno-fmt-ignore
const VIRTUAL_KEYS: Readonly<Record<number, string>> = {
  8: "backspace", 9: "tab", 12: "5", 13: "enter", 17: "ctrl", 27: "escape",
  32: "space", 33: "pageup", 34: "pagedown", 35: "end", 36: "home",
  37: "left", 38: "up", 39: "right", 40: "down", 45: "insert", 46: "delete",
};

const ALT = 0x03, CTRL = 0x0c, SHIFT = 0x10, ENHANCED = 0x100;
const VIRTUAL_SHIFT = 16, VIRTUAL_ALT = 18, RIGHT_SHIFT_SCAN = 54;

export interface Win32Event {
  readonly virtual: number;
  readonly scan: number;
  readonly character: number;
  readonly isDown: boolean;
  readonly state: number;
}

export function win32Event(parameters: string): Win32Event {
  const numbers = parameters.split(";").map(Number);
  const [virtual = 0, scan = 0, character = 0, down = 0, state = 0] = numbers;
  return { virtual, scan, character, isDown: down !== 0, state };
}

export class Win32Keys {
  /** By virtual key. A release may carry another character than its press did. */
  private readonly names = new Map<number, string>();

  read(event: Win32Event): Key | null {
    const { virtual, character, isDown, state } = event;
    const name = modifierName(event) ?? this.names.get(virtual) ?? win32Name(virtual, character);
    if (!name) return null;
    if (isDown) this.names.set(virtual, name);
    else this.names.delete(virtual);
    return plainKey(name, {
      symbol: symbolOf(name, character),
      text: String.fromCharCode(character),
      place: virtual === 12 || virtual >= 0x60 && virtual <= 0x69 ? "keypad" : "main",
      action: isDown ? "press" : "release",
      shift: (state & SHIFT) !== 0,
      ctrl: (state & CTRL) !== 0,
      alt: (state & ALT) !== 0,
    });
  }
}

function modifierName({ virtual, scan, state }: Win32Event): string | null {
  if (virtual === VIRTUAL_SHIFT) return scan === RIGHT_SHIFT_SCAN ? "right_shift" : "left_shift";
  if (virtual === VIRTUAL_ALT) return state & ENHANCED ? "right_alt" : "left_alt";
  return null;
}

function win32Name(virtual: number, character: number): string | null {
  if (virtual in VIRTUAL_KEYS) return VIRTUAL_KEYS[virtual];
  // Windows numbers a letter key by its Latin letter, or by its place if the layout has none.
  if (virtual >= 0x30 && virtual <= 0x5a) return nameOfCharacter(virtual);
  if (virtual >= 0x60 && virtual <= 0x69) return String(virtual - 0x60);
  if (virtual >= 0x70 && virtual <= 0x7b) return `f${virtual - 0x6f}`;
  return nameOfCharacter(character);
}
