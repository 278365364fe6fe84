// The terminal's modes, and putting them back.

import type { Size } from "./draw/canvas.ts";

const CSI = "\x1b[";

/**
 * Set in this order and undone in reverse. Keyboard flags belong to the alternate screen, so they
 * must be popped before it is left.
 */
const MODES: readonly [on: string, off: string][] = [
  [`${CSI}?1049h`, `${CSI}?1049l`], // the alternate screen
  [`${CSI}?25l`, `${CSI}?25h`], // no cursor
  [`${CSI}?7l`, `${CSI}?7h`], // no wrapping at the last column
  [`${CSI}>15u`, `${CSI}<u`], // kitty keyboard: every key, with releases and layouts
  [`${CSI}?9001h`, `${CSI}?9001l`], // win32-input-mode
  [`${CSI}?1004h`, `${CSI}?1004l`], // focus reports
];
const MOUSE_ON = `${CSI}?1000h${CSI}?1006h`, MOUSE_OFF = `${CSI}?1006l${CSI}?1000l`;
/** Which keyboard flags were granted, and what colour is the background? Nothing waits for these. */
const QUERIES = `${CSI}?u\x1b]11;?\x1b\\`;

const USUAL_SIZE: Size = { columns: 80, rows: 24 };
const ENCODER = new TextEncoder();

/** After a hang-up every call on the terminal throws, and no such failure may stop the next step. */
function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

export class Terminal {
  private entered = false;
  private mouse = false;

  enter(): void {
    if (this.entered) return;
    this.entered = true;
    attempt(() => Deno.stdin.setRaw(true));
    this.write(MODES.map(([on]) => on).join("") + QUERIES);
  }

  leave(): void {
    if (!this.entered) return;
    this.reportClicks(false);
    this.write(`${CSI}m${MODES.map(([, off]) => off).reverse().join("")}`);
    attempt(() => Deno.stdin.setRaw(false));
    this.entered = false;
  }

  /** Only menus take the mouse, so that elsewhere it still selects text. */
  reportClicks(wanted: boolean): void {
    if (wanted === this.mouse || !this.entered) return;
    this.write(wanted ? MOUSE_ON : MOUSE_OFF);
    this.mouse = wanted;
  }

  size(): Size {
    const size = attempt(() => Deno.consoleSize());
    return size && size.columns > 0 && size.rows > 0 ? size : USUAL_SIZE;
  }

  write(text: string): void {
    if (text === "" || !this.entered) return;
    const bytes = ENCODER.encode(text);
    attempt(() => {
      for (let done = 0; done < bytes.length;) done += Deno.stdout.writeSync(bytes.subarray(done));
    });
  }

  /** Yields what the terminal sends, until it hangs up. */
  async *input(): AsyncGenerator<Uint8Array> {
    const buffer = new Uint8Array(4096);
    while (true) {
      const count = await Deno.stdin.read(buffer).catch(() => null);
      if (count === null) return;
      yield buffer.subarray(0, count);
    }
  }

  /**
   * Stops the whole job, and resolves once the shell continues it. Stopping this process alone
   * would leave `deno task` or a launcher in the foreground, and the terminal hung.
   */
  async suspend(): Promise<void> {
    if (Deno.build.os === "windows") return;
    this.leave();
    // With no shell to continue the job, the system discards SIGTSTP, and so its sender can end.
    // Otherwise the sender stops, but `deno task` does not: that takes SIGSTOP.
    const sent = attempt(() => signalJob("-TSTP").spawn().status);
    if (await Promise.race([sent, settleSignals().then(() => "stopped")]) !== "stopped") return;
    attempt(() => signalJob("-STOP").outputSync());
    await settleSignals();
  }
}

function signalJob(signal: string): Deno.Command {
  return new Deno.Command("kill", { args: [signal, "0"], clearEnv: true, stdin: "null" });
}

/** Long enough for a signal on its way to arrive, such as the SIGTERM that comes with a SIGCONT. */
function settleSignals(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 150));
}
