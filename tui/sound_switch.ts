// Keeps the sound open while its setting is on, and says what the key for it has done.

import type { SystemSound } from "../game/sound/sound.ts";
import { explained } from "../replay/failure.ts";
import type { AppContext } from "./screens/screen.ts";

/** Trouble is told only this soon after the key, so that a player that dies never marks a game. */
const ANSWER_MS = 3000;

export class SoundSwitch {
  /** Null while it is off, and until its code has loaded. */
  sound: SystemSound | null = null;
  private isOpening = false;
  private isClosed = false;
  private toggledAt = -Infinity;

  constructor(private readonly app: Pick<AppContext, "host" | "clock" | "refresh" | "say">) {}

  toggle(): void {
    const { app, app: { host: { settings, store } } } = this;
    this.toggledAt = app.clock.now();
    settings.sound = !settings.sound;
    app.say(`Sound ${settings.sound ? "on" : "off"}`);
    explained("Not saved", () => store.saveSetting(["sound"], settings.sound));
  }

  followSetting(): void {
    const isWanted = this.app.host.settings.sound && !this.isClosed;
    if (isWanted && !this.sound && !this.isOpening) this.open();
    if (isWanted) return;
    this.sound?.close();
    this.sound = null;
  }

  close(): void {
    this.isClosed = true;
    this.followSetting();
  }

  private get wasJustToggled(): boolean {
    return this.app.clock.now() < this.toggledAt + ANSWER_MS;
  }

  private async open(): Promise<void> {
    this.isOpening = true;
    this.sound = await this.app.host.openSound(() => this.answer());
    this.isOpening = false;
    if (this.wasJustToggled) this.sound.play("go");
    this.followSetting();
    this.answer();
  }

  private answer(): void {
    const trouble = this.sound?.trouble;
    if (trouble && this.wasJustToggled) this.app.say(trouble, "as trouble");
    this.app.refresh();
  }
}
