// Copies a game's code or exports it, says where it went, and offers the other ways.

import type { ExportChoice, Stretch } from "../../game/store.ts";
import { titleOf } from "../../game/words/replay.ts";
import { dailyLine } from "../../game/words/result.ts";
import { explained, Failure } from "../../replay/failure.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { type GameOrMatch, gamesOf, isMatch, lacksName } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { gameTime } from "../../replay/time.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { type Canvas, wrapPath } from "../draw/canvas.ts";
import { arrows, BACK, drawChoice, drawMenu, ListCursor, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { SHARE_KEYS } from "./game_lists.ts";
import { type AppContext, NARROW_MENU_SIZE, type Screen, type ShareAs } from "./screen.ts";

/** Chats commonly cut a message at this many characters. */
const LONGEST_CHAT_MESSAGE = 2000;
const CODE_TOO_LONG = "Chats may cut a code that long, so send the file below instead.";
const DAILY_TOO_LONG =
  "The game is too long for a message. Enter saves it as a page, to send with the line.";
const PROGRESS_STEPS = 40;

type Report = (readonly [text: string, style: "good" | "bad" | "bold" | "dim"])[];

interface ShareOptions {
  /** Whether it is the player's own game, which may then be given their name. */
  readonly isOwn?: boolean;
  /** The part of it for the formats that can hold a part. */
  readonly clip?: Stretch;
}

export class ShareScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly ways: readonly ExportChoice[];
  private readonly cursor = new ListCursor();
  private readonly title: string;
  private report: Report = [];
  /** The steps of an export that are done, or null if none is running. */
  private progress: number | null = null;

  constructor(
    private readonly app: AppContext,
    private readonly replay: GameOrMatch,
    /** Null once it has been acted on. */
    private first: ShareAs | null,
    private readonly options: ShareOptions = {},
  ) {
    this.title = titleOf(replay);
    this.ways = app.host.store.exportChoices(replay);
  }

  update(): null {
    const { first } = this;
    // Sharing draws again, which comes back here.
    this.first = null;
    if (first) this.shareAs(first);
    // A code that needs no remark is copied without leaving the screen before.
    if (first === "code" && this.progress !== null && this.report.length === 0) this.app.back();
    return null;
  }

  keyDown({ symbol, action }: Key): void {
    if (this.cursor.move(symbol, this.ways.length) || action === "repeat") return;
    const as = SHARE_KEYS.get(symbol);
    if (symbol === "escape") this.app.back();
    else if (this.progress !== null) return;
    else if (symbol === "enter") this.share();
    else if (as) this.shareAs(as);
  }

  private shareAs(as: ShareAs): void {
    const index = this.ways.findIndex((way) =>
      as === "code" ? way.isCode : this.options.clip ? this.clipIn(way) : !way.isCode
    );
    this.cursor.index = Math.max(0, index);
    if (index >= 0) this.share(as);
    else this.report = [["A share code cannot hold a match. Each of these can.", "bad"]];
  }

  private clipIn({ takes }: ExportChoice): Stretch | undefined {
    return takes && this.options.clip;
  }

  /** Shares it in the chosen way. A code is saved too, for a terminal with no clipboard. Enter says where. */
  private async share(as?: ShareAs): Promise<void> {
    const { app, app: { host } } = this;
    const way = this.ways[this.cursor.index];
    const { extension, isCode } = way;
    const needsName = this.options.isOwn && !isCode && lacksName(this.replay);
    if (needsName && host.settings.name === undefined) return app.open("name", () => this.share());
    this.progress = 0;
    this.report = [];
    try {
      const code = isCode ? this.codeToCopy() : undefined;
      if (code) {
        app.copy(code);
        app.say("Copied");
      }
      const path = await host.store.exportReplay(this.replay, extension, {
        name: needsName ? host.settings.name : undefined,
        stretch: this.clipIn(way),
        text: code && `${code}\n`,
        onProgress: (share) => this.showProgress(share),
      });
      if (as !== "code") this.report.push(["Saved as", "good"], [host.shortPath(path), "bold"]);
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

  /** What goes to the clipboard. The report says if it is too long. */
  private codeToCopy(): string {
    const [game] = gamesOf(this.replay);
    const encode = (): string => encodeShareCode(recordAgain(game).timeline);
    const code = explained("Only a game that verifies can be shared", encode);
    const isOwnDaily = this.options.isOwn && kindOf(game.header).name === "daily";
    if (isOwnDaily) return this.dailyLineToCopy(dailyLine(game), code);
    if (code.length > LONGEST_CHAT_MESSAGE) this.report.push([CODE_TOO_LONG, "bold"]);
    return code;
  }

  /** The line has the code if that fits in a message. Otherwise the cursor moves to the page. */
  private dailyLineToCopy(line: string, code: string): string {
    const whole = `${line} ${code}`;
    if (whole.length <= LONGEST_CHAT_MESSAGE) return whole;
    this.cursor.index = this.ways.findIndex(({ isCode }) => !isCode);
    this.report.push([line, "good"], [DAILY_TOO_LONG, "bold"]);
    return line;
  }

  draw(canvas: Canvas): void {
    const { theme, warning } = this.app;
    const { bar, rule } = theme.glyphs;
    const enter: Prompt = ["Enter", "save as a file", "enter"];
    const prompts = [arrows(theme, "down", "choose"), enter, BACK];
    const { x, y, width, isLarge } = drawMenu(canvas, this.size, ["SHARE", this.title], prompts);
    const pitch = isLarge ? 2 : 1;
    this.ways.forEach((way, index) => {
      drawChoice(canvas, { x, y: y + index * pitch }, way.name, index === this.cursor.index);
      canvas.text(x + 15, y + index * pitch, this.noteOn(way), theme.dim);
    });
    let row = y + this.ways.length * pitch + 1;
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
