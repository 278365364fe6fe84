// How everything looks, given the player's choice and what the terminal can show.

import {
  COLOUR_BLIND,
  contrast,
  DARK,
  isLight,
  LEAST_CONTRAST,
  LIGHT,
  type Palette,
  rgbOf,
  visibleOn,
} from "../../game/look/palette.ts";
import type { ThemeName } from "../../game/settings.ts";
import {
  type Depth,
  type Style,
  styleOf,
  type TerminalColour,
  terminalColour,
} from "../terminal/style.ts";
import type { Display } from "../terminal/terminal.ts";
import { type Coloured, Skin } from "./skin.ts";

// deno-fmt-ignore
const UNICODE = {
  leftWall: "▐", rightWall: "▌", floor: "▀", leftFoot: "▝", rightFoot: "▘",
  rule: "─", side: "│", corners: "╭╮╰╯", topEdge: "▔", bottomEdge: "▁", rightEdge: "▕",
  shade: "░", solid: "█", dot: "·", spark: "•", pointer: "▸", less: "◂", bar: "━", knob: "●", tick: "┼",
  left: "←", right: "→", up: "↑", down: "↓", ccw: "↺", cw: "↻",
};

// deno-fmt-ignore
const ASCII: typeof UNICODE = {
  leftWall: "|", rightWall: "|", floor: "-", leftFoot: "+", rightFoot: "+",
  rule: "-", side: "|", corners: "++++", topEdge: " ", bottomEdge: "_", rightEdge: "|",
  shade: ":", solid: "#", dot: ".", spark: "*", pointer: ">", less: "<", bar: "=", knob: "O", tick: "+",
  left: "<", right: ">", up: "^", down: "v", ccw: "(", cw: ")",
};

/** For a terminal that does not say: as far from black and from white as such terminals go. */
const USUAL_DARK = 0x1c1c1c, USUAL_LIGHT = 0xffffff;
const TEXT_CONTRAST = 4.5;

export class Theme {
  readonly unicode: boolean;
  readonly glyphs: typeof UNICODE;
  readonly depth: Depth;
  /** Whether there are colours enough for a lighter or darker shade of each. */
  readonly hasShades: boolean;
  readonly background: number;
  readonly palette: Palette;
  readonly bold: Style = styleOf({ weight: "bold" });
  readonly dim: Style;
  /** For lines and dots, which must not draw the eye. */
  readonly faint: Style;
  readonly accent: Style;
  readonly button: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly wall: Style;
  private readonly texts = new Map<string, Style>();
  private readonly skins = new WeakMap<readonly Coloured[], Skin>();

  constructor(readonly name: ThemeName, readonly display: Display) {
    this.background = display.background ?? (name === "light" ? USUAL_LIGHT : USUAL_DARK);
    const light = name === "light" || (name !== "dark" && isLight(this.background));
    this.unicode = display.unicode && name !== "ascii";
    this.glyphs = this.unicode ? UNICODE : ASCII;
    this.depth = name === "mono" ? "none" : display.depth;
    this.hasShades = this.depth === "256" || this.depth === "true";
    const usual = light ? LIGHT : DARK;
    this.palette = name === "colorblind" && this.hasShades ? COLOUR_BLIND : usual;

    const grey = (least: number): Style =>
      styleOf({ ink: this.standingOut(this.background, least).ink });
    const dim = styleOf({ weight: "dim" });
    this.dim = this.hasShades ? grey(6) : dim;
    // By its number among the 256, which is half the bytes, and a move uncovers eight cells.
    const faint = terminalColour(visibleOn(this.background, this.background, 1.7), usual, "256");
    this.faint = this.hasShades ? styleOf({ ink: faint.ink }) : dim;
    this.wall = this.hasShades ? grey(LEAST_CONTRAST) : this.text("grey");
    this.accent = styleOf({ ...this.text(light ? "blue" : "cyan"), weight: "bold" });
    this.button = styleOf({ ...this.accent, reverse: true });
    this.good = this.text(name === "colorblind" ? "cyan" : "green");
    this.bad = this.text("red");
  }

  colour(rgb: number): TerminalColour {
    return terminalColour(rgb, this.palette, this.depth);
  }

  /** The nearest colour that the terminal has with at least this contrast to the background. */
  standingOut(rgb: number, least: number = LEAST_CONTRAST): TerminalColour {
    if (!this.hasShades) return this.colour(rgb);
    for (let asked = least;; asked *= 1.05) {
      const colour = this.colour(visibleOn(this.background, rgb, asked));
      if (contrast(colour.rgb, this.background) >= least || asked > 21) return colour;
    }
  }

  /** Text in a colour, by its name or as `#rrggbb`. */
  text(colour: string): Style {
    if (!this.texts.has(colour)) {
      const { ink } = this.standingOut(rgbOf(colour, this.palette), TEXT_CONTRAST);
      this.texts.set(colour, styleOf({ ink }));
    }
    return this.texts.get(colour)!;
  }

  /** Text on a patch of a colour. */
  badge(colour: string): Style {
    return styleOf({ ...this.text(colour), weight: "bold", reverse: true });
  }

  skin(forms: readonly Coloured[]): Skin {
    if (!this.skins.has(forms)) this.skins.set(forms, new Skin(this, forms));
    return this.skins.get(forms)!;
  }
}
