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
import { counted, listed } from "../../replay/words.ts";
import { type Area, type Canvas, cutTo, type Rectangle, wrapTo } from "../draw/canvas.ts";
import { drawStackWithin } from "../draw/well_view.ts";
import { arrows, BACK, drawListMenu, ListCursor, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import {
  actOnGame,
  DELETE_PROMPTS,
  fileName,
  GameList,
  LIST_PROMPTS,
  MATCH_PROMPTS,
} from "./game_lists.ts";
import { itemBeside, type Screen } from "./screen.ts";

const WINNER_COLUMNS = 15;
/** A list that is wider than this names each game's variant. */
const NARROW_LIST_COLUMNS = 62;

export class HistoryScreen extends GameList implements Screen {
  private cursor = new ListCursor();
  /** The mode whose games are shown, or null for all. */
  private filter: string | null = null;
  /** The games that were last filtered, and the file whose well was last read. Both are slow to redo. */
  private filtered: { from: readonly GameSummary[]; games: readonly GameSummary[] } | null = null;
  private pictured: { file: string; replay: GameOrMatch | null } | null = null;
  private toDelete: GameSummary | null = null;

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

  keyDown({ symbol, action }: Key): void {
    const { app, games, toDelete } = this;
    if (toDelete && action === "repeat") return;
    const game = games[this.cursor.index];
    this.toDelete = null;
    if (toDelete) {
      const remove = (): void => app.host.store.replays.delete(toDelete.file);
      if (symbol === "y") explained("Not deleted", remove);
    } else if (symbol === "left" || symbol === "right") {
      this.filter = itemBeside([null, ...MODE_NAMES], this.filter, symbol === "left" ? -1 : 1);
      this.filtered = null;
      this.cursor = new ListCursor();
    } else if (this.cursor.move(symbol, games.length) || action === "repeat") return;
    else if (symbol === "escape") app.back();
    else if (symbol === "d" || symbol === "delete") this.toDelete = game ?? null;
    else actOnGame(app, symbol, game?.file);
  }

  draw(canvas: Canvas): void {
    const { theme, host } = this.app;
    const { games, cursor } = this;
    const game = games[cursor.index];

    const soFar = host.scores.isIndexing ? " so far" : "";
    const count = `${this.filter ?? "all modes"}, ${counted(games.length, "game")}${soFar}`;
    const actions = game?.match ? MATCH_PROMPTS : LIST_PROMPTS;
    const prompts: readonly Prompt[] = this.toDelete
      ? DELETE_PROMPTS
      : [arrows(theme, "right", "mode"), ...actions, ["D", "delete", "d"], BACK];
    const page = drawListMenu(canvas, 0.6, ["HISTORY", count], prompts);
    if (!game) return void canvas.text(page.x, page.y, "No game yet. Go and play one!", theme.dim);

    const list = { ...page, height: page.height - 4 };
    cursor.draw(canvas, list, games, (...row) => drawGame(canvas, ...row));
    this.drawDetails(canvas, { ...list, y: list.y + list.height + 1 }, game);
    this.drawLastWell(canvas, page.picture, game.file);
  }

  private drawDetails(canvas: Canvas, { x, y, width }: Area, game: GameSummary): void {
    const { theme } = this.app;
    const facts = game.match
      ? [describeOutcome(game.match), gameTime(game.frames, 0), whyUnranked(game)]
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
      : [listed(facts), PLAIN];
    const below = canvas.lines({ x, y }, wrapTo(text, width, 2), style);
    canvas.text(x, below, cutTo(fileName(game.file), width), theme.dim);
  }

  private drawLastWell(canvas: Canvas, room: Rectangle, file: string): void {
    const { host } = this.app;
    if (this.pictured?.file !== file) {
      this.pictured = { file, replay: orNull(() => host.store.openReplay(file)) };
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

function drawGame(canvas: Canvas, game: GameSummary, area: Area, isChosen: boolean): void {
  const { x, y, width } = area;
  const { theme } = canvas;
  const style = isChosen ? theme.accent : whyUnranked(game) === null ? PLAIN : theme.dim;
  const date = `${isChosen ? theme.glyphs.pointer : " "} ${localMinute(game.date).padEnd(18)}`;
  const name = tableName(width > NARROW_LIST_COLUMNS ? game : { ...game, variant: "" });
  const end = canvas.text(x, y, date, isChosen ? style : theme.dim);
  canvas.text(end, y, cutTo(name, width - 38), style);
  canvas.textLeftOf(x + width - 2, y, resultText(game), style);
}

function resultText(game: GameSummary): string {
  if (!game.match) return game.kind.name === "drill" ? "drill" : shortResult(game);
  const { names, winner } = game.match;
  if (!winner) return winner === null ? "a draw" : "no result";
  return `${fitNames(names, (name) => cutTo(name, WINNER_COLUMNS))[winner - 1]} won`;
}
