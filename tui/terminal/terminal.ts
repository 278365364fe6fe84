// What the app needs of a terminal, and the modes that it sets there and puts back. The app is given
// its terminal, so a test can bring its own.

import type { Clock } from "../../game/clock.ts";
import { bytesOf } from "../../replay/encoding.ts";
import type { Size } from "../draw/canvas.ts";
import { CSI, type Depth } from "./style.ts";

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
  /** Whether GNU screen stands between the program and the terminal. */
  readonly isInScreen?: boolean;
}

/**
 * Set in this order and undone in reverse. Keyboard flags belong to the alternate screen, so they
 * must be popped before it is left.
 */
const SWITCHES: readonly [on: string, off: string][] = [
  [`${CSI}?1049h`, `${CSI}?1049l`], // the alternate screen
  [`${CSI}?25l`, `${CSI}?25h`], // no cursor
  [`${CSI}?7l`, `${CSI}?7h`], // no wrapping at the last column
  [`${CSI}>15u`, `${CSI}<u`], // kitty keyboard: every key, with releases and layouts
  [`${CSI}?9001h`, `${CSI}?9001l`], // win32-input-mode
  [`${CSI}?1004h`, `${CSI}?1004l`], // focus reports
  [`${CSI}?2004h`, `${CSI}?2004l`], // bracketed paste
];
/** What a screen may ask the terminal to report besides. */
const REPORTS = {
  // Only menus take the mouse, so that elsewhere it still selects text.
  clicks: { on: `${CSI}?1000h${CSI}?1006h`, off: `${CSI}?1006l${CSI}?1000l` },
  // With the kitty protocol, what a dead key or an input method types must be asked for.
  text: { on: `${CSI}=31u`, off: `${CSI}=15u` },
};
/** Which keyboard flags were granted, and what colour is the background? Nothing waits for these. */
const QUERIES = `${CSI}?u\x1b]11;?\x1b\\`;

const ASK_ATTRIBUTES = `${CSI}c`;
const LONGEST_ANSWER_MS = 700;

export class TerminalModes {
  private entered = false;
  /** Called when the terminal has answered, or the wait for that is over. Null unless leaving. */
  private onSettled: (() => void) | null = null;
  private readonly isReported = { clicks: false, text: false };

  constructor(private readonly terminal: Terminal, private readonly clock: Clock) {}

  /** Whether the modes are off, but what the terminal sends must still be thrown away. */
  get isLeaving(): boolean {
    return this.onSettled !== null;
  }

  enter(): void {
    if (this.entered) return;
    this.entered = true;
    this.terminal.setRaw(true);
    this.write(SWITCHES.map(([on]) => on).join("") + QUERIES);
  }

  /** For when there is no time to wait. */
  leaveAtOnce(): void {
    this.switchOff();
    if (this.onSettled) this.onSettled();
    else this.terminal.setRaw(false);
  }

  /**
   * Over a slow link, the release of the last key is still on its way, and would land in the shell.
   * So this asks the terminal a question, and keeps the keyboard until `noteAnswer`.
   */
  leave(): Promise<void> {
    this.switchOff();
    const { promise, resolve } = Promise.withResolvers<void>();
    const cancel = this.clock.at(this.clock.now() + LONGEST_ANSWER_MS, () => this.noteAnswer());
    this.onSettled = () => {
      cancel();
      this.onSettled = null;
      this.terminal.setRaw(false);
      resolve();
    };
    this.terminal.write(ASK_ATTRIBUTES);
    return promise;
  }

  noteAnswer(): void {
    this.onSettled?.();
  }

  private switchOff(): void {
    this.report("clicks", false);
    this.report("text", false);
    this.write(`${CSI}m${SWITCHES.map(([, off]) => off).reverse().join("")}`);
    this.entered = false;
  }

  report(what: keyof typeof REPORTS, wanted: boolean): void {
    if (wanted === this.isReported[what] || !this.entered) return;
    this.write(REPORTS[what][wanted ? "on" : "off"]);
    this.isReported[what] = wanted;
  }

  /** By OSC 52. GNU screen would print the end of a long one, but it passes on short pieces. */
  copy(text: string, { isInScreen }: Display): void {
    const request = `\x1b]52;c;${bytesOf(text).toBase64()}\x07`;
    this.write(isInScreen ? request.replace(/.{1,200}/g, "\x1bP$&\x1b\\") : request);
  }

  /** Nothing is written over the shell's own screen. */
  write(text: string): void {
    if (text !== "" && this.entered) this.terminal.write(text);
  }
}
