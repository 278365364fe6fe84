// How a character looks, and the SGR sequence that gets a terminal from one look to another.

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
