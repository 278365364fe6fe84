// How everything looks, given the player's choice and what the terminal can show.

import type { Form } from "../../engine/pieces/form.ts";
import type { Display } from "../display.ts";
import type { Style } from "./canvas.ts";
import { COLOUR_BLIND, DARK, type Depth, foreground, LIGHT, mix } from "./palette.ts";
import { type Palette, rgbOf } from "./palette.ts";
import type { ThemeName } from "./theme_names.ts";

/** One cell of a well: two columns, or more in a large window. */
export interface Tile {
  readonly text: string;
  readonly style: Style;
  /** A larger cell is filled with this, with `mark` in its middle. */
  readonly fill: string;
  readonly mark?: string;
}

export interface PieceTiles {
  readonly active: Tile;
  readonly locked: Tile;
  readonly ghost: Tile;
}

/** Tiles by a piece's letter, or by `#` for garbage. */
export type Skin = ReadonlyMap<string, PieceTiles>;

// deno-fmt-ignore
const UNICODE = {
  leftWall: "▐", rightWall: "▌", floor: "▀", leftFoot: "▝", rightFoot: "▘", rule: "─",
  solid: "█", shade: "░", dot: "·", pointer: "▸", bar: "━", knob: "●", tick: "┼",
  left: "←", right: "→", up: "↑", down: "↓", ccw: "↺", cw: "↻",
};

// deno-fmt-ignore
const ASCII: typeof UNICODE = {
  leftWall: "|", rightWall: "|", floor: "-", leftFoot: "+", rightFoot: "+", rule: "-",
  solid: "#", shade: ":", dot: ".", pointer: ">", bar: "=", knob: "O", tick: "+",
  left: "<", right: ">", up: "^", down: "v", ccw: "(", cw: ")",
};

const REVERSE = "7";
/** How much darker the stack is than the piece in play. */
const LOCKED_SHADE = 0.18;

function combine(...styles: Style[]): Style {
  return styles.filter((style) => style !== "").join(";");
}

export class Theme {
  readonly unicode: boolean;
  readonly glyphs: typeof UNICODE;
  readonly dim: Style = "2";
  readonly bold: Style = "1";
  readonly lit: Style = REVERSE;
  readonly accent: Style;
  readonly button: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly wall: Style;
  readonly empty: Tile;
  readonly flash: Tile;
  private readonly depth: Depth;
  private readonly palette: Palette;
  private readonly skins = new WeakMap<readonly Form[], Skin>();

  constructor(readonly name: ThemeName, readonly display: Display) {
    const light = name === "light" || (name !== "dark" && display.light);
    this.unicode = display.unicode && name !== "ascii";
    this.glyphs = this.unicode ? UNICODE : ASCII;
    this.depth = name === "mono" ? "none" : display.depth;
    this.palette = name === "colorblind" ? COLOUR_BLIND : light ? LIGHT : DARK;

    this.accent = combine(this.bold, this.colour(light ? "blue" : "cyan"));
    this.button = combine(this.accent, REVERSE);
    this.good = this.colour(name === "colorblind" ? "cyan" : "green");
    this.bad = this.colour("red");
    this.wall = this.colour("grey");
    const { dot, solid } = this.glyphs, faint = this.depth === "none" ? this.dim : "90";
    // A full stop is half the bytes of a raised dot, and a move uncovers up to eight cells.
    this.empty = { text: " .", style: faint, fill: " ", mark: dot };
    this.flash = { text: solid + solid, style: this.bold, fill: solid };
  }

  /** The foreground style of a colour's name or of `#rrggbb`. */
  colour(colour: string, darker: number = 0): Style {
    const shade = this.depth === "true" ? darker : 0;
    return foreground(mix(rgbOf(colour, this.palette), 0, shade), this.palette, this.depth);
  }

  skin(forms: readonly Form[]): Skin {
    if (!this.skins.has(forms)) this.skins.set(forms, this.makeSkin(forms));
    return this.skins.get(forms)!;
  }

  private makeSkin(forms: readonly Form[]): Skin {
    const pieces = [...forms, { letter: "#", colour: "grey" }];
    const colours = new Set(pieces.map(({ colour }) => this.colour(colour)));
    // Letters tell the pieces apart wherever colours cannot.
    const lettered = this.name === "colorblind" || colours.size < pieces.length;
    const { solid, shade } = this.glyphs;
    const block = (letter: string, style: Style): Tile => {
      if (!lettered && this.unicode) return { text: solid + solid, style, fill: solid };
      const mark = lettered ? letter : solid, text = lettered ? `${mark} ` : mark + mark;
      return { text, style: combine(style, REVERSE), fill: lettered ? " " : mark, mark };
    };
    return new Map(pieces.map(({ letter, colour }) => [letter, {
      active: block(letter, this.colour(colour)),
      locked: block(letter, this.colour(colour, LOCKED_SHADE)),
      ghost: { text: "[]", style: this.colour(colour), fill: shade },
    }]));
  }
}
