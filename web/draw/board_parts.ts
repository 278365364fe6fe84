// What stands beside a well: the previews, the waiting garbage, and a lamp for each button.

import { Button } from "../../engine/api.ts";
import type { KeySet, Mode, Rules } from "../../engine/mode.ts";
import { formOf } from "../../engine/rules.ts";
import type { FullView } from "../../engine/view.ts";
import { actionLabel } from "../../game/play/keys.ts";
import { largestSide } from "../../game/scene/cells.ts";
import { waitingRowsOf } from "../../game/scene/moments.ts";
import { BUTTON_NAMES, type ButtonName } from "../../replay/format/input.ts";
import { counted } from "../../replay/words.ts";
import { find, make, makeSvg, setAria, setText } from "../dom.ts";
import { type Skin, Surface, tilesOfForm } from "./surface.ts";

/** A column of pieces outside the well: the next ones, or the one in hold. */
export class Previews {
  private readonly surface: Surface;
  private readonly columns: number;
  /** The rows from the top of one piece to the top of the next. */
  private readonly pitch: number;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly rules: Rules,
    private readonly count: number,
    private readonly alignment: "left" | "right",
  ) {
    this.surface = new Surface(canvas);
    this.columns = largestSide(rules, "width");
    this.pitch = largestSide(rules, "height") + 1;
  }

  private get rows(): number {
    return Math.max(1, this.count * this.pitch - 1);
  }

  /** Makes the cells as large as `cellSize`, if the room allows it. */
  fit(cellSize: number, width: number, height: number): void {
    const { columns, rows } = this;
    this.surface.resize(columns, rows, Math.min(cellSize, width / columns, height / rows));
  }

  draw(letters: string, skin: Skin, kind: "active" | "ghost" = "active"): void {
    const { surface } = this;
    surface.clear();
    [...letters].forEach((letter, index) => {
      const form = formOf(this.rules, letter);
      const { width, height } = form.shapes[0];
      const x = this.alignment === "left" ? 0 : this.columns - width;
      const middle = this.rows - index * this.pitch - (this.pitch - 1) / 2;
      surface.drawTiles(tilesOfForm(form, x, middle - height / 2, kind), skin);
    });
    setAria(surface.canvas, "label", [...letters].join(", ") || "Empty");
  }
}

function ripeRows(game: FullView): number {
  return waitingRowsOf(game).filter(Boolean).length;
}

export function describeGarbage(game: FullView): string {
  const rows = game.garbage?.waitingRows;
  if (!rows) return "No garbage is waiting.";
  return `Garbage waiting: ${counted(rows, "row")}, ${ripeRows(game)} ready to rise.`;
}

/** The waiting garbage as a bar to the well's scale, solid where it is ripe, under its count. */
export function drawGarbageMeter(meter: HTMLElement, game: FullView): void {
  const waiting = game.garbage?.waitingRows ?? 0;
  const ripe = ripeRows(game);
  const showRows = (selector: string, rows: number): void => {
    const bar = find(selector, meter);
    bar.hidden = rows === 0;
    bar.style.height = `calc(${rows} * var(--cell))`;
  };
  showRows(".ripe", ripe);
  showRows(".unripe", Math.min(waiting, game.height) - ripe);
  setText(find("b", meter), waiting === 0 ? "" : `${waiting}`);
  setAria(meter, "label", describeGarbage(game));
}

/** A button without a picture shows its name. */
const PICTURES: Readonly<Partial<Record<ButtonName, string>>> = {
  left: "M19 12H5m6-6l-6 6 6 6",
  right: "M5 12h14m-6-6l6 6-6 6",
  down: "M12 5v14m-6-6l6 6 6-6",
  drop: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  ccw: "M5 15a7.5 7.5 0 1 0 0-6M4 4v5h5",
  cw: "M19 15a7.5 7.5 0 1 1 0-6m1-5v5h-5",
};

export function pictureOf(name: ButtonName, keySet: KeySet): Element | string {
  // The arcade has no half turn: the button is a second one for turning left.
  const outline = PICTURES[name === "flip" && keySet === "arcade" ? "ccw" : name];
  if (outline === undefined) return name === "flip" ? "180" : name;
  const svg = makeSvg("svg", "viewBox", "0 0 24 24");
  svg.append(makeSvg("path", "d", outline));
  return svg;
}

/** A lamp for each of a mode's buttons, lit while it is down. */
export class Lamps {
  private readonly lamps: { button: Button; meaning: string; element: HTMLElement }[];

  constructor(private readonly parent: HTMLElement, { buttons, keySet }: Mode) {
    this.lamps = BUTTON_NAMES.filter((name) => buttons.includes(Button[name])).map((name) => {
      const element = parent.appendChild(make("span", pictureOf(name, keySet)));
      element.title = actionLabel(name, keySet);
      return { button: Button[name], meaning: element.title, element };
    });
  }

  light(bits: number): void {
    const lit = this.lamps.filter(({ button, element }) =>
      element.classList.toggle("lit", (bits & button) !== 0)
    );
    const pressed = lit.map(({ meaning }) => meaning).join(", ");
    setAria(this.parent, "label", `Pressed: ${pressed || "nothing"}`);
  }
}
