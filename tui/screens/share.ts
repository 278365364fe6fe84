// Copies a game's code or exports it, says where it went, and offers the other ways.

import { tableName, tableOf } from "../../game/scores/ranking.ts";
import { describeOutcome, namesOf, resultOfMatch } from "../../game/words/match.ts";
import { headline } from "../../game/words/result.ts";
import { orFault, ReplayFault } from "../../replay/format/fault.ts";
import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { rewritten } from "../../replay/timeline.ts";
import { counted } from "../../replay/words.ts";
import type { Canvas } from "../draw/canvas.ts";
import { wrap, wrapPath } from "../draw/lettering.ts";
import { drawChoice, drawPrompts, drawTitle, pageOf } from "../draw/widgets.ts";
import type { ExportKind } from "../host.ts";
import type { Key } from "../keys/key.ts";
import { SHARE_KEYS } from "./game_lists.ts";
import { ListCursor } from "./list_cursor.ts";
import { type AppContext, NARROW_MENU_SIZE, type Screen } from "./screen.ts";

/** Chats commonly cut a message at this many characters. */
const LONGEST_CHAT_MESSAGE = 2000;
const PROGRESS_STEPS = 40;

type Way = readonly [kind: ExportKind, name: string, use: string];

const GAME_WAYS: readonly Way[] = [
  ["txt", "Share code", "One line, to paste into a chat"],
  ["html", "Web page", "To watch and race in any browser"],
  ["gif", "GIF", "A moving picture, to post anywhere"],
  ["blocky", "Replay file", "To verify, watch and race in blocky"],
  ["cast", "Asciicast", "The game's own screen, for asciinema"],
  ["fumen", "Fumen", "A diagram of each piece"],
];

const MATCH_WAYS: readonly Way[] = [
  ["html", "Web page", "To watch and verify in any browser"],
  ["match", "Match file", "To verify and watch in blocky"],
  ...GAME_WAYS.filter(([kind]) => kind === "gif" || kind === "cast"),
];

export class ShareScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly ways: readonly Way[];
  private readonly cursor = new ListCursor();
  private report: (readonly [text: string, style: "good" | "bad" | "bold" | "dim"])[] = [];
  /** The steps of an export that are done, or null if none is running. */
  private progress: number | null = null;

  constructor(
    private readonly app: AppContext,
    private readonly replay: GameOrMatch,
    first: ExportKind,
  ) {
    this.ways = isMatch(replay) ? MATCH_WAYS : GAME_WAYS;
    this.share(first);
  }

  keyDown({ symbol, action }: Key): void {
    if (this.cursor.move(symbol, this.ways.length) || action === "repeat") return;
    const kind = symbol === "enter" ? this.ways[this.cursor.index][0] : SHARE_KEYS.get(symbol);
    if (symbol === "escape") this.app.back();
    else if (kind && this.progress === null) this.share(kind);
  }

  private async share(kind: ExportKind): Promise<void> {
    const { app, app: { host } } = this;
    this.cursor.index = Math.max(0, this.ways.findIndex(([other]) => other === kind));
    this.progress = 0;
    this.report = kind === "txt" ? this.copyCode() : [];
    const isRefused = this.report[0]?.[1] === "bad";
    const result = isRefused ? null : await host.store.exportGame(this.replay, kind, (share) => {
      const steps = Math.floor(share * PROGRESS_STEPS);
      if (steps <= this.progress!) return;
      this.progress = steps;
      app.refresh();
    });
    if (result && "warning" in result) this.report.push([`Not saved: ${result.warning}`, "bad"]);
    else if (result) {
      const where = kind === "txt" ? "If your terminal did not copy it, it is also in" : "Saved as";
      this.report.push([where, kind === "txt" ? "dim" : "good"], [
        host.shortPath(result.path),
        "bold",
      ]);
    }
    this.progress = null;
    app.refresh();
  }

  private copyCode(): ShareScreen["report"] {
    const { replay } = this;
    if (isMatch(replay)) return [["A share code cannot hold a match. Each of these can.", "bad"]];
    const code = orFault(() => encodeShareCode(rewritten(replay).timeline));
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
    const { up, down, bar, rule } = theme.glyphs;
    const page = pageOf(canvas, theme, this.size);
    const { replay } = this;
    const title = isMatch(replay)
      ? wrap(describeOutcome(namesOf(replay), resultOfMatch(replay.verdict)), page.width >> 1)[0]
      : `${tableName(tableOf(replay.header.rules))}, ${headline(replay.verdict)}`;
    const { x, y, width } = drawTitle(canvas, theme, page, "SHARE", title);
    const pitch = page.isLarge ? 2 : 1;
    this.ways.forEach(([, name, use], index) => {
      const isChosen = index === this.cursor.index;
      drawChoice(canvas, theme, x, y + index * pitch, name, isChosen);
      canvas.text(x + 15, y + index * pitch, use, theme.dim);
    });
    let row = y + this.ways.length * pitch + 1;
    for (const [text, style] of this.report) {
      for (const line of wrapPath(text, width)) canvas.text(x, row++, line, theme[style]);
    }
    if (this.progress) {
      const end = canvas.text(x, row, bar.repeat(this.progress), theme.accent);
      canvas.text(end, row, rule.repeat(PROGRESS_STEPS - this.progress), theme.faint);
    }
    drawPrompts(canvas, theme, page.promptsRow, [
      [`${up}${down}`, "choose", "down"],
      ["Enter", "copy or save", "enter"],
      ["Esc", "back", "escape"],
    ]);
  }
}
