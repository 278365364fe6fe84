// How a character looks, and how to ask a terminal for that.

import { channels, type Palette } from "../../game/scene/palette.ts";

export const CSI = "\x1b[";

/** Equal styles are the same object, so a cell is compared in one step. */
export interface Style {
  /** The SGR parameters of the foreground and the background. Empty is the terminal's own. */
  readonly ink: string;
  readonly paper: string;
  readonly weight: keyof typeof WEIGHT_CODES;
  readonly reverse: boolean;
}

const WEIGHT_CODES = { normal: "", bold: "1", dim: "2" } as const;
const KNOWN_STYLES = new Map<string, Style>();

export function styleOf(parts: Partial<Style>): Style {
  const { ink = "", paper = "", weight = "normal", reverse = false } = parts;
  const key = `${ink} ${paper} ${weight} ${reverse}`;
  if (!KNOWN_STYLES.has(key)) KNOWN_STYLES.set(key, { ink, paper, weight, reverse });
  return KNOWN_STYLES.get(key)!;
}

export const PLAIN: Style = styleOf({});

function differences(from: Style, to: Style): string[] {
  const endsWeight = from.weight !== to.weight && from.weight !== "normal";
  return [
    endsWeight ? "22" : "",
    from.weight === to.weight ? "" : WEIGHT_CODES[to.weight],
    from.reverse === to.reverse ? "" : to.reverse ? "7" : "27",
    from.ink === to.ink ? "" : to.ink || "39",
    from.paper === to.paper ? "" : to.paper || "49",
  ].filter((parameter) => parameter !== "");
}

/** Changes what differs, or starts afresh if that is shorter. */
export function styleChange(from: Style, to: Style): string {
  if (from === to) return "";
  const changed = differences(from, to).join(";");
  const afresh = to === PLAIN ? "" : ["0", ...differences(PLAIN, to)].join(";");
  return `${CSI}${afresh.length < changed.length ? afresh : changed}m`;
}

/** How many colours a terminal has. */
export type Depth = "none" | "16" | "256" | "true";

/** The nearest that a terminal can come to a colour, and its SGR parameters. */
export interface TerminalColour {
  readonly rgb: number;
  readonly ink: string;
  readonly paper: string;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16, FIRST_GREY = 232, GREYS = 24;

function nearest<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  return items.reduce((best, item) => distance(item) < distance(best) ? item : best);
}

function distance(a: number, b: number): number {
  const other = channels(b);
  return Math.hypot(...channels(a).map((value, i) => value - other[i]));
}

function of256(rgb: number): TerminalColour {
  const levels = channels(rgb).map((value) =>
    nearest(CUBE_LEVELS, (level) => Math.abs(level - value))
  );
  const [red, green, blue] = levels.map((level) => CUBE_LEVELS.indexOf(level));
  const mean = channels(rgb).reduce((sum, value) => sum + value) / 3;
  const grey = Math.max(0, Math.min(GREYS - 1, Math.round((mean - 8) / 10)));
  const [index, shown] = nearest([
    [FIRST_OF_CUBE + 36 * red + 6 * green + blue, levels[0] << 16 | levels[1] << 8 | levels[2]],
    [FIRST_GREY + grey, (8 + 10 * grey) * 0x010101],
  ], ([, shown]) => distance(shown, rgb));
  return { rgb: shown, ink: `38;5;${index}`, paper: `48;5;${index}` };
}

/** Among 16 colours the look is the terminal's own, so the palette names a stand-in for each. */
export function terminalColour(rgb: number, palette: Palette, depth: Depth): TerminalColour {
  if (depth === "none") return { rgb, ink: "", paper: "" };
  if (depth === "256") return of256(rgb);
  const values = channels(rgb).join(";");
  if (depth === "true") return { rgb, ink: `38;2;${values}`, paper: `48;2;${values}` };
  const [, code] = nearest(Object.values(palette), ([other]) => distance(other, rgb));
  return { rgb, ink: `${code}`, paper: `${code + 10}` };
}
