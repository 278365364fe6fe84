import { type Table, tableName } from "../../game/scores/result.ts";
import { damageOf } from "../../game/scores/score_book.ts";
import type { GameSummary } from "../../game/scores/summary.ts";
import { scoreTable } from "../../game/words/result.ts";
import { counted } from "../../replay/words.ts";
import { type Canvas, cutTo } from "../draw/canvas.ts";
import { arrows, BACK, drawChoice, drawMenu, ListCursor, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { actOnGame, emptyTableNote, GameList, LIST_PROMPTS, tableBeside } from "./game_lists.ts";
import type { AppContext, Screen } from "./screen.ts";

export class ScoresScreen extends GameList implements Screen {
  private cursor = new ListCursor();

  constructor(app: AppContext, private table: Table) {
    super(app);
  }

  private get games(): readonly GameSummary[] {
    return this.app.host.scores.ranked(this.table);
  }

  keyDown({ symbol, action }: Key): void {
    const { app } = this;
    if (symbol === "left" || symbol === "right") {
      this.table = tableBeside(this.table, symbol === "left" ? -1 : 1, app.host.scores);
      this.cursor = new ListCursor();
    } else if (this.cursor.move(symbol, this.games.length) || action === "repeat") return;
    else if (symbol === "escape") app.back();
    else if (symbol === "p") app.open("progress", this.table);
    else actOnGame(app, symbol, this.games[this.cursor.index]?.file);
  }

  draw(canvas: Canvas): void {
    const { theme, warning } = this.app;
    const { games, cursor } = this;
    const progress: Prompt = ["P", "progress", "p"];
    const prompts = [arrows(theme, "right", "mode"), ...LIST_PROMPTS, progress, BACK];
    const title = ["SCORES", tableName(this.table)] as const;
    const { x, y, width, height, promptsRow } = drawMenu(canvas, this.size, title, prompts);
    const list = { x, y: y + 1, width, height: height - 3 };
    const first = cursor.scroll(games.length, list.height);
    const [heading, ...rows] = games.length > 0
      ? scoreTable(games.slice(first, first + list.height), first + 1)
      : [emptyTableNote(this.table, this.app.host.scores)];
    canvas.text(x + 2, y, heading, theme.dim);
    cursor.draw(canvas, list, [...games.keys()], (index, area, isChosen) => {
      drawChoice(canvas, area, rows[index - first], isChosen);
    });
    const damaged = this.app.host.scores.files.filter(damageOf).length;
    const leftOut = counted(damaged, "damaged or unfinished replay");
    const note = damaged === 0 ? "" : `Left out: ${leftOut}. See "blocky scores".`;
    const line = cutTo(warning || note, width);
    canvas.text(x, promptsRow - 2, line, warning ? theme.bad : theme.dim);
  }
}
