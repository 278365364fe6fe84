// A table of the player's best games, or their best try at each daily game.

import { contestOf } from "../../game/scores/friends.ts";
import { type Table, tableName } from "../../game/scores/result.ts";
import { damageOf, underName } from "../../game/scores/score_book.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import { dailyTable, playerColumn, scoreTable } from "../../game/words/result.ts";
import { counted, listed } from "../../replay/words.ts";
import { type Canvas, cutTo, wrapTo } from "../draw/canvas.ts";
import { arrows, BACK, drawChoice, drawMenu, ListCursor, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { actOnGame, emptyTableNote, GameList, LIST_PROMPTS, tableBeside } from "./game_lists.ts";
import type { AppContext, Screen } from "./screen.ts";

export class ScoresScreen extends GameList implements Screen {
  private cursor = new ListCursor();

  constructor(app: AppContext, private table: Table, private showsDaily: boolean = false) {
    super(app);
  }

  private get games(): readonly GameSummary[] {
    const { scores } = this.app.host;
    return this.showsDaily ? scores.dailyBests() : scores.ranked(this.table);
  }

  keyDown({ symbol, action }: Key): void {
    const { app, showsDaily } = this;
    const game = this.games[this.cursor.index];
    if (symbol === "left" || symbol === "right") {
      const by = showsDaily ? 0 : symbol === "left" ? -1 : 1;
      this.turnTo(tableBeside(this.table, by, app.host.scores), false);
    } else if (this.cursor.move(symbol, this.games.length) || action === "repeat") return;
    else if (symbol === "escape") app.back();
    else if (symbol === "d") this.turnTo(this.table, !showsDaily);
    else if (symbol === "p" && !showsDaily) app.open("progress", this.table);
    else if (symbol === "f" && showsDaily) app.open("friends", game && contestOf(game));
    else actOnGame(app, symbol, game?.file);
  }

  private turnTo(table: Table, showsDaily: boolean): void {
    this.table = table;
    this.showsDaily = showsDaily;
    this.cursor = new ListCursor();
  }

  draw(canvas: Canvas): void {
    const { theme, warning, host: { scores } } = this.app;
    const { games, cursor, showsDaily } = this;
    const more: Prompt = showsDaily ? ["F", "friends", "f"] : ["P", "progress", "p"];
    const prompts = [arrows(theme, "right", "mode"), ...LIST_PROMPTS, more, BACK];
    const title = ["SCORES", showsDaily ? "daily games" : tableName(this.table)] as const;
    const { x, y, width, height, promptsRow } = drawMenu(canvas, this.size, title, prompts);
    const list = { x, y: y + 1, width, height: height - 3 };
    const first = cursor.scroll(games.length, list.height);
    const [heading, ...rows] = this.lines(first, first + list.height)
      .map((line) => cutTo(line, width - 3));
    canvas.text(x + 2, y, heading, theme.dim);
    cursor.draw(canvas, list, [...games.keys()], (index, area, isChosen) => {
      drawChoice(canvas, area, rows[index - first], isChosen);
    });
    const damaged = scores.files.filter(damageOf).length;
    const leftOut = counted(damaged, "damaged or unfinished replay");
    const note = listed([
      !showsDaily && scores.dailyBests().length > 0 && "D lists your daily games.",
      damaged > 0 && `Left out: ${leftOut}. See "blocky scores".`,
    ], " ");
    const lines = wrapTo(warning || note, width, 2);
    canvas.lines({ x, y: promptsRow - 2 }, lines, warning ? theme.bad : theme.dim);
  }

  /** A heading and the rows in view, or else a note. */
  private lines(from: number, to: number): string[] {
    const { scores, settings: { name } } = this.app.host;
    const games = this.games.slice(from, to).map((game) => underName(game, name));
    if (games.length === 0) {
      return [this.showsDaily ? "No daily game yet." : emptyTableNote(this.table, scores)];
    }
    const players = playerColumn(games);
    const lines = this.showsDaily
      ? dailyTable(scores.dailyBests().slice(from, to))
      : scoreTable(games, from + 1);
    return lines.map((line, row) => listed([line, players[row]], "   "));
  }
}
