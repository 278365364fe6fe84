// The library's boundary. A program's mistakes are caught here, so the controllers check nothing.

import { Button, type Ending, type Game, type GameView, type Piece, type Setup } from "./api.ts";

const BUTTONS: ReadonlySet<unknown> = new Set(Object.values(Button));

/** A value that a program gave, as an error shows it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return isObject(value) ? "an object" : String(value);
}

export function checkedButton(value: Button): Button {
  if (BUTTONS.has(value)) return value;
  throw new TypeError(`${shown(value)} is not one button; give a value such as Button.left`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Shows what is promised of a game, and nothing else. */
export class GuardedView<Inner extends GameView = GameView> implements GameView {
  constructor(protected readonly inner: Inner) {}

  get setup(): Setup {
    return this.inner.setup;
  }

  get buttons(): readonly Button[] {
    return this.inner.buttons;
  }

  get width(): number {
    return this.inner.width;
  }

  get height(): number {
    return this.inner.height;
  }

  get frame(): number {
    return this.inner.frame;
  }

  get score(): number {
    return this.inner.score;
  }

  get level(): number {
    return this.inner.level;
  }

  get lines(): number {
    return this.inner.lines;
  }

  get pieces(): number {
    return this.inner.pieces;
  }

  get grade(): string | null {
    return this.inner.grade;
  }

  get ending(): Ending | null {
    return this.inner.ending;
  }

  get piece(): Piece | null {
    return this.inner.piece;
  }

  get next(): string {
    return this.inner.next;
  }

  get stored(): string | null {
    return this.inner.stored;
  }

  isFilled(x: number, y: number): boolean {
    return this.inner.isFilled(x, y);
  }

  wellRows(): string[] {
    return this.inner.wellRows();
  }

  clone(): Game {
    return new GuardedGame(this.inner.clone());
  }
}

export class GuardedGame extends GuardedView<Game> implements Game {
  press(button: Button): void {
    this.inner.press(checkedButton(button));
  }

  release(button: Button): void {
    this.inner.release(checkedButton(button));
  }

  advanceTo(frame: number): void {
    this.inner.advanceTo(frame);
  }
}
