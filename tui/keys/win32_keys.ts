// Keys in win32-input-mode: `CSI virtualKey;scanCode;character;isDown;state;count _`.

import { type Key, nameOfCharacter, symbolOf } from "./key.ts";

// deno-fmt-ignore
const VIRTUAL_KEYS: Readonly<Record<number, string>> = {
  8: "backspace", 9: "tab", 13: "enter", 16: "shift", 17: "ctrl", 18: "alt", 27: "escape",
  32: "space", 33: "pageup", 34: "pagedown", 35: "end", 36: "home",
  37: "left", 38: "up", 39: "right", 40: "down", 45: "insert", 46: "delete",
};

const ALT = 0x03, CTRL = 0x0c, SHIFT = 0x10;

/** The mode sends a held key's repeats as more presses, so it keeps track of what is down. */
export class Win32Keys {
  /** Names by virtual key. A release may carry another character than its press did. */
  private readonly down = new Map<number, string>();

  read(parameters: string): Key | null {
    const [virtual = 0, , character = 0, isDown = 0, state = 0] = parameters.split(";").map(Number);
    const wasDown = this.down.has(virtual);
    const name = this.down.get(virtual) ?? nameOf(virtual, character);
    if (!name) return null;
    if (isDown) this.down.set(virtual, name);
    else this.down.delete(virtual);
    return {
      name,
      symbol: symbolOf(name, character),
      action: !isDown ? "release" : wasDown ? "repeat" : "press",
      shift: (state & SHIFT) !== 0,
      ctrl: (state & CTRL) !== 0,
      alt: (state & ALT) !== 0,
    };
  }

  /** Releases that happen in another window never arrive. */
  forgetHeld(): void {
    this.down.clear();
  }
}

function nameOf(virtual: number, character: number): string | null {
  if (virtual in VIRTUAL_KEYS) return VIRTUAL_KEYS[virtual];
  // Windows numbers a letter key by its Latin letter, or by its place if the layout has none.
  if (virtual >= 0x30 && virtual <= 0x5a) return nameOfCharacter(virtual);
  if (virtual >= 0x60 && virtual <= 0x69) return String(virtual - 0x60);
  if (virtual >= 0x70 && virtual <= 0x7b) return `f${virtual - 0x6f}`;
  return virtual === 0 ? null : nameOfCharacter(character);
}
