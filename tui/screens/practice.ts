// Lists the drills, and sets up a way to practise, which then holds for the welcome screen's games too.

import type { Rules } from "../../engine/mode.ts";
import { choiceOf, findMode, newestMode } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { type Drill, SECTIONS } from "../../game/drills/drills.ts";
import { pictureOf } from "../../game/drills/goal.ts";
import { RECORD_LABELS, recordFigures } from "../../game/drills/record.ts";
import { DrillRun } from "../../game/drills/run.ts";
import { rulesFor } from "../../game/start/header.ts";
import { NO_PRACTICE, type Practice, PRACTICE_MODE } from "../../game/start/practice.ts";
import type { GameRequest } from "../../game/start/request.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { capitalised } from "../../replay/words.ts";
import { squareCell } from "../draw/blocks.ts";
import { type Area, type Canvas, type Rectangle, wrapTo } from "../draw/canvas.ts";
import { drawStackWithin, wellRows } from "../draw/well_view.ts";
import { drawListMenu, itemKey, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import type { Style } from "../terminal/style.ts";
import { drawRow, Menu, rowPrompts } from "./menu.ts";
import {
  type DrillChoices,
  NO_FUMEN,
  POSITION,
  type PracticeRow,
  practiceRows,
  type RowGroup,
} from "./practice_rows.ts";
import { type AppContext, MENU_SIZE, type Screen, withLayoutChosen } from "./screen.ts";

const LEAST_PICTURE_ROWS = 7;

export class PracticeScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new Menu();
  private readonly choices: DrillChoices;
  private readonly practice: Practice;
  /** Whether the pasted fumen was last used for a drill, and so is not meant for later games. */
  private isFumenForDrill = false;

  /** `first` is the row to start on: a drill's, a whole game's, or that of a pasted fumen. */
  constructor(
    private readonly app: AppContext,
    private readonly request: GameRequest,
    first?: Drill | "game" | "position",
  ) {
    this.practice = { ...request.practice ?? NO_PRACTICE };
    const indexIn = (drills: readonly Drill[]): number => drills.findIndex((one) => one === first);
    const mode = Math.max(0, SECTIONS.findIndex((drills) => indexIn(drills) >= 0));
    const section = { mode, index: Math.max(0, indexIn(SECTIONS[mode])) };
    const given = typeof first === "object" ? [first.name] : [];
    app.host.store.drills.read();
    const latestFirst = [...app.host.store.drills.all.keys()].reverse();
    this.choices = { moreRows: 0, section, listed: [...new Set([...given, ...latestFirst])] };
    if (first === "position") this.goTo(({ label }) => label === POSITION);
    else if (first === "game") this.goTo(({ drill }) => !drill);
    else if (first) this.goTo(({ drill }) => drill?.name === first.name);
  }

  private get groups(): RowGroup[] {
    return practiceRows(this.practice, this.choices, this.app.host.store.drills);
  }

  private get game(): GameRequest {
    return { ...this.request, practice: { ...this.practice, isOn: true } };
  }

  private get rows(): PracticeRow[] {
    return this.groups.flatMap(([, rows]) => rows);
  }

  private goTo(isWanted: (row: PracticeRow) => boolean): void {
    this.cursor.index = Math.max(0, this.rows.findIndex(isWanted));
  }

  async paste(text: string): Promise<void> {
    const pasted = (await import("./pasted.ts")).readPaste(text, this.app.host.store);
    if (!("pages" in pasted)) {
      throw new Failure(
        "That is a replay: paste it on the welcome screen, and press T to take it over.",
      );
    }
    Object.assign(this.practice, { pages: pasted.pages, page: 0 });
    this.choices.moreRows = 0;
    this.isFumenForDrill = false;
    this.goTo(({ label }) => label === POSITION);
  }

  /** The queue is typed in letters. */
  get takesEveryKey(): boolean {
    return this.rows[this.cursor.index].type !== undefined;
  }

  keyDown(key: Key): void {
    const { rows } = this;
    if (this.cursor.take(key, rows)) return;
    if (key.name === "enter") this.start(rows[this.cursor.index]);
    if (key.name !== "escape") return;
    this.app.back({ practice: { ...this.practice, ...this.isFumenForDrill && NO_FUMEN } });
  }

  /** What Enter starts on a row, or why it cannot. */
  private startOf({ drill }: PracticeRow): Drill | Rules | Failure {
    return drill ?? orError(Failure, () => rulesFor(this.game, this.app.host));
  }

  private start({ drill }: PracticeRow): void {
    const { app } = this;
    if (drill instanceof Failure) return;
    this.isFumenForDrill = drill !== undefined && (this.isFumenForDrill || drill.isOwn === true);
    const mode = drill ? drill.section?.mode : findMode(this.request.setup.mode);
    withLayoutChosen(app, mode ?? newestMode(PRACTICE_MODE), () => {
      if (drill) app.open("drill", new DrillRun(drill, app.host, app.clock));
      else app.open("play", this.game);
    });
  }

  draw(canvas: Canvas): void {
    const { theme, host: { store: { drills } } } = this.app;
    const { groups, cursor } = this;
    const rows = groups.flatMap(([, rows]) => rows);
    const row = rows[cursor.index];
    const start = this.startOf(row);
    const mode = choiceOf(findMode(this.request.setup.mode));
    const prompts = rowPrompts(theme, row);
    const enter: Prompt = ["Enter", row.drill ? "drill" : `play ${mode}`, "enter"];
    if (!(start instanceof Failure)) prompts.splice(-1, 0, enter);
    const detail = row.drill === undefined ? mode : "drills";
    const page = drawListMenu(canvas, 0.5, ["PRACTICE", detail], prompts);
    const { x, y, width, height, isLarge } = page;
    const lines = groups.flatMap(([heading, rows]) => [...isLarge ? [""] : [], heading, ...rows]);
    // The first heading takes the blank row under the title.
    const list = { x, y: y - 1, width, height: height + 1 };
    cursor.draw(canvas, list, lines, (line, area, isChosen) => {
      if (typeof line === "string") return drawHeading(canvas, line, area);
      drawRow(canvas, line, area, isChosen);
      const record = line.drill && drills.all.get(line.drill.name);
      const style = isChosen ? theme.accent : theme.bold;
      if (record && record.attempts > 0) drawColumns(canvas, recordFigures(record), area, style);
      canvas.clickable(x, area.y, width, isChosen ? "enter" : itemKey(rows.indexOf(line)));
    }, lines.indexOf(row));

    this.drawDetail(canvas, page.picture, row, start);
  }

  /** The well that Enter starts in, and under it as much of the chosen row's note as fits. */
  private drawDetail(
    canvas: Canvas,
    room: Rectangle,
    row: PracticeRow,
    start: Drill | Rules | Failure,
  ): void {
    const { theme, host: { store: { drills } } } = this.app;
    const warning = this.app.warning || (start instanceof Failure ? start.message : "");
    const command = "goals" in start && !start.isOwn ? `blocky drill ${start.name}` : "";
    const paragraphs: [string | undefined, Style][] = [
      warning ? [asSentence(warning), theme.bad] : [row.note, theme.dim],
      row.drill && drills.warning ? [drills.warning, theme.bad] : [command, theme.bold],
    ];
    let y = start instanceof Failure || warning ? room.y : drawPicture(canvas, room, start);
    for (const [text, style] of paragraphs) {
      const rows = room.y + room.height - y;
      if (text && rows > 0) {
        y = canvas.lines({ x: room.x, y }, wrapTo(text, room.width, rows), style) + 1;
      }
    }
  }
}

function asSentence(text: string): string {
  return capitalised(text).replace(/\.?$/, ".");
}

function drawHeading(canvas: Canvas, heading: string, area: Area): void {
  canvas.text(area.x, area.y, heading, canvas.theme.dim);
  if (heading === "OPENERS") drawColumns(canvas, RECORD_LABELS, area, canvas.theme.dim);
}

/** The three figures of a record, or their labels, against the right edge. */
function drawColumns(canvas: Canvas, texts: readonly string[], area: Area, style: Style): void {
  const ends = [18, 10, 1].map((from) => area.x + area.width - 1 - from);
  texts.forEach((text, index) => canvas.textLeftOf(ends[index], area.y, text, style));
}

/** The stack with which a game or a drill starts, and the drill's target. Returns the next free row. */
function drawPicture(canvas: Canvas, room: Rectangle, start: Rules | Drill): number {
  const goal = "goals" in start ? start.goals.at(0) : undefined;
  const game = startGame(
    "setup" in start ? start : resolveRules({ mode: PRACTICE_MODE, well: goal?.well }),
  );
  const target = goal && pictureOf(goal);
  const top = Math.max(game.stackHeight, target?.length ?? 0);
  if (top === 0) return room.y;
  const rows = Math.min(game.height, Math.max(LEAST_PICTURE_ROWS, top + 1));
  const columns = drawStackWithin(canvas, game, room, { target, rows });
  return room.y + wellRows(rows, squareCell(Math.max(2, (columns - 2) / game.width))) + 1;
}
