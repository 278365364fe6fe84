// How everything looks, given the player's choice and what the terminal can show.

import type { Coloured } from "../../engine/pieces/form.ts";
import {
  channels,
  COLOUR_BLIND,
  contrast,
  DARK,
  isLight,
  LEAST_CONTRAST,
  LIGHT,
  mix,
  type Palette,
  rgbOf,
  visibleOn,
} from "../../game/scene/palette.ts";
import type { ThemeName } from "../../game/settings.ts";
import {
  type Depth,
  type Style,
  styleOf,
  type TerminalColour,
  terminalColour,
} from "../terminal/style.ts";
import type { Display } from "../terminal/terminal.ts";

// deno-fmt-ignore
const UNICODE = {
  leftWall: "▐", rightWall: "▌", floor: "▀", leftFoot: "▝", rightFoot: "▘",
  rule: "─", side: "│", corners: "╭╮╰╯", topEdge: "▔", bottomEdge: "▁", rightEdge: "▕",
  shade: "░", ghost: "▒", solid: "█", dot: "·", spark: "•", pointer: "▸", less: "◂", bar: "━", knob: "●", tick: "┼",
  left: "←", right: "→", up: "↑", down: "↓", ccw: "↺", cw: "↻", cross: "×",
};

// deno-fmt-ignore
const ASCII: typeof UNICODE = {
  leftWall: "|", rightWall: "|", floor: "-", leftFoot: "+", rightFoot: "+",
  rule: "-", side: "|", corners: "++++", topEdge: " ", bottomEdge: "_", rightEdge: "|",
  shade: ":", ghost: ":", solid: "#", dot: ".", spark: "*", pointer: ">", less: "<", bar: "=", knob: "O", tick: "+",
  left: "<", right: ">", up: "^", down: "v", ccw: "(", cw: ")", cross: "x",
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
    this.accent = this.strong(light ? "blue" : "cyan");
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

  strong(colour: string): Style {
    return styleOf({ ...this.text(colour), weight: "bold" });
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

export type Finish = "active" | "locked" | "ghost" | "hint" | "target";

/** The letter of garbage, and of whatever is drawn grey. */
export const GREY_LETTER = "#";
const WHITE = 0xffffff, BLACK = 0x000000;

/** A ghost is grey, so a block with little hue is told from it by twice the contrast. */
const GREY_BLOCK_CONTRAST = 2 * LEAST_CONTRAST;

function isGreyish(rgb: number): boolean {
  return Math.max(...channels(rgb)) - Math.min(...channels(rgb)) < 64;
}

/** What the cells of one set of pieces are made of. */
export class Skin {
  /** Letters tell the pieces apart wherever colours cannot. */
  readonly isLettered: boolean;
  /** Whether a cell can be built of half-characters, and so be of any size. */
  readonly takesPixels: boolean;
  private readonly colours: ReadonlyMap<string, number>;
  private readonly materials: Partial<Record<Finish, Record<string, Material>>> = {};

  constructor(private readonly theme: Theme, forms: readonly Coloured[]) {
    const pieces: Coloured[] = [...forms, { letter: GREY_LETTER, colour: "grey" }];
    this.colours = new Map(
      pieces.map(({ letter, colour }) => [letter, rgbOf(colour, theme.palette)]),
    );
    const unlike = pieces.filter(({ sharesColour }) => !sharesColour);
    const areApart = (finish: "active" | "locked"): boolean =>
      new Set(unlike.map(({ letter }) => this.faceOf(letter, finish).ink)).size === unlike.length;
    this.isLettered = theme.name === "colorblind" || !areApart("active") || !areApart("locked");
    this.takesPixels = theme.unicode && theme.hasShades && !this.isLettered;
  }

  material(letter: string, finish: Finish): Material {
    const byLetter = this.materials[finish] ??= {};
    return byLetter[letter] ??= this.make(letter, finish);
  }

  /** The stack is duller than the piece in play. */
  private faceOf(letter: string, finish: "active" | "locked"): TerminalColour {
    const { theme } = this;
    const rgb = this.colours.get(letter)!;
    const dulled = isLight(theme.background) ? mix(rgb, 0x808080, 0.22) : mix(rgb, BLACK, 0.2);
    // Of 256 colours the duller ones have other hues, so there a piece locks as it is.
    const wanted = finish === "locked" && theme.depth === "true" ? dulled : rgb;
    const face = theme.standingOut(wanted);
    return isGreyish(face.rgb) ? theme.standingOut(wanted, GREY_BLOCK_CONTRAST) : face;
  }

  /** What fills an outline: mostly background. */
  private tintOf(letter: string): TerminalColour {
    const { theme } = this;
    // Of 256 colours, no tint is faint enough.
    const tint = theme.depth === "true" ? this.colours.get(letter)! : 0x909090;
    return theme.colour(mix(tint, theme.background, isLight(theme.background) ? 0.62 : 0.72));
  }

  /** A grey outline, which fills a cell that is too small for one. Without greys, it is hatched. */
  private makeGhost(letter: string): Material {
    const { theme, theme: { hasShades } } = this;
    const line = hasShades
      ? theme.standingOut(isLight(theme.background) ? WHITE : BLACK)
      : this.faceOf(letter, "active");
    const style = styleOf({ ink: line.ink, reverse: hasShades });
    const text = hasShades ? "  " : theme.glyphs.ghost.repeat(2);
    return { face: this.tintOf(letter), light: line, dark: line, style, text, edges: "all" };
  }

  private make(letter: string, finish: Finish): Material {
    const { theme, theme: { hasShades } } = this;
    if (finish === "ghost") return this.makeGhost(letter);
    if (finish === "hint" || finish === "target") {
      const isHint = finish === "hint";
      const line = this.faceOf(letter, "active");
      const style = styleOf({ ink: line.ink, weight: isHint ? "bold" : "normal" });
      const face = isHint ? this.tintOf(letter) : theme.colour(theme.background);
      const text = this.isLettered && !isHint ? `${letter.toLowerCase()} ` : "[]";
      return { face, light: line, dark: line, style, text, edges: "all" };
    }
    const face = this.faceOf(letter, finish);
    const light = theme.colour(mix(face.rgb, WHITE, finish === "active" ? 0.5 : 0.15));
    const dark = theme.colour(mix(face.rgb, BLACK, finish === "active" ? 0.15 : 0.3));
    const filled = (paper: string = "", weight: Style["weight"] = "normal"): Style =>
      styleOf({ ink: face.ink, paper, weight, reverse: true });
    const shades = { face, light, dark };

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
