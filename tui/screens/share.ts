// Copies a game's code or exports it, says where it went, and offers the other ways.

import type { ExportChoice, Stretch } from "../../game/store.ts";
import { titleOf } from "../../game/words/replay.ts";
import { dailyLine } from "../../game/words/result.ts";
import { explained, Failure } from "../../replay/failure.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { type GameOrMatch, gamesOf, isMatch, lacksName } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { gameTime } from "../../replay/time.ts";
import { counted } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { type Canvas, wrapPath } from "../draw/canvas.ts";
import {
  arrows,
  BACK,
  drawChoice,
  drawPrompts,
  drawTitle,
  ListCursor,
  pageOf,
} from "../draw/widgets.ts";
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
    if (this.first) this.shareAs(this.first);
    return this.first = null;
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
    if (index >= 0) this.share();
    else this.report = [["A share code cannot hold a match. Each of these can.", "bad"]];
  }

  private clipIn({ takes }: ExportChoice): Stretch | undefined {
    return takes && this.options.clip;
  }

  /** Shares it in the chosen way. */
  private async share(): Promise<void> {
    const { app, app: { host } } = this;
    const way = this.ways[this.cursor.index];
    const { extension, isCode } = way;
    const needsName = this.options.isOwn && !isCode && lacksName(this.replay);
    if (needsName && host.settings.name === undefined) return app.open("name", () => this.share());
    this.progress = 0;
    this.report = [];
    try {
      const text = isCode ? `${this.copyCode()}\n` : undefined;
      const path = await host.store.exportReplay(this.replay, extension, {
        name: needsName ? host.settings.name : undefined,
        stretch: this.clipIn(way),
        text,
        onProgress: (share) => this.showProgress(share),
      });
      const where = isCode ? "If your terminal did not copy it, it is also in" : "Saved as";
      this.report.push([where, isCode ? "dim" : "good"], [host.shortPath(path), "bold"]);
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

  /** Returns what went to the clipboard. */
  private copyCode(): string {
    const [game] = gamesOf(this.replay);
    const code = explained(
      (cause) => `Only a game that verifies can be shared: ${cause}`,
      () => encodeShareCode(recordAgain(game).timeline),
    );
    const isOwnDaily = this.options.isOwn && kindOf(game.header).name === "daily";
    if (isOwnDaily) return this.copyDailyLine(dailyLine(game), code);
    const heading = `Copied the share code: ${counted(code.length, "character")}.`;
    const report: Report = [[heading, "good"]];
    if (code.length > LONGEST_CHAT_MESSAGE) report.push([CODE_TOO_LONG, "bold"]);
    return this.copy(code, report);
  }

  /** The line has the code if that fits in a message. Otherwise the cursor moves to the page. */
  private copyDailyLine(line: string, code: string): string {
    const whole = `${line} ${code}`;
    if (whole.length <= LONGEST_CHAT_MESSAGE) {
      const heading = "Copied this line, with the game's share code:";
      return this.copy(whole, [[heading, "good"], [line, "bold"]]);
    }
    this.cursor.index = this.ways.findIndex(({ isCode }) => !isCode);
    const report: Report = [["Copied this line:", "good"], [line, "bold"]];
    return this.copy(line, [...report, [DAILY_TOO_LONG, "bold"]]);
  }

  private copy(text: string, report: Report): string {
    this.app.copy(text);
    this.report = report;
    return text;
  }

  draw(canvas: Canvas): void {
    const { theme, warning } = this.app;
    const { bar, rule } = theme.glyphs;
    const page = pageOf(canvas, this.size);
    const { replay } = this;

    const { x, y, width } = drawTitle(canvas, page, "SHARE", this.title);
    const pitch = page.isLarge ? 2 : 1;
    this.ways.forEach((way, index) => {
      const { name, use, useForMatch = use } = way;
      const clip = this.clipIn(way);
      const note = clip
        ? `Your clip, ${gameTime(clip.from, 1)} to ${gameTime(clip.to, 1)}`
        : isMatch(replay)
        ? useForMatch
        : use;
      const isChosen = index === this.cursor.index;
      drawChoice(canvas, x, y + index * pitch, name, isChosen);
      canvas.text(x + 15, y + index * pitch, note, theme.dim);
    });
    let row = y + this.ways.length * pitch + 1;
    for (const [text, style] of [...this.report, ...warning ? [[warning, "bad"] as const] : []]) {
      for (const line of wrapPath(text, width)) canvas.text(x, row++, line, theme[style]);
    }
    if (this.progress) {
      const end = canvas.text(x, row, bar.repeat(this.progress), theme.accent);
      canvas.text(end, row, rule.repeat(PROGRESS_STEPS - this.progress), theme.faint);
    }
    drawPrompts(canvas, page.promptsRow, [
      arrows(theme, "down", "choose"),
      ["Enter", "copy or save", "enter"],
      BACK,
    ]);
  }
}
