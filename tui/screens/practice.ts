// Sets up a way to practise, which then holds for the welcome screen's games too.

import type { Options } from "../../engine/mode.ts";
import { startGame } from "../../engine/start.ts";
import {
  chosenPosition,
  describeFullRows,
  describePractice,
  freshGame,
  type GamePlan,
} from "../../game/play/plans.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawStackWithin } from "../draw/well_view.ts";
import {
  arrows,
  BACK,
  drawChoice,
  drawParagraph,
  drawPrompts,
  drawTitle,
  ListCursor,
  pageOf,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";

const ROWS = ["isOn", "trainer", "queue", "pages"] as const;
type Row = typeof ROWS[number];

const WORDS: Readonly<Record<Row, readonly [label: string, note: string]>> = {
  isOn: [
    "Undo and hints",
    "A game started here is practice: it does not rank, and you can take a piece back or ask where the bot would put it. Change this to practise in every game.",
  ],
  trainer: [
    "Finesse trainer",
    "When a piece takes more keys than it needs, shows the shortest keys and takes the piece back. It is for the modern modes.",
  ],
  queue: [
    "Queue",
    "Type the letters of the pieces to deal first, such as TIZO. Backspace takes one away.",
  ],
  pages: [
    "Position",
    "Paste a fumen, or its URL, to start from its well and queue. The arrows turn its pages, and Backspace takes it away.",
  ],
};
const TEXT_COLUMNS = 48;

export class PracticeScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new ListCursor();
  private warning = "";

  constructor(
    private readonly app: AppContext,
    private readonly mode: string,
    private readonly options: Options,
  ) {}

  private get plan(): GamePlan | string {
    const { host } = this.app;
    return freshGame(() => host.newGame(this.mode, this.options), { ...host.practice, isOn: true });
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
      this.cursor.index = ROWS.indexOf("pages");
    }
    this.app.refresh();
  }

  keyDown({ symbol }: Key): void {
    const { app, plan } = this;
    this.warning = "";
    if (this.cursor.move(symbol, ROWS.length)) return;
    if (symbol === "escape") app.back();
    else if (symbol !== "enter") this.change(ROWS[this.cursor.index], symbol);
    else if (typeof plan !== "string") app.open("play", plan);
  }

  private change(row: Row, symbol: string): void {
    const { practice } = this.app.host;
    const by = symbol === "left" ? -1 : Number(symbol === "right" || symbol === "space");
    if (row === "queue") {
      if (/^[a-z]$/.test(symbol)) practice.queue += symbol.toUpperCase();
      else if (symbol === "backspace") practice.queue = practice.queue.slice(0, -1);
    } else if (row !== "pages") practice[row] = by === 0 ? practice[row] : !practice[row];
    else if (symbol === "backspace") Object.assign(practice, { pages: [], page: 0 });
    else practice.page = cycle(practice.page, by, Math.max(1, practice.pages.length));
  }

  draw(canvas: Canvas): void {
    const { theme, host: { practice } } = this.app;
    const { plan, cursor } = this;
    const page = pageOf(canvas, this.size);
    const width = Math.max(TEXT_COLUMNS, page.width >> 1);
    const { x, y } = drawTitle(canvas, { ...page, width }, "PRACTICE", this.mode);
    const values: Record<Row, string> = {
      isOn: describePractice(practice) ? "in every game" : "in games started here",
      trainer: practice.trainer ? "on" : "off",
      queue: practice.queue.slice(-24) || chosenPosition(practice).queue?.slice(0, 24) ||
        "as dealt",
      pages: practice.pages.length > 0
        ? `page ${practice.page + 1} of ${practice.pages.length}`
        : "an empty well",
    };
    // A large window has room for every row's note.
    const pitch = page.isLarge && page.height >= 36 ? 7 : 2;
    canvas.text(
      x + 20,
      y + pitch * ROWS.indexOf("pages") + 1,
      describeFullRows(practice),
      theme.dim,
    );
    let below = y;
    ROWS.forEach((row, index) => {
      const isChosen = index === cursor.index;
      const top = y + pitch * index;
      drawChoice(canvas, x, top, WORDS[row][0], isChosen);
      canvas.text(x + 20, top, values[row], isChosen ? theme.accent : theme.bold);
      if (pitch === 2 && !isChosen) return;
      const area = pitch === 2
        ? { x, y: y + 2 * ROWS.length + 1, width }
        : { x: x + 2, y: top + 2, width: width - 2 };
      below = drawParagraph(canvas, area, WORDS[row][1], theme.dim);
    });
    drawParagraph(
      canvas,
      { x, y: below + 1, width },
      this.warning || (typeof plan === "string" ? plan : ""),
      theme.bad,
    );
    if (typeof plan !== "string") {
      drawStackWithin(canvas, startGame(plan.deal().rules), {
        ...page,
        x: x + width + 2,
        width: page.width - width - 2,
      });
    }
    drawPrompts(canvas, page.promptsRow, [
      arrows(theme, "down", "choose"),
      arrows(theme, "right", "change"),
      ...typeof plan === "string" ? [] : [["Enter", `play ${this.mode}`, "enter"] as const],
      BACK,
    ]);
  }
}
