// The colours of a board, for the light or the dark page.

import type { Rules } from "../../engine/mode.ts";
import { FULL_BRIGHTNESS } from "../../engine/view.ts";
import type { Content } from "../../game/look/cells.ts";
import { DARK, isLight, LIGHT, mix, rgbOf, visibleOn } from "../../game/look/palette.ts";

/** A tile is a body that joins the rest of its piece, and a face on it. */
interface Paint {
  readonly body: string;
  readonly face: string;
}

/** A tile is large, so the bright palette serves the light page too, and yellow stays yellow. */
const TILE_CONTRAST = 1.4;
/** Against the well, and so enough for WCAG against the card, which is nearly the same. */
const TEXT_CONTRAST = 5;

function css(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** A colour of style/frame.css. */
function pageColour(name: string): number {
  const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  return parseInt(value.trim().slice(1), 16);
}

export class Skin {
  readonly well: string;
  readonly grid: string;
  readonly wall: string;
  private readonly background = pageColour("well");
  private readonly palette = isLight(this.background) ? LIGHT : DARK;
  private readonly colours = new Map<string, number>();

  constructor({ forms }: Rules) {
    const { background } = this;
    for (const { letter, colour } of [...forms, { letter: "#", colour: "grey" }]) {
      this.colours.set(letter, visibleOn(background, rgbOf(colour, DARK), TILE_CONTRAST));
    }
    this.well = css(background);
    this.grid = css(mix(background, pageColour("dim"), 0.1));
    this.wall = css(mix(background, pageColour("dim"), 0.35));
  }

  /** A named colour, for text beside the well. */
  inkOf(colour: string): string {
    return css(visibleOn(this.background, rgbOf(colour, this.palette), TEXT_CONTRAST));
  }

  paintOf(content: Content): Paint {
    const { background } = this;
    if (content.kind === "flash") {
      return { body: isLight(background) ? this.wall : "#dfe2f0", face: "#fff" };
    }
    const rgb = this.colours.get(content.letter)!;
    const faded = (colour: number, share: number): string => css(mix(colour, background, share));
    if (content.kind === "ghost") return { body: faded(rgb, 0.55), face: faded(rgb, 0.85) };
    if (content.kind !== "locked") return { body: css(rgb), face: css(mix(rgb, 0xffffff, 0.3)) };
    const fade = 1 - content.brightness / FULL_BRIGHTNESS;
    const body = isLight(background) ? rgb : mix(rgb, background, 0.16);
    return { body: faded(body, fade), face: faded(mix(body, 0xffffff, 0.12), fade) };
  }
}
