// Hands the terminal to a screen, and ends the program when the player leaves.

import { Failure, orNull } from "../../replay/failure.ts";
import { App } from "../../tui/app.ts";
import type { Route } from "../../tui/screens/screen.ts";
import type { Depth } from "../../tui/terminal/style.ts";
import type { Display } from "../../tui/terminal/terminal.ts";
import { hasUnicode, printLines } from "../output.ts";
import { sleep, SYSTEM_CLOCK } from "../system_clock.ts";
import type { FileHost } from "./file_host.ts";
import { Tty } from "./tty.ts";

/** Scores are checked in slices this long, so that keys are answered meanwhile. */
const SLICE_MS = 3;

export function requireTerminal(command: string): void {
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) {
    throw new Failure(`${command} needs a terminal, but its input or output is redirected`);
  }
  if (Deno.env.get("TERM") === "dumb") {
    throw new Failure(`${command} needs a terminal that can move its cursor, but TERM is "dumb"`);
  }
}

export async function runApp(host: FileHost, ...routes: Route[]): Promise<never> {
  const display = displayFrom((name) => Deno.env.get(name), Deno.noColor);
  const app = new App({ host, terminal: new Tty(), clock: SYSTEM_CLOCK, display });
  const exit = app.run(routes);
  refreshScores(host, app);
  const code = await exit;
  const lines = [...host.store.games.partingLines(), ...host.store.drills.partingLines()];
  // This throws if the terminal has hung up.
  orNull(() => printLines(lines));
  // A read of the keyboard is still pending, and would keep the process alive.
  Deno.exit(code);
}

/** Starts after the first paint, which therefore never waits for the replay folder. */
async function refreshScores(host: FileHost, app: App): Promise<void> {
  await sleep();
  await host.load();
  for (const folder of [host.store.replays, host.store.friends]) {
    const work = folder.refresh();
    await work.next();
    app.refresh();
    let until = 0;
    for await (const _ of work) {
      if (performance.now() < until) continue;
      await sleep();
      until = performance.now() + SLICE_MS;
    }
  }
  app.refresh();
}

/** What the environment says of the terminal. True colour is used only where it is announced. */
export function displayFrom(env: (name: string) => string | undefined, noColour: boolean): Display {
  const term = env("TERM") ?? "";
  // Plain `xterm` promises only 8 colours, but whatever goes by that name today has 256.
  let depth: Depth = /256|xterm|tmux|kitty|alacritty|ghostty|foot|wezterm|^$/.test(term)
    ? "256"
    : "16";
  if (/^(truecolor|24bit)$/i.test(env("COLORTERM") ?? "") || term.endsWith("-direct")) {
    depth = "true";
  }
  return {
    depth: noColour || /^vt\d/.test(term) ? "none" : depth,
    unicode: hasUnicode(env),
    background: /;(7|15)$/.test(env("COLORFGBG") ?? "") ? 0xffffff : null,
    // tmux may go by the same `TERM`.
    isInScreen: !env("TMUX") && Boolean(env("STY") || term.startsWith("screen")),
  };
}
