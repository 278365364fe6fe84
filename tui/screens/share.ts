// Copies a game's code or exports it, says where it went, and offers the other ways.

import type { ExportChoice, Stretch } from "../../game/store.ts";
import { titleOf } from "../../game/words/replay.ts";
import { Failure } from "../../replay/failure.ts";
import { type GameOrMatch, isMatch, lacksName } from "../../replay/open.ts";
import { gameTime } from "../../replay/time.ts";
import { type Canvas, cutTo, wrapPath } from "../draw/canvas.ts";
import { arrows, BACK, drawChoice, drawMenu, ListCursor, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { type AppContext, NARROW_MENU_SIZE, type Screen } from "./screen.ts";
import {
  type Copied,
  copyAndSave,
  copyGame,
  headerToShare,
  type Report,
  SHARE_KEYS,
  type ShareOptions,
  underWhatName,
} from "./sharing.ts";

const PROGRESS_STEPS = 40;
const NAME: Prompt = ["N", "name", "n"];

export class ShareScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly ways: readonly ExportChoice[];
  private readonly cursor = new ListCursor();
  private readonly title: string;
  private report: Report = [];
  /** The steps of an export that are done, or null if none is running. */
  private progress: number | null = null;
  private owesFile: boolean;

  /** It starts by telling of what was `copied`, or else by saving a file. */
  constructor(
    private readonly app: AppContext,
    private readonly replay: GameOrMatch,
    private readonly options: ShareOptions,
    copied?: Copied,
  ) {
    this.title = titleOf(replay);
    this.ways = app.host.store.exportChoices(replay);
    this.owesFile = !copied;
    if (copied) this.tellOf(copied);
  }

  /** Whether the name that goes with it is the one in the settings. */
  private get takesName(): boolean {
    return this.options.isOwn === true && lacksName(this.replay);
  }

  update(): null {
    const { owesFile } = this;
    // Sharing draws again, which comes back here.
    this.owesFile = false;
    if (owesFile) this.saveFile();
    return null;
  }

  keyDown({ symbol, action }: Key): void {
    const { app, replay, options } = this;
    if (this.cursor.move(symbol, this.ways.length) || action === "repeat") return;
    const as = SHARE_KEYS.get(symbol);
    if (symbol === "escape") app.back();
    else if (this.progress !== null) return;
    else if (symbol === "enter") this.share();
    else if (symbol === "n" && this.takesName) app.open("name");
    else if (as === "file") this.saveFile();
    else if (as) this.tellOf(copyAndSave(app, replay, as, options));
  }

  private tellOf({ report, needsPage }: Copied): void {
    this.report = report;
    this.cursor.index = needsPage ? this.ways.findIndex(({ isCode }) => !isCode) : 0;
  }

  private saveFile(): void {
    const { ways, options: { clip } } = this;
    this.cursor.index = ways.findIndex((way) => clip ? this.clipIn(way) : !way.isCode);
    this.share();
  }

  private clipIn({ takes }: ExportChoice): Stretch | undefined {
    return takes && this.options.clip;
  }

  /** Shares it in the chosen way, and says where the file went. */
  private async share(): Promise<void> {
    const { app, app: { host }, replay } = this;
    const way = this.ways[this.cursor.index];
    const needsName = this.takesName && !way.isCode;
    if (needsName && host.settings.name === undefined) return app.open("name", () => this.share());
    this.progress = 0;
    this.report = [];
    try {
      const copied = way.isCode ? copyGame(app, replay, "code", this.options) : undefined;
      if (copied) this.tellOf(copied);
      const path = await host.store.exportReplay(replay, way.extension, {
        name: needsName ? host.settings.name : undefined,
        stretch: this.clipIn(way),
        text: copied && `${copied.text}\n`,
        onProgress: (share) => this.showProgress(share),
      });
      this.report.push(["Saved as", "good"], [host.shortPath(path), "bold"]);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.report.push([error.message, "bad"]);
    }
    this.progress = null;
    app.refresh();
  }

  private showProgress(share: number): void {
    const steps = Math.floor(share * PROGRESS_STEPS);
    if (steps <= this.progress!) return;
    this.progress = steps;
    this.app.refresh();
  }

  draw(canvas: Canvas): void {
    const { theme, warning } = this.app;
    const { bar, rule } = theme.glyphs;
    const enter: Prompt = ["Enter", "save as a file", "enter"];
    const prompts = [arrows(theme, "down", "choose"), enter, ...this.takesName ? [NAME] : [], BACK];
    const { x, y, width, isLarge } = drawMenu(canvas, this.size, ["SHARE", this.title], prompts);
    const pitch = isLarge ? 2 : 1;
    this.ways.forEach((way, index) => {
      drawChoice(canvas, { x, y: y + index * pitch }, way.name, index === this.cursor.index);
      canvas.text(x + 15, y + index * pitch, this.noteOn(way), theme.dim);
    });
    let row = y + this.ways.length * pitch + 1;
    if (!isMatch(this.replay)) {
      const name = underWhatName(headerToShare(this.app, this.replay, this.options));
      canvas.text(x, row++, cutTo(`It is shared ${name}.`, width), theme.dim);
    }
    for (const [text, style] of [...this.report, ...warning ? [[warning, "bad"] as const] : []]) {
      row = canvas.lines({ x, y: row }, wrapPath(text, width), theme[style]);
    }
    if (this.progress) {
      const end = canvas.text(x, row, bar.repeat(this.progress), theme.accent);
      canvas.text(end, row, rule.repeat(PROGRESS_STEPS - this.progress), theme.faint);
    }
  }

  private noteOn(way: ExportChoice): string {
    const clip = this.clipIn(way);
    if (clip) return `Your clip, ${gameTime(clip.from, 1)} to ${gameTime(clip.to, 1)}`;
    return isMatch(this.replay) ? way.useForMatch ?? way.use : way.use;
  }
}
