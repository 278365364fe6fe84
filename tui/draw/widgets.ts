// What the menus share: a page with its title and prompts, paragraphs, and a list with its cursor.

import { cycle, MENU_SIZE } from "../screens/screen.ts";
import { PLAIN, type Style } from "../terminal/style.ts";
import {
  type Area,
  type Canvas,
  cutTo,
  type Point,
  type Rectangle,
  type Size,
  textWidth,
  wrap,
} from "./canvas.ts";
import { bigTextSize, drawBigText } from "./decorations.ts";
import type { Theme } from "./theme.ts";

/** A key as shown, what it does, and the key's name if a click should press it. */
export type Prompt = readonly [label: string, meaning: string, key?: string];
type Prompts = readonly Prompt[];

type Title = readonly [title: string, detail?: string];

/** The part of the window that a menu fills. It grows with the window, as far as reads well. */
export interface Page extends Rectangle {
  /** Whether there is room for large letters and spaced lines. */
  readonly isLarge: boolean;
  /** The row for the prompts, which is below `height`. */
  readonly promptsRow: number;
}

const PROMPT_GAP = "  ";
const LARGEST_PAGE: Size = { columns: 124, rows: 48 };

export function pageOf(canvas: Canvas, least: Size): Page {
  const width = Math.max(least.columns, Math.min(LARGEST_PAGE.columns, canvas.columns - 4));
  const margins = canvas.rows > 30 ? 4 : 2;
  const rows = Math.max(least.rows, Math.min(LARGEST_PAGE.rows, canvas.rows - margins));
  const x = canvas.columns - width >> 1;
  const y = canvas.rows - rows >> 1;
  const isLarge = canvas.theme.unicode && width >= 96 && rows >= 30;
  return { x, y, width, height: rows - 1, isLarge, promptsRow: y + rows - 1 };
}

/** Draws a page's title, and returns the part of the page that is left. */
export function drawTitle(canvas: Canvas, page: Page, [title, detail = ""]: Title): Page {
  const { theme } = canvas;
  const { x, y, width, height, isLarge } = page;
  const { columns, rows } = isLarge ? bigTextSize(title) : { columns: title.length, rows: 1 };
  if (isLarge) drawBigText(canvas, { x, y }, title, theme.accent);
  else canvas.text(x, y, title, theme.accent);
  const middle = y + (rows >> 1);
  const shown = detail && ` ${cutTo(detail, width - columns - 3)} `;
  const end = canvas.text(x + columns + 1, middle, shown, theme.bold);
  drawRule(canvas, end, x + width, middle);
  return { ...page, y: y + rows + 1, height: height - rows - 1 };
}

function drawRule(canvas: Canvas, from: number, to: number, y: number): void {
  canvas.text(from, y, canvas.theme.glyphs.rule.repeat(Math.max(0, to - from)), canvas.theme.faint);
}

export const BACK: Prompt = ["Esc", "back", "escape"];

/** The prompt for the up and down arrows, or for left and right. A click presses the second. */
export function arrows({ glyphs }: Theme, key: "down" | "right", meaning: string): Prompt {
  return [glyphs[key === "down" ? "up" : "left"] + glyphs[key], meaning, key];
}

/** Draws a menu's title and its prompts, and returns the page that is left between them. */
export function drawMenu(canvas: Canvas, least: Size, title: Title, prompts: Prompts): Page {
  const page = pageOf(canvas, least);
  drawPrompts(canvas, page.promptsRow, prompts);
  return drawTitle(canvas, page, title);
}

const LEAST_LIST_COLUMNS = 50;

/** The same, for a list that takes a share of the page. The rest is the room for a `picture`. */
export function drawListMenu(
  canvas: Canvas,
  share: number,
  title: Title,
  prompts: Prompts,
): Page & { picture: Rectangle } {
  const page = pageOf(canvas, MENU_SIZE);
  const width = Math.max(LEAST_LIST_COLUMNS, Math.floor(page.width * share));
  const picture = { ...page, x: page.x + width + 2, width: page.width - width - 2 };
  drawPrompts(canvas, page.promptsRow, prompts);
  return { ...drawTitle(canvas, { ...page, width }, title), picture };
}

export function drawBox(canvas: Canvas, { x, y, width, height }: Rectangle, title: string): void {
  const { theme } = canvas;
  const { corners, rule, side } = theme.glyphs;
  const across = rule.repeat(width - 2);
  canvas.text(x, y, corners[0] + across + corners[1], theme.faint);
  canvas.text(x, y + height - 1, corners[2] + across + corners[3], theme.faint);
  for (let row = y + 1; row < y + height - 1; row++) {
    canvas.put(x, row, side, theme.faint);
    canvas.put(x + width - 1, row, side, theme.faint);
  }
  canvas.centred(x + (width >> 1), y, ` ${title} `, theme.dim);
}

function widthOf(prompts: Prompts): number {
  return textWidth(prompts.map(([label, meaning]) => `${label} ${meaning}`).join(PROMPT_GAP));
}

export function needsTwoRows(canvas: Canvas, prompts: Prompts): boolean {
  return widthOf(prompts) > canvas.columns - 2 && prompts.length > 1;
}

/** Draws prompts centred in the window, and on the row above too if they need that. */
export function drawPrompts(canvas: Canvas, y: number, prompts: Prompts): void {
  const { accent, dim } = canvas.theme;
  if (needsTwoRows(canvas, prompts)) {
    const half = Math.ceil(prompts.length / 2);
    drawPrompts(canvas, y - 1, prompts.slice(0, half));
    return drawPrompts(canvas, y, prompts.slice(half));
  }
  let x = (canvas.columns - widthOf(prompts)) >> 1;
  for (const [label, meaning, key] of prompts) {
    const end = canvas.text(canvas.text(x, y, label, accent) + 1, y, meaning, dim);
    if (key) canvas.clickable(x, y, end - x, key);
    x = end + PROMPT_GAP.length;
  }
}

/** Draws wrapped text, and returns the row after it. */
export function drawParagraph(canvas: Canvas, at: Area, text: string, style?: Style): number {
  return canvas.lines(at, wrap(text, at.width), style);
}

export function drawTooSmall(canvas: Canvas, needed: Size): void {
  const sizes = `Needs ${needed.columns}x${needed.rows}, has ${canvas.columns}x${canvas.rows}`;
  const lines = ["Window too small", sizes].flatMap((line) => wrap(line, canvas.columns));
  const top = Math.max(0, (canvas.rows - lines.length) >> 1);
  lines.forEach((line, row) => {
    canvas.centred(canvas.columns >> 1, top + row, line, row === 0 ? canvas.theme.bold : PLAIN);
  });
}

/** A menu row's label, after the pointer if it is the chosen one. */
export function drawChoice(canvas: Canvas, at: Point, label: string, isChosen: boolean): void {
  const { glyphs, accent } = canvas.theme;
  canvas.text(at.x, at.y, `${isChosen ? glyphs.pointer : " "} ${label}`, isChosen ? accent : PLAIN);
}

/** A list that is taller than this spaces its rows, if they then all fit. */
const SPACED_LIST_ROWS = 24;

const ITEM_KEY = "item ";

/** What a click on an item sends, so that `ListCursor.move` goes there. */
export function itemKey(index: number): string {
  return ITEM_KEY + index;
}

/** The chosen item of a list, and the part of the list that is in view. */
export class ListCursor {
  private first = 0;
  private pageLength = 1;

  constructor(public index: number = 0) {}

  /** Returns whether the key is one that moves in a list. */
  move(symbol: string, length: number): boolean {
    const { index, pageLength } = this;
    const targets: Partial<Record<string, number>> = {
      up: cycle(index, -1, length),
      down: cycle(index, 1, length),
      pageup: index - pageLength,
      pagedown: index + pageLength,
      home: 0,
      end: length - 1,
    };
    if (symbol.startsWith(ITEM_KEY)) targets[symbol] = Number(symbol.slice(ITEM_KEY.length));
    if (!Object.hasOwn(targets, symbol)) return false;
    this.index = Math.max(0, Math.min(length - 1, targets[symbol] || 0));
    return true;
  }

  /**
   * Draws the rows that are in view, having scrolled no further than it must, and marks those that
   * are not. `chosen` is the chosen item's row, where a list has rows that are not items.
   */
  draw<Row>(
    canvas: Canvas,
    list: Rectangle,
    rows: readonly Row[],
    drawRow: (row: Row, area: Area, isChosen: boolean) => void,
    chosen: number = this.index,
  ): void {
    const { x, y, width, height } = list;
    const { glyphs, dim } = canvas.theme;
    const first = this.scroll(rows.length, height, chosen);
    const pitch = height > SPACED_LIST_ROWS && 2 * rows.length <= height ? 2 : 1;
    rows.slice(first, first + height)
      .forEach((row, at) => drawRow(row, { x, y: y + at * pitch, width }, first + at === chosen));
    if (first > 0) canvas.put(x + width - 1, y, glyphs.up, dim);
    if (first + height < rows.length) canvas.put(x + width - 1, y + height - 1, glyphs.down, dim);
  }

  /** Returns the first row in view. */
  scroll(rows: number, inView: number, chosen: number = this.index): number {
    this.pageLength = Math.max(1, inView - 1);
    // A row beyond the chosen one stays in view, so that a heading shows with its first item.
    const first = Math.max(chosen + 2 - inView, Math.min(this.first, chosen - 1));
    return this.first = Math.max(0, Math.min(rows - inView, first));
  }
}
