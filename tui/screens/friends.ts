// The player among their friends: the table of one game, and the standings of its week.

import {
  Circle,
  type Contest,
  contestKey,
  dailyContest,
  type Entrant,
} from "../../game/scores/friends.ts";
import { today } from "../../game/start/daily.ts";
import { comparison, contestName, nameAmongFriends } from "../../game/words/friends.ts";
import { shortResult } from "../../game/words/result.ts";
import { explained, Failure } from "../../replay/failure.ts";
import { listed } from "../../replay/words.ts";
import { type Area, type Canvas, cutTo, wrapTo } from "../draw/canvas.ts";
import { drawFacts } from "../draw/facts.ts";
import { arrows, BACK, drawListMenu, ListCursor, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN, type Style } from "../terminal/style.ts";
import { actOnGame, DELETE_PROMPTS, GameList, REPLAY_PROMPTS } from "./game_lists.ts";
import { type AppContext, cycle, type Screen } from "./screen.ts";
import { weekFacts } from "./standings.ts";

const ADVICE = "Paste a friend's line, a whole chat or a file's path here, and it is kept.";

/** What a paste has brought: the game to start on, and a word on the rest. */
export interface Arrival {
  readonly file?: string;
  readonly news: string;
}

export class FriendsScreen extends GameList implements Screen {
  private readonly circle: Circle;
  private cursor = new ListCursor();
  private contest: Contest;
  private news = "";
  private toRemove: Entrant | null = null;

  /** Without a contest it starts on today's game. */
  constructor(app: AppContext, contest?: Contest, arrival?: Arrival) {
    super(app);
    this.circle = new Circle(app.host);
    this.contest = contest ?? dailyContest(today(app.clock));
    this.news = arrival?.news ?? "";
    const { rows } = this;
    const pasted = rows.findIndex(({ file }) => file === arrival?.file);
    this.cursor.index = Math.max(0, pasted >= 0 ? pasted : rows.findIndex(({ isOwn }) => !isOwn));
  }

  private get rows(): Entrant[] {
    return this.circle.table(this.contest);
  }

  async paste(text: string): Promise<void> {
    const { gamesInPaste, welcomeGames } = await import("./pasted.ts");
    welcomeGames(this.app, gamesInPaste(text, this.app.host.store), "replace");
  }

  keyDown({ symbol, action }: Key): void {
    const { app, rows, toRemove } = this;
    if (toRemove && action === "repeat") return;
    const row = rows[this.cursor.index];
    this.news = "";
    this.toRemove = null;
    if (toRemove) {
      if (symbol === "y") {
        explained("Not removed", () => app.host.store.friends.delete(toRemove.file));
      }
    } else if (symbol === "left" || symbol === "right") this.turn(symbol === "left" ? 1 : -1);
    else if (this.cursor.move(symbol, rows.length) || action === "repeat") return;
    else if (symbol === "escape") app.back();
    else if (symbol === "d" || symbol === "delete") this.askToRemove(row);
    else actOnGame(app, symbol, row?.file, { isOwn: row?.isOwn });
  }

  /** Left goes back through the days, and then to the other games. */
  private turn(by: number): void {
    const contests = this.circle.contests([dailyContest(today(this.app.clock)), this.contest]);
    const index = contests.map(contestKey).indexOf(contestKey(this.contest));
    this.contest = contests[cycle(index, by, contests.length)];
    this.cursor = new ListCursor();
  }

  private askToRemove(row?: Entrant): void {
    const isKeptHere = this.app.host.friends.files.some(({ file }) => file === row?.file);
    if (row && !isKeptHere) {
      throw new Failure("That game was played here. The history deletes those.");
    }
    this.toRemove = row ?? null;
  }

  draw(canvas: Canvas): void {
    const { rows, cursor, contest, app: { theme } } = this;
    cursor.index = Math.max(0, Math.min(cursor.index, rows.length - 1));
    const prompts: readonly Prompt[] = this.toRemove ? DELETE_PROMPTS : [
      arrows(theme, "right", "day"),
      ...REPLAY_PROMPTS,
      ["D", "remove", "d"],
      BACK,
    ];
    const page = drawListMenu(canvas, 0.6, ["FRIENDS", contestName(contest)], prompts);
    const list = { ...page, height: page.height - NOTE_ROWS - 1 };
    if (rows.length === 0) canvas.text(page.x, page.y, "Nobody has played it yet.", theme.dim);
    cursor.draw(canvas, list, rows, (...row) => drawRow(canvas, ...row));
    if (contest.day) {
      const facts = weekFacts(this.circle.standings(contest.day), list.height + 1);
      const at = { x: page.picture.x + 1, y: page.y - 1, width: page.picture.width - 1 };
      drawFacts(canvas, at, facts.map((fact) => [fact]));
    }
    const width = page.picture.x + page.picture.width - page.x;
    let y = list.y + list.height;
    for (const [text, style] of this.notes(rows)) {
      if (text) y = canvas.lines({ x: page.x, y }, wrapTo(text, width, NOTE_ROWS / 2), style);
    }
  }

  private notes(rows: readonly Entrant[]): [text: string, style: Style][] {
    const { theme, warning, host } = this.app;
    if (this.toRemove) return [["Delete your copy of this game?", theme.badge("red")]];
    const chosen = rows[this.cursor.index];
    const friend = chosen?.isOwn ? rows.find(({ isOwn }) => !isOwn) : chosen;
    return [
      [friend ? comparison(friend, rows, host.scores) : "", theme.bold],
      warning ? [warning, theme.bad] : [this.news || ADVICE, this.news ? theme.good : theme.dim],
    ];
  }
}

const NOTE_ROWS = 4;
const RESULT_COLUMNS = 14, REMARK_COLUMNS = 13;

function drawRow(canvas: Canvas, row: Entrant, { x, y, width }: Area, isChosen: boolean): void {
  const { theme } = canvas;
  const counts = "points" in row;
  const style = isChosen ? theme.accent : !counts ? theme.dim : row.isOwn ? theme.bold : PLAIN;
  const rank = counts ? `${row.sharedRank}` : "-";
  const start = canvas.text(
    x,
    y,
    `${isChosen ? theme.glyphs.pointer : " "}${rank.padStart(3)}  `,
    style,
  );
  const end = x + width - 2 - REMARK_COLUMNS;
  canvas.text(start, y, cutTo(nameAmongFriends(row), end - RESULT_COLUMNS - start), style);
  canvas.textLeftOf(end, y, shortResult(row), style);
  const remark = counts
    ? listed([`+${row.points}`, row.duplicateOf && "a copy", row.tooFast && "too fast"])
    : row.remark;
  canvas.text(end + 2, y, cutTo(remark, REMARK_COLUMNS - 1), theme.dim);
}
