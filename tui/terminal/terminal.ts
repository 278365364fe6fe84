// What the app needs of a terminal. It is given one, so a test can bring its own.

import type { Size } from "../draw/canvas.ts";
import type { Depth } from "./style.ts";

export interface Terminal {
  size(): Size;
  setRaw(raw: boolean): void;
  write(text: string): void;
  /** Starts to hand over what the terminal sends. It reads no more until `take` has settled. */
  read(take: (bytes: Uint8Array) => Promise<void> | null): void;
  listen(listener: TerminalListener): void;
  /** Stops the job, and resolves once the shell continues it. Null on a system without jobs. */
  readonly stopJob: (() => Promise<void>) | null;
}

export interface TerminalListener {
  resized(): void;
  suspendAsked(): void;
  continued(): void;
  /** A signal asks the program to end. */
  quit(exitCode: number): void;
  /** A hang-up or a crash is ending it, and nothing can be waited for. */
  ended(exitCode: number): void;
}

/** What a terminal can show. */
export interface Display {
  readonly depth: Depth;
  readonly unicode: boolean;
  /** As 0xrrggbb, or null if the terminal has not said. */
  readonly background: number | null;
}
