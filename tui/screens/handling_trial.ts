// A small live well beside the handling's settings, to try each value as it is changed.

import { resolveRules } from "../../engine/rules.ts";
import { FrameClock } from "../../game/clock.ts";
import { type Bindings, bindingsFor, isGameAction } from "../../game/play/actions.ts";
import { PRACTICE_MODE } from "../../game/play/practice.ts";
import { Session } from "../../game/play/session.ts";
import { USUAL_CELL } from "../draw/blocks.ts";
import type { Canvas } from "../draw/canvas.ts";
import { drawContents, drawEmptyWell, wellColumns } from "../draw/well_view.ts";
import { drawChoice, drawParagraph, drawPrompts, drawTitle, pageOf } from "../draw/widgets.ts";
import { actionFor } from "../keys/bindings.ts";
import type { Key } from "../keys/key.ts";
import { type AppContext, cycle, MENU_SIZE, type Screen } from "./screen.ts";
import { handlingRows, type SettingRow } from "./setting_rows.ts";

const WELL_ROWS = 10;

export class HandlingTrialScreen implements Screen {
  readonly size = MENU_SIZE;
  private selected = 0;
  private warning = "";
  private session: Session;
  private clock: FrameClock | null = null;

  constructor(private readonly app: AppContext) {
    this.session = this.newSession();
  }

  private newSession(): Session {
    const options = { ...this.app.host.settings.handling };
    const rules = resolveRules({ mode: PRACTICE_MODE, height: WELL_ROWS, options });
    this.clock = null;
    return new Session({ deal: () => ({ rules, meta: {} }) });
  }

  private get rows(): SettingRow[] {
    const { host } = this.app;
    return handlingRows(
      host.settings.handling,
      (keys, value) => this.warning = host.store.saveSetting(keys, value) ?? "",
    );
  }

  private get bindings(): Bindings {
    return bindingsFor(this.session.game.rules.mode.keySet, this.app.host.settings);
  }

  actsOnce({ name }: Key): boolean {
    return name === "escape";
  }

  /** The arrows belong to the piece here, so the values have keys of their own. */
  keyDown(key: Key, now: number): void {
    const { rows } = this;
    const action = actionFor(this.bindings, key);
    const by = { "-": -1, "+": 1, "=": 1 }[key.symbol];
    if (key.name === "escape") this.app.back();
    else if (action && isGameAction(action)) this.session.pad.keyDown(key, action, now);
    else if (key.name === "tab") this.selected = cycle(this.selected, 1, rows.length);
    else if (by) {
      rows[this.selected].adjust!(by);
      this.session = this.newSession();
    }
  }

  keyUp(key: Key): void {
    this.session.pad.keyUp(key);
  }

  interrupt(): void {
    this.session.pad.resume([], this.app.clock.now());
    this.clock = null;
  }

  update(now: number): number | null {
    const { session, session: { game, pad, recorder } } = this;
    const clock = this.clock ??= new FrameClock(game.frame - Number(pad.isIdle), now);
    while (game.frame < clock.framesDue(now) && !recorder.isOver) session.runFrame(now);
    if (recorder.isOver) this.session = this.newSession();
    // A piece that waits changes only for a key, so between keys the well sleeps.
    if (recorder.isOver || pad.isIdle && game.held === 0) return this.clock = null;
    return clock.deadlineOf(game.frame);
  }

  draw(canvas: Canvas): void {
    const { theme, protocol } = this.app;
    const { rows, session } = this;
    const page = pageOf(canvas, theme, this.size);
    const { x, y, width } = drawTitle(canvas, theme, page, "SETTINGS", "try the handling");
    rows.forEach(({ label, value }, index) => {
      const isChosen = index === this.selected;
      drawChoice(canvas, theme, x, y + index, label, isChosen);
      canvas.text(x + 18, y + index, value, isChosen ? theme.accent : theme.bold);
    });
    const notes = { x, y: y + rows.length + 1, width: 44 };
    const below = drawParagraph(canvas, notes, rows[this.selected].note, theme.dim) + 1;
    const taps = protocol === "legacy"
      ? "This terminal reports no releases, so a held move repeats as the terminal repeats it, whatever is set here."
      : "";
    drawParagraph(
      canvas,
      { ...notes, y: below },
      this.warning ? `Not saved: ${this.warning}` : taps,
      theme.bad,
    );

    const cell = page.isLarge ? { width: 4, height: 2 } : USUAL_CELL;
    const left = x + width - wellColumns(session.game.width, cell) - 2;
    const well = { x: left, floor: y + (WELL_ROWS + 1) * cell.height, cell, hiddenRows: 1 };
    drawEmptyWell(canvas, theme, session.game, well);
    drawContents(canvas, theme, session, well, {});
    drawPrompts(canvas, theme, page.promptsRow, [["Your modern keys", "play"], ["Tab", "choose"], [
      "- +",
      "change",
    ], ["Esc", "back"]]);
  }
}
