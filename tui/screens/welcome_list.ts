// The welcome screen's few choices, and under the chosen one its family's modes.

import type { Mode } from "../../engine/mode.ts";
import { choiceOf, MODE_NAMES, newestMode, VERSUS } from "../../engine/modes.ts";
import { capitalised } from "../../replay/words.ts";
import { Canvas, cutTo, type Point, type Rectangle } from "../draw/canvas.ts";
import { itemKey, ListCursor } from "../draw/widgets.ts";
import { PLAIN } from "../terminal/style.ts";
import { cycle } from "./screen.ts";

export const DAILY = "daily", PRACTICE = "practice";

/** The daily game and practice have no modes. */
interface Family {
  readonly name: string;
  readonly modes: readonly Mode[];
  /** The index of its chosen mode. */
  chosen: number;
}

const NAME_COLUMNS = 11;
const MODE_KEY = "mode ";

export class WelcomeList {
  private readonly families: readonly Family[];
  private readonly cursor = new ListCursor();

  /** An older revision is listed only for a player who asked for it, in the newest one's place. */
  constructor(first: Mode) {
    const modes = MODE_NAMES.map((name) => name === first.name ? first : newestMode(name));
    const solo = Map.groupBy(modes.filter((mode) => !mode.takesGarbage), (mode) => mode.group);
    this.families = [
      { name: DAILY, modes: [], chosen: 0 },
      ...Array.from(solo, ([name, modes]) => ({ name, modes, chosen: 0 })),
      { name: VERSUS.name, modes: [VERSUS], chosen: 0 },
      { name: PRACTICE, modes: [], chosen: 0 },
    ];
    this.goTo(first.name);
  }

  private get family(): Family {
    return this.families[this.cursor.index];
  }

  get choice(): Mode | typeof DAILY | typeof PRACTICE {
    const { name, modes, chosen } = this.family;
    return modes[chosen] ?? name;
  }

  /** Whether left and right have modes to move among. */
  get hasModes(): boolean {
    return this.family.modes.length > 1;
  }

  /** The rows that it takes at the least. */
  get rows(): number {
    return this.families.length + 1;
  }

  /** By the name of a mode, or of a family that has none. */
  goTo(wanted: string): void {
    const isWanted = ({ name }: { name: string }): boolean => name === wanted;
    this.cursor.index = this.families.findIndex((family) =>
      family.modes.length > 0 ? family.modes.some(isWanted) : isWanted(family)
    );
    this.family.chosen = Math.max(0, this.family.modes.findIndex(isWanted));
  }

  /** Returns whether the key is one that moves in it. */
  move(symbol: string): boolean {
    const { family, families } = this;
    const by = { left: -1, right: 1 }[symbol];
    if (symbol.startsWith(MODE_KEY)) this.goTo(symbol.slice(MODE_KEY.length));
    else if (by && this.hasModes) family.chosen = cycle(family.chosen, by, family.modes.length);
    else return this.cursor.move(symbol, families.length);
    return true;
  }

  /** With room, each family has a row for its modes, so that none shifts as the cursor moves. */
  draw(canvas: Canvas, { x, y, width, height }: Rectangle, dailyNews: string): void {
    const { theme } = canvas;
    const pitch = Math.min(4, Math.floor((height + 1) / this.families.length));
    this.cursor.scroll(this.families.length, this.families.length);
    this.families.forEach((family, index) => {
      const isChosen = family === this.family;
      const label = `${isChosen ? theme.glyphs.pointer : " "} ${capitalised(family.name)}`;
      const isButton = isChosen && !this.hasModes;
      canvas.text(
        x,
        y,
        `${label} `,
        isButton ? theme.button : isChosen ? theme.accent : theme.bold,
      );
      if (family.name === DAILY) {
        canvas.text(x + NAME_COLUMNS, y, cutTo(dailyNews, width - NAME_COLUMNS), theme.good);
      }
      canvas.clickable(x, y, width, isChosen ? "enter" : itemKey(index));
      if (isChosen && this.hasModes) {
        canvas.text(x + NAME_COLUMNS, y, `${theme.glyphs.left} ${theme.glyphs.right}`, theme.dim);
        this.drawModes(canvas, { x: x + 3, y: y + 1 });
      }
      y += Math.max(pitch, isChosen && this.hasModes ? 2 : 1);
    });
  }

  private drawModes(canvas: Canvas, { x, y }: Point): void {
    const { theme } = canvas;
    for (const mode of this.family.modes) {
      const isChosen = mode === this.choice;
      // The brackets show it where there are no colours.
      const text = isChosen ? `[${choiceOf(mode)}]` : ` ${choiceOf(mode)} `;
      canvas.clickable(x, y, text.length, isChosen ? "enter" : MODE_KEY + mode.name);
      x = canvas.text(x, y, text, isChosen ? theme.button : PLAIN);
    }
  }
}
