// The event loop: keys, timers and signals in, one screen's changes out.

import { type Background, backgroundOf, type Clock } from "../game/clock.ts";
import { SOUND_KEY } from "../game/play/keys.ts";
import { OncePerHold } from "../game/play/taps.ts";
import { least } from "../game/scores/numbers.ts";
import type { SystemSound } from "../game/sound/sound.ts";
import { Failure } from "../replay/failure.ts";
import { Canvas, loadLettering } from "./draw/canvas.ts";
import { Theme } from "./draw/theme.ts";
import { drawTooSmall } from "./draw/widgets.ts";
import { Decoder, type Protocol, type TerminalEvent } from "./keys/decoder.ts";
import { type Key, keyId, plainKey } from "./keys/key.ts";
import { ScreenWork } from "./screen_work.ts";
import {
  type AppContext,
  type Choices,
  type Host,
  isMenuCommand,
  type Route,
  type Screen,
} from "./screens/screen.ts";
import { WelcomeScreen } from "./screens/welcome.ts";
import { SoundSwitch } from "./sound_switch.ts";
import { Painter } from "./terminal/painter.ts";
import {
  type Display,
  type Terminal,
  type TerminalListener,
  TerminalModes,
} from "./terminal/terminal.ts";
import { Toast } from "./toast.ts";

interface Surroundings {
  readonly host: Host;
  readonly terminal: Terminal;
  readonly clock: Clock;
  readonly display: Display;
}

export class App implements AppContext, TerminalListener {
  readonly host: Host;
  readonly clock: Clock;
  readonly background: Background;
  warning = "";
  private readonly terminal: Terminal;
  private readonly toast: Toast;
  private readonly work: ScreenWork;
  private readonly modes: TerminalModes;
  private readonly decoder = new Decoder();
  private readonly commands = new OncePerHold();
  private readonly soundSwitch = new SoundSwitch(this);
  private readonly painter = new Painter();
  private readonly exit = Promise.withResolvers<number>();
  /** The last is the one in view, and each leads back to the one before. */
  private readonly screens: Screen[] = [];
  /** Undefined until `loadTheRest` has ended. */
  private screenClasses!: Record<string, new (app: AppContext, ...rest: never) => Screen>;
  private display: Display;
  private canvas: Canvas;
  /** Settles when the program is back in the foreground. Null unless it is being suspended. */
  private suspension: Promise<void> | null = null;
  /** Settles when every screen has closed. */
  private closing?: Promise<unknown>;
  private cancelWake?: () => void;
  private cancelFlush?: () => void;

  constructor({ host, terminal, clock, display }: Surroundings) {
    this.host = host;
    this.clock = clock;
    this.background = backgroundOf(clock, () => this.refresh());
    this.terminal = terminal;
    this.display = display;
    this.toast = new Toast(clock);
    this.work = new ScreenWork(clock, () => this.refresh());
    this.modes = new TerminalModes(terminal, clock);
    this.canvas = new Canvas(terminal.size(), new Theme(host.settings.theme, display));
  }

  get theme(): Theme {
    return this.canvas.theme;
  }

  get protocol(): Protocol {
    return this.decoder.protocol;
  }

  get heldKeys(): readonly Key[] {
    return this.decoder.held.keys;
  }

  get sound(): SystemSound | null {
    return this.soundSwitch.sound;
  }

  private get screen(): Screen | undefined {
    return this.screens.at(-1);
  }

  /**
   * Opens each route in turn. Resolves to an exit code once the terminal is restored, though a read
   * is still pending then.
   */
  async run(routes: readonly Route[]): Promise<number> {
    if (routes.some(([name]) => name !== "welcome")) await this.loadTheRest();
    for (const route of routes) this.open(...route);
    this.terminal.listen(this);
    this.modes.enter();
    this.refresh();
    await this.loadTheRest();
    // The first paint had to guess the width of a key's label.
    this.refresh();
    this.terminal.read((bytes) => this.take(bytes));
    return this.exit.promise;
  }

  /** Loads all that the welcome screen can be painted without. */
  private async loadTheRest(): Promise<void> {
    const loads = [import("./screens/build.ts"), loadLettering(), this.host.load()] as const;
    const [{ SCREENS }] = await Promise.all(loads);
    this.screenClasses = SCREENS;
  }

  private build([name, ...rest]: Route): Screen {
    const Class = name === "welcome" ? WelcomeScreen : this.screenClasses[name];
    return new Class(this, ...rest as never);
  }

  open(...route: Route): void {
    this.screens.push(this.build(route));
  }

  replace(...route: Route): void {
    this.screens.splice(-1, 1, this.build(route));
  }

  back(choices: Choices = {}): void {
    if (this.screens.length <= 1) return this.quit();
    this.screens.pop();
    this.screen!.resume?.(choices);
  }

  say(text: string, how?: "as trouble"): void {
    this.toast.show(text, how !== undefined);
  }

  copy(text: string): void {
    this.modes.copy(text, this.display);
    // A terminal that does not know the request may print it, as may a screen beyond ssh.
    this.painter.forget();
  }

  quit(exitCode: number = 0): void {
    if (!this.screen) return;
    if (this.suspension) return this.ended(exitCode);
    this.closeScreens();
    this.modes.leave().then(() => this.closing).then(() => this.exit.resolve(exitCode));
  }

  ended(exitCode: number): void {
    try {
      this.closeScreens();
    } finally {
      this.modes.leaveAtOnce();
    }
    this.closing?.then(() => this.exit.resolve(exitCode));
  }

  private closeScreens(): void {
    this.cancelWake?.();
    this.work.follow(undefined);
    this.soundSwitch.close();
    this.closing ??= Promise.all(this.screens.splice(0).map((screen) => screen.close?.()));
  }

  /** Brings the screen up to date, and arranges to be woken only if it asks to be. */
  refresh(): void {
    this.cancelWake?.();
    this.commands.update(this.clock.now());
    this.soundSwitch.followSetting();
    const wakes = [this.catchUp(), this.commands.dueAt, this.toast.update()];
    wakes.push(this.work.follow(this.screen));
    const wakeAt = least(wakes.map((time) => time ?? Infinity));
    const { screen, canvas } = this;
    if (!screen) return;

    const name = this.host.settings.theme;
    if (canvas.theme.name !== name || canvas.theme.display !== this.display) {
      canvas.theme = new Theme(name, this.display);
    }
    canvas.clear();
    if (canvas.holds(screen.size)) screen.draw(canvas);
    else drawTooSmall(canvas, screen.size);
    this.toast.draw(canvas);
    this.modes.report("clicks", screen.takesClicks ?? false);
    this.modes.report("text", screen.takesText === true && this.protocol === "kitty");
    this.modes.write(this.painter.paint(canvas));
    if (wakeAt < Infinity) this.cancelWake = this.clock.at(wakeAt, () => this.refresh());
  }

  /** Returns when the screen wants to be woken. An update may put another screen in its place. */
  private catchUp(): number | null {
    const { screen } = this;
    if (!screen) return null;
    if (!this.canvas.holds(screen.size)) {
      this.interrupt();
      return null;
    }
    const wakeAt = screen.update?.(this.clock.now()) ?? null;
    return screen === this.screen ? wakeAt : this.catchUp();
  }

  private take(bytes: Uint8Array): Promise<void> | null {
    const { decoder, clock } = this;
    this.cancelFlush?.();
    const events = decoder.push(bytes);
    // A long paste comes in many reads, none of which changes the picture.
    if (events.length > 0) this.handle(events);
    const patience = decoder.patienceMs;
    if (patience) {
      const arrival = clock.now();
      this.cancelFlush = clock.at(arrival + patience, () => this.handle(decoder.flush(), arrival));
    }
    // A read in the background would stop the program again, before it could obey a `kill`.
    return this.modes.isLeaving ? null : this.suspension;
  }

  /** A lone Esc is known only after a wait, and by that time would not pass for a repeat. */
  private handle(events: TerminalEvent[], arrival: number = this.clock.now()): void {
    // Frames that were slept through must run before the keys that came after them.
    this.catchUp();
    for (const event of events) {
      if (event.kind === "attributes") this.modes.noteAnswer();
      if (this.suspension) continue;
      this.screen?.observe?.(event);
      if (event.kind === "key") this.handleKey(event.key, arrival);
      else if (event.kind === "paste") this.act(() => this.screen?.paste?.(event.text));
      else if (event.kind === "focus" && !event.gained) this.interrupt();
      else if (event.kind === "background") {
        this.display = { ...this.display, background: event.rgb };
      } else if (event.kind === "click") {
        const name = this.canvas.keyAt(event.column, event.row);
        if (name) this.deliver(plainKey(name));
      }
    }
    this.refresh();
  }

  private handleKey(key: Key, arrival: number): void {
    if (key.action === "release") {
      this.screen?.loop?.keyUp(keyId(key));
      return this.act(() => this.screen?.keyUp?.(key), this.warning);
    }
    if (key.ctrl && key.name === "c") return this.quit();
    if (key.ctrl && key.name === "z") return this.suspendAsked();
    if (!this.actsOnce(key)) {
      this.commands.interrupt();
      this.deliver(key);
    } else if (key.action === "press") this.deliver(key);
    else if (key.action === "tap") {
      this.commands.report(key.name, arrival, () => this.deliver(key));
    }
  }

  private actsOnce(key: Key): boolean {
    return this.isForSound(key) || (this.screen?.actsOnce?.(key) ?? isMenuCommand(key));
  }

  private isForSound(key: Key): boolean {
    if (key.name !== SOUND_KEY || key.ctrl || key.alt) return false;
    return !this.screen?.takesEveryKey && !this.screen?.keys?.actionOf(key);
  }

  /** While a screen is hidden only Esc reaches it, so that nothing starts unseen. */
  private deliver(key: Key): void {
    if (!this.screen || (!this.canvas.holds(this.screen.size) && key.name !== "escape")) return;
    if (this.isForSound(key)) this.act(() => this.soundSwitch.toggle());
    else this.act(() => this.screen!.keyDown(key, this.clock.now()));
  }

  /** Lets the screen act for the player. The warning is then its `Failure`, or else `otherwise`. */
  private act(work: () => Promise<void> | void, otherwise: string = ""): void {
    const warn = (error: unknown): void => {
      if (!(error instanceof Failure)) throw error;
      this.warning = error.message;
    };
    this.warning = otherwise;
    try {
      work()?.catch(warn).then(() => this.refresh());
    } catch (error) {
      warn(error);
    }
  }

  private interrupt(): void {
    this.screen?.loop?.interrupt();
    this.screen?.interrupt?.();
  }

  suspendAsked(): void {
    const { screen, terminal: { stopJob } } = this;
    if (this.suspension || !screen) return;
    this.interrupt();
    if (!stopJob) return;
    this.suspension = this.modes.leave().then(stopJob).then(() => {
      this.suspension = null;
      this.continued();
    });
  }

  /** A shell may have changed any mode while the program was stopped. */
  continued(): void {
    if (!this.screen || this.suspension) return;
    this.decoder.held.forget();
    this.interrupt();
    this.modes.leaveAtOnce();
    this.modes.enter();
    this.resized();
  }

  resized(): void {
    this.canvas = new Canvas(this.terminal.size(), this.theme);
    this.painter.forget();
    this.refresh();
  }
}
