// A small live well beside the handling's settings, to try each value as it is changed.

import { HANDLING_NAMES } from "../../engine/handling_options.ts";
import { Session } from "../../game/play/session.ts";
import { PRACTICE_MODE } from "../../game/start/practice.ts";
import { squareCell, USUAL_CELL } from "../draw/blocks.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawContents, drawEmptyWell, wellColumns } from "../draw/well_view.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { GameKeys } from "./game_keys.ts";
import { drawRow } from "./menu.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";
import { handlingRow, IDLE_HANDLING } from "./setting_rows.ts";
import { TerminalLoop } from "./terminal_loop.ts";

const WELL_ROWS = 10;
const PROMPTS: readonly Prompt[] = [
  ["Your modern keys", "play"],
  ["Tab", "choose"],
  ["- +", "change"],
  ["Esc", "back"],
];

export class HandlingTrialScreen implements Screen {
  readonly size = MENU_SIZE;
  private selected = 0;
  private session!: Session;
  loop!: TerminalLoop;
  keys!: GameKeys;

  constructor(private readonly app: AppContext) {
    this.restart(app.clock.now());
  }

  private restart(now: number): void {
    const { app } = this;
    const setup = { mode: PRACTICE_MODE, seed: 0, height: WELL_ROWS };
    this.session = new Session({ setup }, app.host, app.clock);
    this.keys = new GameKeys(app, this.session.game.rules.mode);
    this.loop = new TerminalLoop(app, this.session, this.keys);
    this.loop.run(now);
  }

  actsOnce({ name }: Key): boolean {
    return name === "escape";
  }

  /** The arrows belong to the piece here, so the values have keys of their own. */
  keyDown(key: Key, now: number): void {
    const by = { "-": -1, "+": 1, "=": 1 }[key.symbol];
    if (key.name === "escape") this.app.back();
    else if (this.loop.take(key, now)) return;
    else if (key.name === "tab") this.selected = cycle(this.selected, 1, HANDLING_NAMES.length);
    else if (by) {
      try {
        handlingRow(this.app, HANDLING_NAMES[this.selected]).adjust!(by);
      } finally {
        this.restart(now);
      }
    }
  }

  update(now: number): number | null {
    const wakeAt = this.loop.update(now);
    if (!this.session.mayRun) this.restart(now);
    // A piece that waits changes only for a key, so between keys the well sleeps.
    return this.loop.isIdle && this.session.game.held === 0 ? null : wakeAt;
  }

  draw(canvas: Canvas): void {
    const { app, app: { theme, protocol, warning }, session: { recorder } } = this;
    const rows = HANDLING_NAMES.map((name) => handlingRow(app, name));
    const title = ["SETTINGS", "try the handling"] as const;
    const { x, y, width, isLarge } = drawMenu(canvas, this.size, title, PROMPTS);
    rows.forEach((row, index) =>
      drawRow(canvas, row, { x, y: y + index, width }, index === this.selected)
    );
    const notes = { x, y: y + rows.length + 1, width: 44 };
    const below = drawParagraph(canvas, notes, rows[this.selected].note!, theme.dim) + 1;
    const taps = protocol === "legacy" ? IDLE_HANDLING : "";
    drawParagraph(canvas, { ...notes, y: below }, warning || taps, theme.bad);

    const cell = isLarge ? squareCell(4) : USUAL_CELL;
    const left = x + width - wellColumns(recorder.game.width, cell) - 2;
    const well = { x: left, floor: y + (WELL_ROWS + 1) * cell.height, cell, hiddenRows: 1 };
    drawEmptyWell(canvas, recorder.game, well);
    drawContents(canvas, recorder, well);
  }
}
