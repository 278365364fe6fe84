import type { Canvas, Size } from "./draw/canvas.ts";
import type { Theme } from "./draw/theme.ts";
import type { Host } from "./host.ts";
import type { Protocol, TerminalEvent } from "./keys/decoder.ts";
import type { Key } from "./keys/key.ts";

/** One thing that fills the window. Times are in milliseconds, from `performance.now`. */
export interface Screen {
  /** The smallest window in which it can be drawn. */
  readonly size: Size;
  readonly takesClicks?: boolean;
  /** It can be drawn at once, but keys wait for this. */
  readonly ready?: Promise<unknown>;
  draw(canvas: Canvas): void;
  /** Whether a key should act only once however long it is held. The default is `isMenuCommand`. */
  actsOnce?(key: Key): boolean;
  /** A key has gone down or repeated. */
  keyDown(key: Key, now: number): void;
  keyUp?(key: Key): void;
  /** Sees everything that the terminal sends, before it is acted on. */
  observe?(event: TerminalEvent): void;
  /** Catches up with the clock. Returns when to be called again, or null to sleep until a key. */
  update?(now: number): number | null;
  /** The player cannot see or reach the screen: focus is lost, or the window is too small. */
  interrupt?(): void;
  /** The program is ending, perhaps by a crash. */
  close?(): void;
}

/** What a screen may ask of the program around it. */
export interface Stage {
  readonly host: Host;
  readonly theme: Theme;
  readonly protocol: Protocol;
  show(screen: Screen): void;
  quit(): void;
}

export const MENU_SIZE: Size = { columns: 76, rows: 22 };

/** The screens on the way to a game and back fit half a wide window. */
export const NARROW_MENU_SIZE: Size = { columns: 54, rows: 22 };

export function isMenuCommand({ name }: Key): boolean {
  return name === "enter" || name === "space" || name === "escape";
}

export const INPUT_MODE_NAMES: Readonly<Record<Protocol, string>> = {
  kitty: "held keys (kitty)",
  win32: "held keys (win32)",
  legacy: "taps (no release)",
};

/** Moves through a list, round its ends. */
export function cycle(index: number, by: number, length: number): number {
  return (index + by + length) % length;
}
