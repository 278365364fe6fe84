// The process's own terminal, and the signals that come with it.

import { orNull } from "../../replay/failure.ts";
import type { Size } from "../../tui/draw/canvas.ts";
import type { Terminal, TerminalListener } from "../../tui/terminal/terminal.ts";
import { writeAll } from "../output.ts";
import { sleep } from "../system_clock.ts";

/** A shell reports death by a signal as 128 plus its number. */
const SIGNAL_EXIT_CODES = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
  SIGBREAK: 149,
} as const;

const USUAL_SIZE: Size = { columns: 80, rows: 24 };

/** After a hang-up every call on the terminal throws, and no such failure may stop the next step. */
export class Tty implements Terminal {
  readonly stopJob: Terminal["stopJob"] = Deno.build.os === "windows" ? null : stopJob;
  private listener: TerminalListener | null = null;

  size(): Size {
    const size = orNull(() => Deno.consoleSize());
    return size && size.columns > 0 && size.rows > 0 ? size : USUAL_SIZE;
  }

  setRaw(raw: boolean): void {
    orNull(() => Deno.stdin.setRaw(raw));
  }

  write(text: string): void {
    orNull(() => writeAll(Deno.stdout, text));
  }

  async read(take: (bytes: Uint8Array) => Promise<void> | null): Promise<void> {
    const buffer = new Uint8Array(4096);
    while (true) {
      const count = await Deno.stdin.read(buffer).catch(() => null);
      if (count === null) return this.listener?.ended(SIGNAL_EXIT_CODES.SIGHUP);
      await take(buffer.subarray(0, count));
    }
  }

  listen(listener: TerminalListener): void {
    this.listener = listener;
    // `unload` does not fire after an uncaught error. These two do, before the message is printed.
    for (const name of ["error", "unhandledrejection", "unload"]) {
      addEventListener(name, () => listener.ended(1));
    }
    // No system has all of these signals.
    const on = (signal: string, handler: () => void): unknown =>
      orNull(() => Deno.addSignalListener(signal as Deno.Signal, handler));
    on("SIGWINCH", () => listener.resized());
    on("SIGTSTP", () => listener.suspendAsked());
    on("SIGCONT", () => listener.continued());
    for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
      on(signal, () => signal === "SIGHUP" ? listener.ended(code) : listener.quit(code));
    }
  }
}

/** Stopping this process alone would leave `deno task` in the foreground, and the terminal hung. */
async function stopJob(): Promise<void> {
  // With no shell to continue the job, the system discards SIGTSTP, and so its sender can end.
  // Otherwise the sender stops, but `deno task` does not: that takes SIGSTOP.
  const sent = orNull(() => signalJob("-TSTP").spawn().status);
  const outcome = await Promise.race([sent, settleSignals().then(() => "stopped")]);
  if (outcome === "stopped") orNull(() => signalJob("-STOP").outputSync());
  await settleSignals();
}

function signalJob(signal: string): Deno.Command {
  return new Deno.Command("kill", { args: [signal, "0"], clearEnv: true, stdin: "null" });
}

/** Long enough for a signal on its way to arrive, such as the SIGTERM that comes with a SIGCONT. */
function settleSignals(): Promise<void> {
  return sleep(150);
}
