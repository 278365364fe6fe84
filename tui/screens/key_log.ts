// `blocky keys`: what the terminal sends, and what the game makes of it.

import { isLight } from "../../game/scene/palette.ts";
import {
  actionLabel,
  bindingsFor,
  KEY_SETS,
  keySetName,
  MODIFIER_KEYS,
} from "../../game/play/keys.ts";
import { counted, printable } from "../../replay/words.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Protocol, TerminalEvent } from "../keys/decoder.ts";
import type { Key } from "../keys/key.ts";
import { PLAIN } from "../terminal/style.ts";
import { actionFor } from "./game_keys.ts";
import { type AppContext, MENU_SIZE, type Screen } from "./screen.ts";

const EXPLANATIONS: Readonly<Record<Protocol, string>> = {
  kitty: "This terminal reports presses and releases by the kitty keyboard protocol.",
  win32: "This terminal reports presses and releases by win32-input-mode.",
  legacy: "This terminal reports no releases, so each report is a tap. For held keys, use " +
    "kitty, Ghostty, Alacritty, foot or Windows Terminal, outside tmux.",
};

const INPUT_MODE_NAMES: Readonly<Record<Protocol, string>> = {
  kitty: "held keys (kitty)",
  win32: "held keys (win32)",
  legacy: "taps (no release)",
};

const PROMPTS: readonly Prompt[] = [["Any key", "to see it here"], ["Esc Esc", "quit"]];
const LOG_ROWS = 14;
const COLUMNS = [0, 22, 47, 62];

export class KeyLogScreen implements Screen {
  readonly takesEveryKey = true;
  readonly size: Size = MENU_SIZE;
  private log: string[][] = [];
  private lastWasEscape = false;

  constructor(private readonly app: AppContext) {}

  observe(event: TerminalEvent): void {
    const raw = printable(event.raw.replaceAll("\x1b", "\\e")).replace(/^ $/, '" "');
    const actions = event.kind !== "key" ? [] : KEY_SETS.map((set) => {
      const action = actionFor(bindingsFor(set, this.app.host.settings), event.key);
      return action ? actionLabel(action, set) : "-";
    });
    this.log = [...this.log, [raw.slice(0, COLUMNS[1] - 1), meaningOf(event), ...actions]]
      .slice(-LOG_ROWS);
  }

  keyDown({ name }: Key): void {
    if (name === "escape" && this.lastWasEscape) this.app.quit();
    this.lastWasEscape = name === "escape";
  }

  draw(canvas: Canvas): void {
    const { theme, protocol } = this.app;
    const title = ["KEYS", INPUT_MODE_NAMES[protocol]] as const;
    const { x, y, width } = drawMenu(canvas, this.size, title, PROMPTS);
    drawParagraph(canvas, { x, y, width }, EXPLANATIONS[protocol]);
    [["sent", "meaning", ...KEY_SETS.map(keySetName)], ...this.log].forEach((cells, row) =>
      cells.forEach((text, column) => {
        canvas.text(x + COLUMNS[column], y + 3 + row, text, row === 0 ? theme.dim : PLAIN);
      })
    );
  }
}

function meaningOf(event: TerminalEvent): string {
  switch (event.kind) {
    case "key": {
      const { name, action } = event.key;
      const held = (["ctrl", "alt", "shift"] as const).filter((key) =>
        event.key[key] && key !== (MODIFIER_KEYS.get(name) ?? name)
      );
      return `${[...held, name].join("+")} ${action}`;
    }
    case "focus":
      return event.gained ? "focus gained" : "focus lost";
    case "paste":
      return `${counted(event.text.length, "character")} pasted`;
    case "flags":
      return `keyboard flags ${event.flags}`;
    case "background":
      return isLight(event.rgb) ? "light background" : "dark background";
    default:
      return "ignored";
  }
}
