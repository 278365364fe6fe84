// Copies a game's code or exports it, says where it went, and offers the other ways.

import { resultOf, tableName, tableOf } from "../../game/scores/result.ts";
import type { ExportChoice } from "../../game/store.ts";
import { describeOutcome, matchResultOf } from "../../game/words/match.ts";
import { headline } from "../../game/words/result.ts";
import { orError, ReplayFault } from "../../replay/format/fault.ts";
import { type GameOrMatch, gamesOf, isMatch } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { counted } from "../../replay/words.ts";
import { recordAgain } from "../../replay/write/recorder.ts";
import { type Canvas, wrap, wrapPath } from "../draw/canvas.ts";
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
const PROGRESS_STEPS = 40;

export class ShareScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly ways: readonly ExportChoice[];
  private readonly cursor = new ListCursor();
  private report: (readonly [text: string, style: "good" | "bad" | "bold" | "dim"])[] = [];
  /** The steps of an export that are done, or null if none is running. */
  private progress: number | null = null;

  constructor(
    private readonly app: AppContext,
    private readonly replay: GameOrMatch,
    first: ShareAs,
  ) {
    this.ways = app.host.store.exportChoices(replay);
    this.shareAs(first);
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
    const index = this.ways.findIndex(({ isCode = false }) => isCode === (as === "code"));
    this.cursor.index = Math.max(0, index);
    if (index >= 0) this.share();
    else this.report = [["A share code cannot hold a match. Each of these can.", "bad"]];
  }

  /** Shares it in the chosen way. */
  private async share(): Promise<void> {
    const { app, app: { host } } = this;
    const { extension, isCode } = this.ways[this.cursor.index];
    this.progress = 0;
    this.report = isCode ? this.copyCode() : [];
    const isRefused = this.report[0]?.[1] === "bad";
    const result = isRefused
      ? null
      : await host.store.exportReplay(this.replay, extension, (share) => {
        const steps = Math.floor(share * PROGRESS_STEPS);
        if (steps <= this.progress!) return;
        this.progress = steps;
        app.refresh();
      });
    if (result && "warning" in result) this.report.push([`Not saved: ${result.warning}`, "bad"]);
    else if (result) {
      const where = isCode ? "If your terminal did not copy it, it is also in" : "Saved as";
      this.report.push([where, isCode ? "dim" : "good"], [
        host.shortPath(result.path),
        "bold",
      ]);
    }
    this.progress = null;
    app.refresh();
  }

  private copyCode(): ShareScreen["report"] {
    const code = orError(
      ReplayFault,
      () => encodeShareCode(recordAgain(gamesOf(this.replay)[0]).timeline),
    );
    if (code instanceof ReplayFault) {
      return [[`Only a game that verifies can be shared: ${code.message}`, "bad"]];
    }
    this.app.copy(code);
    const copied = [
      `Copied the share code: ${counted(code.length, "character")}.`,
      "good",
    ] as const;
    if (code.length <= LONGEST_CHAT_MESSAGE) return [copied];
    return [copied, ["Chats may cut a code that long, so send the file below instead.", "bold"]];
  }

  draw(canvas: Canvas): void {
    const { theme } = this.app;
    const { bar, rule } = theme.glyphs;
    const page = pageOf(canvas, this.size);
    const { replay } = this;
    const title = isMatch(replay)
      ? wrap(describeOutcome(matchResultOf(replay)), page.width >> 1)[0]
      : `${tableName(tableOf(replay.header.rules))}, ${headline(resultOf(replay.game))}`;
    const { x, y, width } = drawTitle(canvas, page, "SHARE", title);
    const pitch = page.isLarge ? 2 : 1;
    this.ways.forEach(({ name, use, useForMatch = use }, index) => {
      const isChosen = index === this.cursor.index;
      drawChoice(canvas, x, y + index * pitch, name, isChosen);
      canvas.text(x + 15, y + index * pitch, isMatch(replay) ? useForMatch : use, theme.dim);
    });
    let row = y + this.ways.length * pitch + 1;
    for (const [text, style] of this.report) {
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
