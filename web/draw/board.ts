// One player's well, with the previews, the figures and the buttons that its mode declares.

import { Button } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { formOf } from "../../engine/rules.ts";
import { coloursOf, largestSide, visitCells } from "../../game/scene/cells.ts";
import { type Figure, figuresOf } from "../../game/scene/figures.ts";
import type { Moment } from "../../game/scene/moments.ts";
import { momentsFor, type Scene } from "../../game/scene/scene.ts";
import { capitalised, counted, listed } from "../../replay/words.ts";
import { entry, find, make, prefersStillness, setAria, setText } from "../dom.ts";
import { describeGarbage, drawGarbageMeter, Lamps, Previews } from "./board_parts.ts";
import { Skin, Surface, type Tile, tilesOfForm } from "./surface.ts";

const BORDER = 3, LARGEST_CELL = 40, PREVIEW_SCALE = 0.72;
/** Between the well and a preview above it, in rows. */
const PREVIEW_LIFT = 0.5;

export function describeWell({ game, name, label, explanation }: Scene): string {
  const { stackHeight, piece, next, garbage } = game;
  return listed([
    name && `${name}:`,
    label && `${capitalised(label.text.toLowerCase())}.`,
    label && explanation,
    `The stack is ${counted(stackHeight, "row")} high.`,
    piece && `${piece.letter} is in play.`,
    `${next[0]} is next.`,
    garbage?.waitingRows && describeGarbage(game),
  ], " ");
}

/** A point or a colon is little more than half as wide as a digit. */
function widthInDigits(value: string): number {
  return [...value].reduce((width, mark) => width + (".:".includes(mark) ? 0.6 : 1), 0);
}

export class Board {
  readonly element: HTMLElement;
  private readonly well: Surface;
  private readonly hold: Previews;
  private readonly next: Previews;
  private readonly lamps: Lamps;
  /** The hidden rows that are drawn, and the rows above them for the next piece. */
  private readonly hiddenRows: number;
  private readonly previewRows: number;
  private skin: Skin;

  constructor(private readonly rules: Rules, name: string) {
    const { mode } = rules;
    const template = find<HTMLTemplateElement>("#board").content;
    this.element = document.importNode(find(".board", template), true);
    const tallest = largestSide(rules, "height");
    const isAbove = mode.previewPlace === "above";
    const atSide = mode.previews - Number(isAbove);
    this.hiddenRows = mode.spawnsAboveWell ? tallest : Number(!isAbove);
    this.previewRows = isAbove ? tallest + PREVIEW_LIFT : 0;
    this.well = new Surface(this.part(".well canvas"));
    this.hold = new Previews(this.part(".hold canvas"), rules, 1, "right");
    this.next = new Previews(this.part(".next canvas"), rules, atSide, "left");
    this.lamps = new Lamps(this.part(".buttons"), mode);
    this.skin = new Skin(rules.forms);
    this.part(".hold").hidden = !mode.buttons.includes(Button.hold);
    this.part(".garbage").hidden = !mode.takesGarbage;
    this.part(".next").hidden = atSide === 0;
    if (atSide === 0) this.part(".next").after(this.part(".callouts"));
    this.part(".name").textContent = name;
    setAria(this.element, "label", name || "Replay");
  }

  private part<Found extends Element = HTMLElement>(selector: string): Found {
    return find<Found>(selector, this.element);
  }

  /** Takes up to this room, in CSS pixels, and the page's present colours. */
  fit(width: number, height: number): void {
    const { rules } = this;
    const rowsAbove = this.hiddenRows + this.previewRows;
    const rows = rules.height + rowsAbove;
    const beside = this.element.offsetWidth - this.well.canvas.offsetWidth;
    const cell = Math.min(
      (width - beside - 2 * BORDER) / rules.width,
      (height - this.part(".name").offsetHeight - 2 * BORDER) / rows,
      LARGEST_CELL,
    );
    this.skin = new Skin(rules.forms);
    this.part(".callouts").replaceChildren();
    this.well.resize(rules.width, rows, cell, BORDER);
    this.element.style.setProperty("--rim", `${Math.round(rowsAbove * cell)}px`);
    this.element.style.setProperty("--cell", `${this.well.cellSize}px`);
    const panel = parseFloat(getComputedStyle(this.element).getPropertyValue("--panel"));
    const previewCell = Math.max(cell * PREVIEW_SCALE, panel / 8);
    this.hold.fit(previewCell, panel, height / 6);
    this.next.fit(previewCell, panel, height / 2.2);
  }

  draw(scene: Scene): void {
    const { game, tally, litButtons, banner, explanation, isHidden = false } = scene;
    if (this.skin.forms !== coloursOf(game)) this.skin = new Skin(coloursOf(game));
    const { skin } = this;
    this.drawWell(scene);
    this.hold.draw(game.stored ?? "", skin, game.holdSpent ? "ghost" : "active");
    this.next.draw(game.next.slice(this.previewRows > 0 ? 1 : 0), skin);
    if (game.garbage) drawGarbageMeter(this.part(".garbage"), game);
    this.part(".buttons").hidden = litButtons === undefined;
    this.lamps.light(litButtons ?? 0);
    this.drawFigures(figuresOf(game, tally));
    this.drawCallouts(momentsFor(scene));
    this.part(".banner").hidden = !banner;
    setText(this.part(".banner b"), banner?.heading ?? "");
    setText(this.part(".banner span"), listed(banner?.lines ?? [], ": "));
    setText(this.part(".note"), explanation ?? "");
    this.part(".note").classList.toggle("low", game.stackHeight > game.height / 2);
    this.element.classList.toggle("covered", isHidden);
  }

  private drawWell(scene: Scene): void {
    const { game } = scene;
    const { well, skin, rules: { width, height } } = this;
    const ceiling = height + this.hiddenRows;
    const tiles: Tile[] = [];
    visitCells(scene, (x, y, content) => {
      if (y < ceiling) tiles.push({ x, y, content });
    }, { ghost: true, motion: !prefersStillness() });
    well.clear();
    well.drawWell(height, skin);
    well.drawTiles(tiles, skin);
    if (this.previewRows > 0) {
      // As in the arcade, it waits over the columns in which it will spawn.
      const form = formOf(this.rules, game.next[0]);
      const x = (width - form.box >> 1) + form.shapes[0].left;
      well.drawTiles(tilesOfForm(form, x, ceiling + PREVIEW_LIFT, "active"), skin);
    }
    setAria(well.canvas, "label", describeWell({ ...scene, name: "" }));
  }

  private drawCallouts(moments: readonly Moment[]): void {
    const list = this.part(".callouts");
    if (list.textContent === moments.map(({ text }) => text).join("")) return;
    list.replaceChildren(...moments.map(({ text, colour }) => {
      const line = make("b", text);
      line.style.color = this.skin.inkOf(colour);
      return line;
    }));
  }

  private drawFigures(figures: readonly Figure[]): void {
    const list = this.part(".figures");
    if (list.children.length !== figures.length) {
      list.replaceChildren(...figures.map(() => entry("", make("span"), make("small"))));
    }
    figures.forEach(({ kind, label, value, goal }, index) => {
      const row = list.children[index];
      row.classList.toggle("grade", kind === "grade");
      setText(find("dt", row), label);
      setText(find("span", row), value);
      find("span", row).style.setProperty("--digits", `${widthInDigits(value)}`);
      setText(find("small", row), goal === undefined ? "" : `/${goal}`);
    });
  }
}
