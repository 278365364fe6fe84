// Asks for the name that goes into the player's replays.

import { LONGEST_NAME } from "../../game/settings.ts";
import { explained } from "../../replay/failure.ts";
import { clipped, UNPRINTABLE } from "../../replay/words.ts";
import { type Canvas, charactersOf } from "../draw/canvas.ts";
import { drawMenu, drawParagraph, type Prompt } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { type AppContext, NARROW_MENU_SIZE, type Screen } from "./screen.ts";

const USE = "Your name goes into the games that you play and export, so that a friend sees " +
  "whose they are. Leave it empty for none. The settings can change it.";

export class NameScreen implements Screen {
  readonly size = NARROW_MENU_SIZE;
  readonly takesText = true;
  readonly takesEveryKey = true;
  private typed: string;

  /** With `then` it is an offer, made on the way to that. A skipped offer is not made again. */
  constructor(private readonly app: AppContext, private readonly then?: () => void) {
    this.typed = app.host.settings.name ?? "";
  }

  actsOnce({ name }: Key): boolean {
    return name === "enter" || name === "escape";
  }

  keyDown({ name, text = "", ctrl, alt }: Key): void {
    if (name === "enter") this.finish(this.typed.trim());
    else if (name === "escape" && this.then) this.finish("");
    else if (name === "escape") this.app.back();
    else if (name === "backspace") this.typed = charactersOf(this.typed).slice(0, -1).join("");
    // Windows gives AltGr as both.
    else if (ctrl === alt) this.paste(text);
  }

  paste(text: string): void {
    this.typed = clipped(this.typed + text.replace(UNPRINTABLE, ""), LONGEST_NAME);
  }

  private finish(name: string): void {
    const { settings, store } = this.app.host;
    settings.name = name;
    this.app.back();
    this.then?.();
    explained("Your name was not saved for next time", () => store.saveSetting(["name"], name));
  }

  draw(canvas: Canvas): void {
    const { theme } = this.app;
    const prompts: Prompt[] = [["Enter", "save"], ["Esc", this.then ? "skip" : "cancel"]];
    const page = drawMenu(canvas, this.size, ["YOUR NAME"], prompts);
    const y = drawParagraph(canvas, page, USE) + 1;
    drawParagraph(canvas, { ...page, y }, `${theme.glyphs.pointer} ${this.typed}_`, theme.accent);
  }
}
