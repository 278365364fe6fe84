import type { Canvas } from "../draw/canvas.ts";
import { drawHeading, drawHints, drawParagraph } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { isMenuCommand, MENU_SIZE, type Screen, type Stage } from "../screen.ts";

type Topic = readonly [title: string, text: string];

const RULES: readonly Topic[] = [
  [
    "The aim",
    "Fill rows to clear them; four at once score the most. The keys stand beside the well, and the settings change them.",
  ],
  [
    "Arcade",
    "In blocky, master, 20g and death, each piece and line adds a level, but only a clear passes a level that ends in 99. Score earns grades. A sonic drop lands a piece; a soft drop locks it.",
  ],
  [
    "Guideline",
    "In marathon, sprint, ultra and dig, a hard drop locks at once, and hold keeps a piece for later.",
  ],
];

const HELD_KEYS: Topic = [
  "Your keys",
  "This terminal reports releases, so keys are truly held. Between pieces, hold a turn to spawn turned, and a move to charge it.",
];
const TAPPED_KEYS: Topic = [
  "Your keys",
  "This terminal reports no releases, so each key is a tap. Shift with an arrow slides to the wall, and a turn typed between pieces turns the next one. `blocky keys` says more.",
];
const REPLAYS: Topic = [
  "Replays",
  "Every game is saved. `blocky --help` shows how to verify, watch, race and share one.",
];

const INDENT = 12;

export class HelpScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;

  constructor(private readonly stage: Stage, private readonly back: () => void) {}

  keyDown(key: Key): void {
    if (isMenuCommand(key)) this.back();
  }

  draw(canvas: Canvas): void {
    const { theme, protocol } = this.stage, { x, y } = canvas.cornerOf(MENU_SIZE);
    drawHeading(canvas, theme, { x, y, width: MENU_SIZE.columns }, "HELP");
    let row = y + 2;
    for (
      const [title, text] of [...RULES, protocol === "legacy" ? TAPPED_KEYS : HELD_KEYS, REPLAYS]
    ) {
      canvas.text(x, row, title, theme.bold);
      row =
        drawParagraph(canvas, { x: x + INDENT, y: row, width: MENU_SIZE.columns - INDENT }, text) +
        1;
    }
    drawHints(canvas, theme, y + 21, [["Esc", "back", "escape"]]);
  }
}
