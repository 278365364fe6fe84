// The event loop: keys, timers and signals in, one screen's changes out.

import { Canvas } from "./draw/canvas.ts";
import { Painter } from "./draw/painter.ts";
import { Theme } from "./draw/theme.ts";
import type { Display } from "./display.ts";
import { drawTooSmall } from "./draw/widgets.ts";
import type { Host } from "./host.ts";
import { Decoder, type Protocol, type TerminalEvent } from "./keys/decoder.ts";
import { type Key, plainKey } from "./keys/key.ts";
import { OncePerHold } from "./keys/once_per_hold.ts";
import { isMenuCommand, type Screen, type Stage } from "./screen.ts";
import { Terminal } from "./terminal.ts";

/** A shell reports death by a signal as 128 plus its number. */
const SIGNAL_EXIT_CODES = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
  SIGBREAK: 149,
} as const;

type Timer = ReturnType<typeof setTimeout>;

export class App implements Stage {
  private readonly terminal = new Terminal();
  private readonly decoder = new Decoder();
  private readonly painter = new Painter();
  private readonly exit = Promise.withResolvers<number>();
  private canvas = new Canvas(this.terminal.size());
  private currentTheme: Theme;
  private screen: Screen | null = null;
  private readonly commands = new OncePerHold();
  /** Settles when the program is back in the foreground. Null unless it is being suspended. */
  private suspension: Promise<void> | null = null;
  private wakeTimer?: Timer;
  private escapeTimer?: Timer;

  constructor(readonly host: Host, private display: Display) {
    this.currentTheme = new Theme(host.settings.theme, display);
  }

  get theme(): Theme {
    const { currentTheme: theme, display } = this, name = this.host.settings.theme;
    if (theme.name !== name || theme.display !== display) {
      this.currentTheme = new Theme(name, display);
    }
    return this.currentTheme;
  }

  get protocol(): Protocol {
    return this.decoder.protocol;
  }

  /** Resolves to an exit code once the terminal is restored. A read is still pending then. */
  run(first: Screen): Promise<number> {
    this.screen = first;
    this.listen();
    this.terminal.enter();
    this.refresh();
    this.readInput();
    return this.exit.promise;
  }

  show(screen: Screen): void {
    this.screen = screen;
  }

  quit(code: number = 0): void {
    const screen = this.screen;
    this.screen = null;
    clearTimeout(this.wakeTimer);
    try {
      screen?.close?.();
    } finally {
      this.terminal.leave();
    }
    this.exit.resolve(code);
  }

  /** Brings the screen up to date, and arranges to be woken only if it asks to be. */
  refresh(): void {
    clearTimeout(this.wakeTimer);
    this.commands.update(performance.now());
    const wakeAt = Math.min(this.catchUp() ?? Infinity, this.commands.dueAt ?? Infinity);
    const screen = this.screen;
    if (!screen) return;

    this.canvas.clear();
    if (this.canvas.holds(screen.size)) screen.draw(this.canvas);
    else drawTooSmall(this.canvas, this.theme, screen.size);
    this.terminal.reportClicks(screen.takesClicks ?? false);
    this.terminal.write(this.painter.paint(this.canvas));

    if (wakeAt === Infinity) return;
    // A fraction would fire early, and a negative delay would print a warning over the game.
    const delay = Math.max(0, Math.ceil(wakeAt - performance.now()));
    this.wakeTimer = setTimeout(() => this.refresh(), delay);
  }

  /** Returns when the screen wants to be woken. An update may put another screen in its place. */
  private catchUp(): number | null {
    const screen = this.screen;
    if (!screen) return null;
    if (!this.canvas.holds(screen.size)) {
      screen.interrupt?.();
      return null;
    }
    const wakeAt = screen.update?.(performance.now()) ?? null;
    return screen === this.screen ? wakeAt : this.catchUp();
  }

  private async readInput(): Promise<void> {
    for await (const bytes of this.terminal.input()) {
      clearTimeout(this.escapeTimer);
      await this.screen?.ready;
      this.handle(this.decoder.push(bytes));
      const patience = this.decoder.patienceMs;
      if (patience) {
        this.escapeTimer = setTimeout(() => this.handle(this.decoder.flush()), patience);
      }
      // A read in the background would stop the program again, before it could obey a `kill`.
      await this.suspension;
    }
    this.quit(SIGNAL_EXIT_CODES.SIGHUP);
  }

  private handle(events: TerminalEvent[]): void {
    // Frames that were slept through must run before the keys that came after them.
    this.catchUp();
    for (const event of events) {
      this.screen?.observe?.(event);
      if (event.kind === "key") this.handleKey(event.key);
      else if (event.kind === "focus" && !event.gained) this.screen?.interrupt?.();
      else if (event.kind === "background") this.display = { ...this.display, light: event.light };
      else if (event.kind === "click") {
        const name = this.canvas.keyAt(event.column, event.row);
        if (name) this.deliver(plainKey(name));
      }
    }
    this.refresh();
  }

  private handleKey(key: Key): void {
    if (key.action === "release") return this.screen?.keyUp?.(key);
    if (key.ctrl && key.name === "c") return this.quit();
    if (key.ctrl && key.name === "z") return this.suspend();
    if (!(this.screen?.actsOnce?.(key) ?? isMenuCommand(key))) {
      this.commands.interrupt();
      this.deliver(key);
    } else if (key.action === "press") this.deliver(key);
    else if (key.action === "tap") {
      this.commands.report(key.name, performance.now(), () => this.deliver(key));
    }
  }

  /** While a screen is hidden only Esc reaches it, so that nothing starts unseen. */
  private deliver(key: Key): void {
    if (!this.screen || (!this.canvas.holds(this.screen.size) && key.name !== "escape")) return;
    this.screen.keyDown(key, performance.now());
  }

  private suspend(): void {
    if (this.suspension) return;
    this.screen?.interrupt?.();
    this.suspension = this.terminal.suspend().then(() => {
      this.suspension = null;
      this.resume();
    });
  }

  /** A shell may have changed any mode while the program was stopped. */
  private resume(): void {
    if (!this.screen) return;
    this.screen.interrupt?.();
    this.terminal.leave();
    this.terminal.enter();
    this.resize();
  }

  private resize(): void {
    this.canvas = new Canvas(this.terminal.size());
    this.painter.forget();
    this.refresh();
  }

  private listen(): void {
    // `unload` does not fire after an uncaught error. These two do, before the message is printed.
    for (const name of ["error", "unhandledrejection", "unload"]) {
      addEventListener(name, () => this.quit(1));
    }
    const handlers: [Deno.Signal, () => void][] = [
      ["SIGWINCH", () => this.resize()],
      ["SIGTSTP", () => this.suspend()],
      ["SIGCONT", () => this.suspension ?? this.resume()],
    ];
    for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
      handlers.push([signal as Deno.Signal, () => this.quit(code)]);
    }
    for (const [signal, handler] of handlers) {
      try {
        Deno.addSignalListener(signal, handler);
      } catch {
        // No system has all of these signals.
      }
    }
  }
}
