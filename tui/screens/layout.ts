// Asks a newcomer, once, where Up and Space should be in the arcade modes.

import { keyLabel, type KeyLayout, LAYOUTS } from "../../game/play/keys.ts";
import { Canvas } from "../draw/canvas.ts";
import {
  arrows,
  BACK,
  drawBox,
  drawChoice,
  drawPrompts,
  itemKey,
  ListCursor,
} from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { type AppContext, isMenuCommand, NARROW_MENU_SIZE, type Screen } from "./screen.ts";
import { keepSetting } from "./setting_rows.ts";

const MEANINGS: Readonly<Record<KeyLayout, readonly [up: string, space: string, like: string]>> = {
  arcade: ["drops (Down locks)", "pauses", "as with the arcade's stick"],
  usual: ["turns", "drops, P pauses", "as in most other games"],
};

const PANEL = { width: 50, height: 11 };

export class LayoutScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesClicks = true;
  private readonly cursor = new ListCursor();

  constructor(private readonly app: AppContext, private readonly then: () => void) {}

  keyDown(key: Key): void {
    const { app, cursor } = this;
    if (cursor.move(key.symbol, LAYOUTS.length) || !isMenuCommand(key)) return;
    app.back();
    if (key.name === "escape") return;
    const layout = app.host.settings.layout = LAYOUTS[cursor.index];
    this.then();
    keepSetting(app, ["layout"], layout);
  }

  draw(canvas: Canvas): void {
    const { theme } = canvas;
    const box = {
      ...PANEL,
      x: canvas.columns - PANEL.width >> 1,
      y: canvas.rows - PANEL.height >> 1,
    };
    const x = box.x + 3;
    drawBox(canvas, box, "WHICH KEYS?");
    LAYOUTS.forEach((layout, index) => {
      const [up, space, like] = MEANINGS[layout];
      const y = box.y + 2 + 3 * index;
      const isChosen = index === this.cursor.index;
      drawChoice(canvas, { x, y }, layout, isChosen);
      canvas.text(
        x + 10,
        y,
        `${keyLabel("up", theme.unicode)} ${up}, Space ${space}`,
        isChosen ? theme.bold : PLAIN,
      );
      canvas.text(x + 10, y + 1, like, theme.dim);
      canvas.clickable(x, y, box.width - 6, isChosen ? "enter" : itemKey(index));
    });
    canvas.text(x + 2, box.y + 8, "The settings can change it later.", theme.dim);
    drawPrompts(canvas, box.y + box.height, [arrows(theme, "down", "choose"), [
      "Enter",
      "play",
      "enter",
    ], BACK]);
  }
}
