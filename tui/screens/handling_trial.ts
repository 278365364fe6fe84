// A small live well beside the handling's settings, to try each value as it is changed.

import { resolveRules } from "../../engine/rules.ts";
import type { LiveGame } from "../../game/play/loop.ts";
import { PRACTICE_MODE } from "../../game/start/practice.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { USUAL_CELL } from "../draw/blocks.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawContents, drawEmptyWell, wellColumns } from "../draw/well_view.ts";
import { drawChoice, drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { GameKeys } from "./game_keys.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";
import { handlingRows, IDLE_HANDLING, type SettingRow } from "./setting_rows.ts";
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
  private warning = "";
  private recorder!: Recorder;
  loop!: TerminalLoop;

  constructor(private readonly app: AppContext) {
    this.restart(app.clock.now());
  }

  private restart(now: number): void {
    const options = { ...this.app.host.settings.handling };
    const recorder = new Recorder(
      resolveRules({ mode: PRACTICE_MODE, height: WELL_ROWS, options }),
    );
    this.recorder = recorder;
    const live: LiveGame = {
      recorder,
      get mayRun(): boolean {
        return !recorder.isOver;
      },
      runFrame: (play) => play(),
    };
    this.loop = new TerminalLoop(this.app, live, new GameKeys(this.app, recorder.game.rules.mode));
    this.loop.run(now);
  }

  private get rows(): SettingRow[] {
    const { host } = this.app;
    return handlingRows(
      host.settings.handling,
      (keys, value) => this.warning = host.store.saveSetting(keys, value) ?? "",
    );
  }

  actsOnce({ name }: Key): boolean {
    return name === "escape";
  }

  /** The arrows belong to the piece here, so the values have keys of their own. */
  keyDown(key: Key, now: number): void {
    const { rows } = this;
    const by = { "-": -1, "+": 1, "=": 1 }[key.symbol];
    if (key.name === "escape") this.app.back();
    else if (this.loop.take(key, now)) return;
    else if (key.name === "tab") this.selected = cycle(this.selected, 1, rows.length);
    else if (by) {
      rows[this.selected].adjust!(by);
      this.restart(now);
    }
  }

  update(now: number): number | null {
    const wakeAt = this.loop.update(now);
    if (this.recorder.isOver) this.restart(now);
    // A piece that waits changes only for a key, so between keys the well sleeps.
    return this.loop.isIdle && this.recorder.game.held === 0 ? null : wakeAt;
  }

  draw(canvas: Canvas): void {
    const { theme, protocol } = this.app;
    const { rows, recorder } = this;
    const title = ["SETTINGS", "try the handling"] as const;
    const { x, y, width, isLarge } = drawMenu(canvas, this.size, title, PROMPTS);
    rows.forEach(({ label, value }, index) => {
      const isChosen = index === this.selected;
      drawChoice(canvas, x, y + index, label, isChosen);
      canvas.text(x + 21, y + index, value, isChosen ? theme.accent : theme.bold);
    });
    const notes = { x, y: y + rows.length + 1, width: 44 };
    const below = drawParagraph(canvas, notes, rows[this.selected].note, theme.dim) + 1;
    const taps = protocol === "legacy" ? IDLE_HANDLING : "";
    drawParagraph(
      canvas,
      { ...notes, y: below },
      this.warning ? `Not saved: ${this.warning}` : taps,
      theme.bad,
    );

    const cell = isLarge ? { width: 4, height: 2 } : USUAL_CELL;
    const left = x + width - wellColumns(recorder.game.width, cell) - 2;
    const well = { x: left, floor: y + (WELL_ROWS + 1) * cell.height, cell, hiddenRows: 1 };
    drawEmptyWell(canvas, recorder.game, well);
    drawContents(canvas, recorder, well, {});
  }
}
