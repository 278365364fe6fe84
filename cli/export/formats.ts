// The one table of what a game can be exported as. main.ts reads it, so each format loads its code
// only when it is used.

import type { ExportChoice } from "../../game/store.ts";
import type { GameOrMatch } from "../../replay/open.ts";
import type { Clip } from "./clip.ts";

export interface ExportFormat extends ExportChoice {
  /** Absent if it holds either. */
  readonly holdsOnly?: "game" | "match";
  /** Throws a `ReplayFault` or a `Failure` if it cannot show this replay. */
  make(clip: Clip): Promise<string | Uint8Array>;
}

/** In the order in which the share screen lists them. */
export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    extension: "txt",
    name: "Share code",
    use: "One line, to paste into a chat",
    isCode: true,
    holdsOnly: "game",
    make: async (clip) => (await import("./text.ts")).codeOf(clip),
  },
  {
    extension: "html",
    name: "Web page",
    use: "To watch and race in any browser",
    useForMatch: "To watch and verify in any browser",
    make: async (clip) => (await import("./text.ts")).htmlOf(clip),
  },
  {
    extension: "match",
    name: "Match file",
    use: "To verify and watch in blocky",
    holdsOnly: "match",
    make: async (clip) => (await import("./text.ts")).plainTextOf(clip),
  },
  {
    extension: "gif",
    name: "GIF",
    use: "A moving picture, to post anywhere",
    takes: ["from", "to", "speed"],
    make: async (clip) => (await import("./gif.ts")).gifOf(clip),
  },
  {
    extension: "blocky",
    name: "Replay file",
    use: "To verify, watch and race in blocky",
    holdsOnly: "game",
    make: async (clip) => (await import("./text.ts")).plainTextOf(clip),
  },
  {
    extension: "cast",
    name: "Asciicast",
    use: "The game's own screen, for asciinema",
    takes: ["from", "to", "speed"],
    make: async (clip) => (await import("./cast.ts")).castOf(clip),
  },
  {
    extension: "fumen",
    name: "Fumen",
    use: "A diagram of each piece",
    holdsOnly: "game",
    takes: ["from", "to"],
    make: async (clip) => (await import("./fumen.ts")).fumenOf(clip),
  },
];

/** Those that `export` writes. A code has a command of its own. */
export const FILE_FORMATS: readonly ExportFormat[] = EXPORT_FORMATS.filter(({ isCode }) => !isCode);

export function canHold({ holdsOnly }: ExportFormat, replay: GameOrMatch): boolean {
  return holdsOnly !== ("games" in replay ? "game" : "match");
}

/** Such as `.html, .gif or .cast`. */
export function listExtensions(formats: readonly ExportFormat[]): string {
  return formats.map(({ extension }) => `.${extension}`).join(", ").replace(/,(?=[^,]*$)/, " or");
}

/** Why a format will not do for a replay of this kind. */
export function cannotHold(name: string, kind: "game" | "match"): string {
  const own = FILE_FORMATS.filter(({ holdsOnly }) => holdsOnly === kind);
  const others = listExtensions([...own, ...FILE_FORMATS.filter(({ holdsOnly }) => !holdsOnly)]);
  const what = kind === "game" ? "one game" : "a match";
  return `a ${name.toLowerCase()} cannot hold ${what}; export it as ${others}`;
}
