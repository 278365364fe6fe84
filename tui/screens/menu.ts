// The one model of a menu's row: what it shows, what keys do to it, and the prompts that say so.

import type { OptionRange } from "../../engine/mode.ts";
import { type Area, type Canvas, cutTo } from "../draw/canvas.ts";
import type { Theme } from "../draw/theme.ts";
import { arrows, BACK, drawChoice, ListCursor, type Prompt } from "../draw/widgets.ts";
import { type Key, plainKey } from "../keys/key.ts";

export interface Row {
  readonly label: string;
  readonly value?: string;
  /** What to say while it is chosen. */
  readonly note?: string;
  /** Steps to the next value, or the one before. */
  adjust?(by: number): void;
  /** Is offered each key first. Returns whether it took it. */
  type?(symbol: string): boolean;
  readonly commands?: readonly RowCommand[];
}

/** `key` is as a prompt names it, such as `Enter` or `A`. */
type RowCommand = readonly [key: string, meaning: string, run: () => void];

/** Returns whether the row took the key. */
export function workRow(row: Row | undefined, { symbol, action }: Key): boolean {
  if (row?.type?.(symbol)) return true;
  if (row?.adjust && (symbol === "left" || symbol === "right")) {
    row.adjust(symbol === "left" ? -1 : 1);
    return true;
  }
  const [, , run] = row?.commands?.find(([key]) => key.toLowerCase() === symbol) ?? [];
  if (action !== "repeat") run?.();
  return run !== undefined;
}

/** A cursor over rows. They are given anew each time, since their values change. */
export class Menu extends ListCursor {
  /** Returns whether the key moved the cursor or worked its row. Space steps a value on. */
  take(key: Key, rows: readonly Row[]): boolean {
    return this.move(key.symbol, rows.length) ||
      workRow(rows[this.index], key.symbol === "space" ? plainKey("right") : key);
  }
}

export function rowPrompts(theme: Theme, { adjust, commands = [] }: Row): Prompt[] {
  return [
    arrows(theme, "down", "choose"),
    ...adjust ? [arrows(theme, "right", "change")] : [],
    ...commands.map(([key, meaning]): Prompt => [key, meaning, key.toLowerCase()]),
    BACK,
  ];
}

const VALUE_COLUMN = 21;

export function drawRow(canvas: Canvas, row: Row, area: Area, isChosen: boolean): void {
  const { accent, bold } = canvas.theme;
  const value = cutTo(row.value ?? "", area.width - VALUE_COLUMN);
  drawChoice(canvas, area, row.label, isChosen);
  canvas.text(area.x + VALUE_COLUMN, area.y, value, isChosen ? accent : bold);
}

/** A number that is set with the arrows, or typed. */
export class NumberRow implements Row {
  readonly label: string;
  /** The digits typed so far, which may not be in range yet. */
  private typed = "";

  /** `words` stand for the numbers of its range, from the least. */
  constructor(
    readonly name: string,
    private readonly range: OptionRange,
    public number: number,
    private readonly words: readonly string[] = [],
  ) {
    this.label = range.label ?? name;
  }

  get value(): string {
    const word = this.words[this.number - this.range.min];
    return word ? `${this.number} ${word}` : this.typed || `${this.number}`;
  }

  type(symbol: string): boolean {
    const isDigit = /^\d$/.test(symbol);
    const longer = this.typed + symbol;
    const goesOn = Number(this.typed) > 0 && Number(longer) <= this.range.max;
    this.typed = !isDigit ? "" : goesOn ? longer : symbol;
    if (isDigit) this.set(Number(this.typed));
    return isDigit;
  }

  /** A long range goes by round numbers. */
  adjust(by: number): void {
    const { min, max } = this.range;
    const from = this.number + Math.min(0, by);
    const step = max <= 100 ? 1 : from >= 100 || min === 0 ? 50 : from >= 10 ? 10 : 1;
    this.set((Math.floor(from / step) + Math.max(0, by)) * step);
  }

  private set(wanted: number): void {
    this.number = Math.max(this.range.min, Math.min(this.range.max, wanted));
  }
}
