import { type Canvas, wrap } from "../draw/canvas.ts";
import { BACK, drawMenu, drawParagraph } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { type AppContext, isMenuCommand, MENU_SIZE, type Screen } from "./screen.ts";

type Topic = readonly [title: string, text: string];

const RULES: readonly Topic[] = [
  [
    "The aim",
    "Fill rows to clear them; four at once score the most. A pause lists the keys, and the settings change them.",
  ],
  [
    "Arcade",
    "Each piece and line adds a level, but only a clear passes a level that ends in 99. Score earns grades. A sonic drop lands a piece, and a soft drop then locks it.",
  ],
  [
    "Modern",
    "A hard drop locks at once, and hold keeps a piece for later. The settings have DAS and ARR, for how a held move repeats.",
  ],
  [
    "Versus",
    "Clear two rows or more to send garbage. What is sent to you waits in the bar beside your well: its solid part rises when you place a piece that clears nothing, and your own attacks cancel it. `blocky versus --help` shows how to play a friend.",
  ],
  [
    "Practice",
    "T on the welcome screen has drills, undo, hints, positions and the finesse trainer. Such games do not rank.",
  ],
];

const HELD_KEYS: Topic = [
  "Your keys",
  "This terminal reports releases, so keys are truly held. Between pieces in the arcade modes, hold a turn to spawn turned, and a move to charge it.",
];
const TAPPED_KEYS: Topic = [
  "Your keys",
  "This terminal reports no releases, so each key is a tap. Shift with an arrow slides to the wall. In the arcade modes, a turn between pieces turns the next one. `blocky keys` says more.",
];
const REPLAYS: Topic = [
  "Replays",
  "G lists your games to watch, race or share, and W there shows what each mistake cost. P charts your progress. Paste friends' codes to compare, and F lists them.",
];

const INDENT = 12;

export class HelpScreen implements Screen {
  readonly size = MENU_SIZE;
  readonly takesClicks = true;

  constructor(private readonly app: AppContext) {}

  keyDown(key: Key): void {
    if (isMenuCommand(key)) this.app.back();
  }

  draw(canvas: Canvas): void {
    const { theme, protocol } = this.app;
    const { x, y, width, height, isLarge } = drawMenu(canvas, this.size, ["HELP"], [BACK]);
    const topics = [...RULES, protocol === "legacy" ? TAPPED_KEYS : HELD_KEYS, REPLAYS];
    const textRows = topics.flatMap(([, text]) => wrap(text, width - INDENT)).length;
    const gap = Math.min(isLarge ? 3 : 1, Math.floor((height - textRows) / topics.length));
    let row = y;
    for (const [title, text] of topics) {
      canvas.text(x, row, title, theme.accent);
      row = drawParagraph(canvas, { x: x + INDENT, y: row, width: width - INDENT }, text) + gap;
    }
  }
}
