// Every saved game, the newest first.

import { MODE_NAMES, modeId, MODES } from "../../engine/modes.ts";
import { tableName } from "../../game/scores/result.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import { whyUnranked } from "../../game/words/kind.ts";
import { describeOutcome, fitNames } from "../../game/words/match.ts";
import { describeTimes, localMinute, shortResult } from "../../game/words/result.ts";
import { explained, orNull } from "../../replay/failure.ts";
import { type GameOrMatch, gamesOf } from "../../replay/open.ts";
import { gameTime } from "../../replay/time.ts";
import { counted } from "../../replay/words.ts";
import { type Area, type Canvas, cutTo, type Rectangle, wrapTo } from "../draw/canvas.ts";
import { drawStackWithin } from "../draw/well_view.ts";
import {
  arrows,
  BACK,
  drawPrompts,
  drawTitle,
  ListCursor,
  pageOf,
  type Prompt,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { actOnGame, fileName, LIST_PROMPTS, MATCH_PROMPTS, nextListUpdate } from "./game_lists.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";

const LIST_COLUMNS = 50, WINNER_COLUMNS = 15;

export class HistoryScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private cursor = new ListCursor();
  /** The mode whose games are shown, or null for all. */
  private filter: string | null = null;
  /** The games that were last filtered, and the file whose well was last read. Both are slow to redo. */
  private filtered: { from: readonly GameSummary[]; games: readonly GameSummary[] } | null = null;
  private pictured: { file: string; replay: GameOrMatch | null } | null = null;
  private toDelete: GameSummary | null = null;

  constructor(private readonly app: AppContext) {}

  private get games(): readonly GameSummary[] {
    const from = this.app.host.scores.history();
    if (this.filtered?.from !== from) {
      const ids = MODES.filter(({ name }) => name === this.filter).map(modeId);
      const games = this.filter === null ? from : from.filter(({ mode }) => ids.includes(mode));
      this.filtered = { from, games };
      this.cursor.index = Math.max(0, Math.min(this.cursor.index, games.length - 1));
    }
    return this.filtered.games;
  }

  update(now: number): number | null {
    return nextListUpdate(this.app.host.scores, now);
  }

  keyDown({ symbol, action }: Key): void {
    const { app, games, toDelete } = this;
    if (toDelete && action === "repeat") return;
    const game = games[this.cursor.index];
    this.toDelete = null;
    if (toDelete) {
      if (symbol === "y") {
        explained(
          (cause) => `Not deleted: ${cause}`,
          () => app.host.store.replays.delete(toDelete.file),
        );
      }
    } else if (symbol === "left" || symbol === "right") {
      this.changeFilter(symbol === "left" ? -1 : 1);
    } else if (this.cursor.move(symbol, games.length) || action === "repeat") return;
    else if (symbol === "escape") app.back();
    else if (symbol === "d" || symbol === "delete") this.toDelete = game ?? null;
    else actOnGame(app, symbol, game?.file);
  }

  private changeFilter(by: number): void {
    const filters = [null, ...MODE_NAMES];
    this.filter = filters[cycle(filters.indexOf(this.filter), by, filters.length)];
    this.filtered = null;
    this.cursor = new ListCursor();
  }

  draw(canvas: Canvas): void {
    const { theme, host } = this.app;
    const { games, cursor } = this;
    const page = pageOf(canvas, this.size);
    const width = Math.max(LIST_COLUMNS, Math.floor(page.width * 0.6));
    const soFar = host.scores.isIndexing ? " so far" : "";
    const count = `${this.filter ?? "all modes"}, ${counted(games.length, "game")}${soFar}`;
    const body = drawTitle(canvas, { ...page, width }, "HISTORY", count);
    const list = { ...body, height: body.height - 4 };
    cursor.draw(canvas, list, games, (...row) => this.drawGame(canvas, ...row));

    const game = games[cursor.index];
    if (game) {
      this.drawDetails(canvas, { ...list, y: list.y + list.height + 1 }, game);
      this.drawLastWell(
        canvas,
        { ...page, x: page.x + width + 2, width: page.width - width - 2 },
        game.file,
      );
    } else canvas.text(list.x, list.y, "No game yet. Go and play one!", theme.dim);
    const prompts: Prompt[] = this.toDelete
      ? [["Y", "delete it", "y"], ["Esc", "keep it", "escape"]]
      : [
        arrows(theme, "right", "mode"),
        ...game?.match ? MATCH_PROMPTS : LIST_PROMPTS,
        ["D", "delete", "d"],
        BACK,
      ];
    drawPrompts(canvas, page.promptsRow, prompts);
  }

  private drawGame(
    canvas: Canvas,
    game: GameSummary,
    { x, y, width }: Area,
    isChosen: boolean,
  ): void {
    const { theme } = canvas;
    const style = isChosen ? theme.accent : whyUnranked(game) === null ? PLAIN : theme.dim;
    const date = `${isChosen ? theme.glyphs.pointer : " "} ${localMinute(game.date).padEnd(18)}`;
    const name = tableName(width > LIST_COLUMNS + 12 ? game : { ...game, variant: "" });
    const end = canvas.text(x, y, date, isChosen ? style : theme.dim);
    canvas.text(end, y, cutTo(name, width - 38), style);
    canvas.textLeftOf(x + width - 2, y, resultText(game), style);
  }

  private drawDetails(canvas: Canvas, { x, y, width }: Area, game: GameSummary): void {
    const { theme } = this.app;
    const facts = game.match
      ? [
        describeOutcome(game.match),
        gameTime(game.frames, 0),
        whyUnranked(game),
      ]
      : [
        tableName(game),
        ...describeTimes(game).map((time) => time.replace(/\.\d+$/, "")),
        counted(game.lines, "line"),
        whyUnranked(game) ?? "ranked",
      ];
    const [text, style] = this.toDelete
      ? ["Delete this game and its score for ever?", theme.badge("red")]
      : this.app.warning
      ? [this.app.warning, theme.bad]
      : [facts.join(", "), PLAIN];
    const lines = wrapTo(text, width, 2);
    lines.forEach((line, row) => canvas.text(x, y + row, line, style));
    canvas.text(x, y + lines.length, cutTo(fileName(game.file), width), theme.dim);
  }

  private drawLastWell(canvas: Canvas, room: Rectangle, file: string): void {
    const { host } = this.app;
    if (this.pictured?.file !== file) {
      this.pictured = {
        file,
        replay: orNull(() => host.store.openReplay(file)),
      };
    }
    const { replay } = this.pictured;
    if (!replay) return;
    const games = gamesOf(replay);
    const width = Math.floor(room.width / games.length);
    games.forEach(({ game }, index) =>
      drawStackWithin(canvas, game, { ...room, x: room.x + index * width, width })
    );
  }
}

function resultText(game: GameSummary): string {
  if (!game.match) return game.kind.name === "drill" ? "drill" : shortResult(game);
  const { names, winner } = game.match;
  if (!winner) return winner === null ? "a draw" : "no result";
  return `${fitNames(names, (name) => cutTo(name, WINNER_COLUMNS))[winner - 1]} won`;
}
