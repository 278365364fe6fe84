// Keeps the sound open while its setting is on, and says what the key for it has done.

import type { SystemSound } from "../game/sound/sound.ts";
import { explained } from "../replay/failure.ts";
import { Canvas, wrap } from "./draw/canvas.ts";
import type { AppContext } from "./screens/screen.ts";

const NEWS_MS = 1500, TROUBLE_MS = 5000;

export class SoundSwitch {
  /** Null while it is off, and until its code has loaded. */
  sound: SystemSound | null = null;
  private isOpening = false;
  private isClosed = false;
  private toggledAt = -Infinity;

  constructor(private readonly app: Pick<AppContext, "host" | "clock" | "refresh">) {}

  toggle(): void {
    const { settings, store } = this.app.host;
    this.toggledAt = this.app.clock.now();
    settings.sound = !settings.sound;
    explained("Not saved", () => store.saveSetting(["sound"], settings.sound));
  }

  /** Follows the setting. Returns when its news is to be taken away. */
  update(): number | null {
    const isWanted = this.app.host.settings.sound && !this.isClosed;
    if (isWanted && !this.sound && !this.isOpening) this.open();
    if (!isWanted) {
      this.sound?.close();
      this.sound = null;
    }
    return this.news ? this.newsEnd : null;
  }

  private async open(): Promise<void> {
    const { host } = this.app;
    this.isOpening = true;
    this.sound = await host.openSound(() => this.app.refresh());
    this.isOpening = false;
    if (this.news) this.sound.play("go");
    this.update();
    this.app.refresh();
  }

  private get newsEnd(): number {
    return this.toggledAt + (this.sound?.trouble ? TROUBLE_MS : NEWS_MS);
  }

  /** Only just after the key, so that a player's later trouble never marks a game. */
  private get news(): string | null {
    if (this.app.clock.now() >= this.newsEnd) return null;
    return this.sound?.trouble ?? `Sound ${this.app.host.settings.sound ? "on" : "off"}`;
  }

  /** On the window's last row. */
  draw(canvas: Canvas): void {
    const { news } = this;
    const style = this.sound?.trouble ? canvas.theme.bad : canvas.theme.accent;
    if (!news) return;
    const lines = wrap(news, canvas.columns - 2);
    canvas.centredLines({ x: canvas.columns >> 1, y: canvas.rows - lines.length }, lines, style);
  }

  close(): void {
    this.isClosed = true;
    this.update();
  }
}
