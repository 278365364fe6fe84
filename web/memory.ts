// The player's choices, which the browser keeps from one page to the next.

import { orNull } from "../replay/failure.ts";

/** The values that the browser refused to store. */
const unstored = new Map<string, string>();

/** Null if there is none. It is read each time, since another page may set it. */
export function recall(name: string): string | null {
  return unstored.get(name) ?? orNull(() => localStorage.getItem(`blocky.${name}`));
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`blocky.${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
