// Lists the drills, and sets up a way to practise, which then holds for the welcome screen's games too.

import type { Options } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { type Drill, SECTIONS, whyNoDrill } from "../../game/drills/drills.ts";
import { pictureOf } from "../../game/drills/goal.ts";
import { RECORD_LABELS, recordFigures } from "../../game/drills/record.ts";
import { DrillRun } from "../../game/drills/run.ts";
import { PRACTICE_MODE } from "../../game/start/practice.ts";
import { freshGame, type GamePlan } from "../../game/start/request.ts";
import { capitalised } from "../../replay/words.ts";
import { type Area, type Canvas, type Rectangle, wrapTo } from "../draw/canvas.ts";
import { drawStackWithin } from "../draw/well_view.ts";
import {
  arrows,
  BACK,
  drawChoice,
  drawPrompts,
  drawTitle,
  itemKey,
  ListCursor,
  pageOf,
  type Prompt,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import type { Style } from "../terminal/style.ts";
import { type DrillChoices, POSITION, type PracticeRow, practiceRows } from "./practice_rows.ts";
import { type AppContext, MENU_SIZE, type Screen } from "./screen.ts";

const TEXT_COLUMNS = 50, LABEL_COLUMNS = 20, NOTE_ROWS = 4;

export class PracticeScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new ListCursor();
  private readonly choices: DrillChoices;
  private warning = "";
  /** Whether the pasted fumen was last used for a drill, and so is not meant for later games. */
  private isFumenForDrill = false;

  /** `first` is the row to start on: a drill's, or that of the fumen which was just pasted. */
  constructor(
    private readonly app: AppContext,
    private readonly mode: string,
    private readonly options: Options,
    first?: Drill | "position",
  ) {
    const sectionIn = (drills: readonly Drill[]): number =>
      drills.findIndex((one) => one === first);
    const sections = new Map(SECTIONS.map((drills) => [drills, Math.max(0, sectionIn(drills))]));
    const given = typeof first === "object" ? [first.name] : [];
    const latestFirst = [...app.host.store.drills.all.keys()].reverse();
    this.choices = { moreRows: 0, sections, listed: [...new Set([...given, ...latestFirst])] };
    if (first === "position") this.goTo(({ label }) => label === POSITION);
    else if (first) {
      this.goTo(({ drill }) => typeof drill === "object" && drill.name === first.name);
    }
  }

  private get groups(): ReturnType<typeof practiceRows> {
    const { practice, store } = this.app.host;
    return practiceRows(practice, this.choices, store.drills).filter(([, rows]) => rows.length > 0);
  }

  private get rows(): PracticeRow[] {
    return this.groups.flatMap(([, rows]) => rows);
  }

  private get plan(): GamePlan | string {
    const { host } = this.app;
    return freshGame(() => host.newGame(this.mode, this.options), { ...host.practice, isOn: true });
  }

  private goTo(isWanted: (row: PracticeRow) => boolean): void {
    this.cursor.index = Math.max(0, this.rows.findIndex(isWanted));
  }

  async paste(text: string): Promise<void> {
    const pasted = (await import("./pasted.ts")).readPaste(text);
    this.warning = "";
    if (typeof pasted === "string") this.warning = pasted;
    else if ("replay" in pasted) {
      this.warning =
        "That is a replay: paste it on the welcome screen, and press T to take it over.";
    } else {
      Object.assign(this.app.host.practice, { pages: pasted.pages, page: 0 });
      this.choices.moreRows = 0;
      this.isFumenForDrill = false;
      this.goTo(({ label }) => label === POSITION);
    }
    this.app.refresh();
  }

  keyDown({ symbol }: Key): void {
    const { rows, cursor } = this;
    const { drill, adjust, type } = rows[cursor.index];
    this.warning = "";
    if (cursor.move(symbol, rows.length)) return;
    if (symbol === "escape") this.leave();
    else if (symbol === "enter") this.start(drill);
    else if (["left", "right", "space"].includes(symbol)) adjust?.(symbol === "left" ? -1 : 1);
    else type?.(symbol);
  }

  private leave(): void {
    if (this.isFumenForDrill) Object.assign(this.app.host.practice, { pages: [], page: 0 });
    this.app.back();
  }

  private start(drill: PracticeRow["drill"]): void {
    const { app, plan } = this;
    if (drill === undefined) {
      this.isFumenForDrill = false;
      if (typeof plan !== "string") app.open("play", plan);
    }
    if (typeof drill !== "object") return;
    this.isFumenForDrill ||= drill.isOwn === true;
    const run = DrillRun.start(drill, app.host, app.clock);
    if (typeof run === "string") this.warning = noDrill(run);
    else app.open("drill", run);
  }

  draw(canvas: Canvas): void {
    const { theme, host: { store: { drills } } } = this.app;
    const { groups, cursor } = this;
    const rows = groups.flatMap(([, rows]) => rows);
    const row = rows[cursor.index];
    const start = row.drill ?? this.plan;
    const page = pageOf(canvas, this.size);
    const width = Math.max(TEXT_COLUMNS, page.width >> 1);
    const detail = row.drill === undefined ? this.mode : "drills";
    const { x, y, height } = drawTitle(canvas, { ...page, width }, "PRACTICE", detail);

    const lines = groups.flatMap(([heading, rows]) =>
      heading === "" ? rows : [...page.isLarge ? [""] : [], heading, ...rows]
    );
    const list = { x, y, width, height: height - NOTE_ROWS - 2 };
    cursor.draw(canvas, list, lines, (line, area, isChosen) => {
      if (typeof line === "string") return drawHeading(canvas, line, area);
      this.drawRow(canvas, line, area, isChosen);
      canvas.clickable(x, area.y, width, isChosen ? "enter" : itemKey(rows.indexOf(line)));
    }, lines.indexOf(row));

    const refusal = typeof start !== "string" ? "" : row.drill ? noDrill(start) : start;
    const warning = this.warning || refusal;
    const notes = wrapTo(warning || row.note, width, NOTE_ROWS);
    const damage = row.drill && drills.warning ? wrapTo(drills.warning, width, 2) : [];
    [...notes.slice(0, NOTE_ROWS + 1 - damage.length), ...damage].forEach((line, at) => {
      const style = warning || damage.includes(line) ? theme.bad : theme.dim;
      canvas.text(x, y + list.height + 1 + at, line, style);
    });

    const prompts: Prompt[] = [arrows(theme, "down", "choose")];
    if (row.adjust) prompts.push(arrows(theme, "right", "change"));
    if (typeof start !== "string") {
      drawPicture(canvas, { ...page, x: x + width + 2, width: page.width - width - 2 }, start);
      prompts.push(["Enter", row.drill ? "drill" : `play ${this.mode}`, "enter"]);
    }
    drawPrompts(canvas, page.promptsRow, [...prompts, BACK]);
  }

  private drawRow(canvas: Canvas, row: PracticeRow, area: Area, isChosen: boolean): void {
    const { theme, host: { store } } = this.app;
    const { label, value = "", drill } = row;
    const style = isChosen ? theme.accent : theme.bold;
    drawChoice(canvas, area.x, area.y, label, isChosen);
    canvas.text(area.x + LABEL_COLUMNS, area.y, value, style);
    const record = typeof drill === "object" && store.drills.all.get(drill.name);
    if (record && record.attempts > 0) drawColumns(canvas, recordFigures(record), area, style);
  }
}

function noDrill(cause: string): string {
  return `${capitalised(whyNoDrill(cause))}.`;
}

function drawHeading(canvas: Canvas, heading: string, area: Area): void {
  canvas.text(area.x, area.y, heading, canvas.theme.dim);
  if (heading !== "") drawColumns(canvas, RECORD_LABELS, area, canvas.theme.dim);
}

/** The three figures of a record, or their labels, against the right edge. */
function drawColumns(canvas: Canvas, texts: readonly string[], area: Area, style: Style): void {
  const ends = [18, 10, 1].map((from) => area.x + area.width - 1 - from);
  texts.forEach((text, index) => canvas.textLeftOf(ends[index], area.y, text, style));
}

/** The well in which a game or a drill starts, with the drill's target. */
function drawPicture(canvas: Canvas, room: Rectangle, start: GamePlan | Drill): void {
  if ("deal" in start) return void drawStackWithin(canvas, startGame(start.deal().rules), room);
  const [goal] = start.goals;
  const game = startGame(resolveRules({ mode: PRACTICE_MODE, well: goal?.well }));
  const columns = drawStackWithin(canvas, game, room, goal && pictureOf(goal));
  const centre = room.x + room.width - (columns >> 1);
  wrapTo(start.isOwn ? "" : `blocky drill ${start.name}`, columns - 4, 2)
    .forEach((line, row) => canvas.centred(centre, room.y + row, ` ${line} `, canvas.theme.bold));
}
