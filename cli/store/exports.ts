// The files that the game's own screens share a game in.

import { framesOf, gamesOf, isMatch, type Played } from "../../replay/match/played.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { rewritten } from "../../replay/write/rewrite.ts";
import type { ExportKind } from "../../tui/host.ts";
import { EXPORT_FORMATS } from "../export/formats.ts";
import { joinPath, statOrNull } from "../files/paths.ts";
import { claimNumbered, createFile } from "../files/write_file.ts";
import { stemOf } from "./replay_file.ts";

/** Writes a game into the folder of exports, over no other file, and returns its path. */
export async function exportGame(
  dataFolder: string | null,
  game: Played,
  kind: ExportKind,
  onProgress: (share: number) => void,
): Promise<string> {
  const { played, replay } = closed(game);
  const { rules, meta } = gamesOf(played)[0].header;
  const clip = { played, from: 0, to: framesOf(played), speed: 1, onProgress };
  const content = kind === "txt"
    ? `${encodeShareCode(gamesOf(played)[0])}\n`
    : await EXPORT_FORMATS[kind].make(clip, replay);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;

  const date = new Date(meta.date ?? NaN);
  const stem = Number.isNaN(date.getTime()) ? rules.mode.name : stemOf(date, rules.mode);
  return claimNumbered(dataFolder && joinPath(dataFolder, "exports"), stem, kind, (path) => {
    const file = createFile(path, bytes);
    file?.close();
    return file || holdsBytes(path, bytes) ? path : null;
  });
}

/** A game is closed where it stops. A match stays as it is, since closing it would pick a winner. */
function closed(game: Played): { played: Played; replay: Uint8Array } {
  if (isMatch(game)) return { played: game, replay: game.bytes };
  const { text, timeline } = rewritten(game);
  return { played: timeline, replay: new TextEncoder().encode(text) };
}

function holdsBytes(path: string, bytes: Uint8Array): boolean {
  const isAsLong = statOrNull(path)?.size === bytes.length;
  return isAsLong && Deno.readFileSync(path).every((byte, at) => byte === bytes[at]);
}
