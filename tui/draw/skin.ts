// What the cells of one set of pieces are made of.

import type { Form } from "../../engine/pieces/form.ts";
import { isLight, mix, rgbOf } from "../../game/look/palette.ts";
import { type Style, styleOf, type TerminalColour } from "../terminal/style.ts";
import type { Theme } from "./theme.ts";

export interface Material {
  /** Fills a cell by reversing it, since a block character leaves gaps in some fonts. */
  readonly style: Style;
  /** The two characters of a cell, where no edge needs them. */
  readonly text: string;
  /** Which of its edges are drawn: a light one on top, dark ones below and to the right, none or all. */
  readonly edges: "light" | "dark" | "none" | "all";
  readonly face: TerminalColour;
  readonly light: TerminalColour;
  readonly dark: TerminalColour;
}

export type Coloured = Pick<Form, "letter" | "colour">;

export type Finish = "active" | "locked" | "ghost" | "hint";

/** The letter of garbage, and of whatever is drawn grey. */
export const GREY_LETTER = "#";
const WHITE = 0xffffff, BLACK = 0x000000;

export class Skin {
  /** Letters tell the pieces apart wherever colours cannot. */
  readonly isLettered: boolean;
  /** Whether a cell can be built of half-characters, and so be of any size. */
  readonly takesPixels: boolean;
  private readonly colours: ReadonlyMap<string, number>;
  private readonly materials: Record<Finish, Record<string, Material>> = {
    active: {},
    locked: {},
    ghost: {},
    hint: {},
  };

  constructor(private readonly theme: Theme, forms: readonly Coloured[]) {
    const pieces = [...forms, { letter: GREY_LETTER, colour: "grey" }];
    this.colours = new Map(
      pieces.map(({ letter, colour }) => [letter, rgbOf(colour, theme.palette)]),
    );
    const areApart = (finish: Finish): boolean =>
      new Set(pieces.map(({ letter }) => this.faceOf(letter, finish).ink)).size === pieces.length;
    this.isLettered = theme.name === "colorblind" || !areApart("active") || !areApart("locked");
    this.takesPixels = theme.unicode && theme.hasShades && !this.isLettered;
  }

  material(letter: string, finish: Finish): Material {
    return this.materials[finish][letter] ??= this.make(letter, finish);
  }

  /** The stack is duller than the piece in play, and a ghost is mostly background. */
  private faceOf(letter: string, finish: Finish): TerminalColour {
    const { theme } = this;
    const rgb = this.colours.get(letter)!;
    if (!theme.hasShades || finish === "active") return theme.standingOut(rgb);
    const onLight = isLight(theme.background);
    if (finish === "locked") {
      return theme.standingOut(onLight ? mix(rgb, 0x808080, 0.22) : mix(rgb, BLACK, 0.2));
    }
    // Of 256 colours, no tint is faint enough.
    const tint = theme.depth === "true" ? rgb : 0x909090;
    return theme.colour(mix(tint, theme.background, onLight ? 0.62 : 0.72));
  }

  private make(letter: string, finish: Finish): Material {
    const { theme, theme: { hasShades, glyphs } } = this;
    if (finish === "hint") {
      const line = this.faceOf(letter, "active");
      const style = styleOf({ ink: line.ink, weight: "bold" });
      return {
        face: this.faceOf(letter, "ghost"),
        light: line,
        dark: line,
        style,
        text: "[]",
        edges: "all",
      };
    }
    const face = this.faceOf(letter, finish);
    const light = theme.colour(mix(face.rgb, WHITE, finish === "active" ? 0.5 : 0.15));
    const dark = theme.colour(mix(face.rgb, BLACK, finish === "active" ? 0.15 : 0.3));
    const filled = (paper: string = "", weight: Style["weight"] = "normal"): Style =>
      styleOf({ ink: face.ink, paper, weight, reverse: true });
    const shades = { face, light, dark };

    if (finish === "ghost") {
      const style = hasShades ? filled() : styleOf({ ink: face.ink });
      const text = hasShades ? "  " : glyphs.shade.repeat(2);
      return { face, light: face, dark: face, style, text, edges: "none" };
    }
    if (finish === "locked") {
      const text = this.isLettered ? `${letter} ` : "  ";
      return { ...shades, style: filled(), text, edges: "dark" };
    }
    if (this.isLettered) {
      return { ...shades, style: filled("", "bold"), text: letter + letter, edges: "none" };
    }
    if (hasShades && theme.unicode) {
      return { ...shades, style: filled(light.paper), text: "  ", edges: "light" };
    }
    return { ...shades, style: filled(), text: theme.unicode ? "▐▌" : "[]", edges: "none" };
  }
}
