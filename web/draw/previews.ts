import type { Rules } from "../../engine/mode.ts";
import { formOf } from "../../engine/rules.ts";
import { largestSide } from "../../game/look/cells.ts";
import { setLabel } from "../dom.ts";
import type { Skin } from "./skin.ts";
import { Surface, tilesOfForm } from "./surface.ts";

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
    setLabel(surface.canvas, [...letters].join(", ") || "Empty");
  }
}
