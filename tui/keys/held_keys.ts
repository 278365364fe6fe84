import { type Key, keyId, MODIFIER_KEYS } from "./key.ts";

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
    const modifierKeys = this.keys.map(({ name }) => name).filter((name) =>
      MODIFIER_KEYS.has(name)
    );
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
