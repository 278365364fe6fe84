// The one game or match that a command takes. It may be a mismatch or incomplete, but it can be run.

import { toUtf8 } from "../../replay/encoding.ts";
import { type GameOrMatch, isMatch, loadGameOrMatch, unwrapReplay } from "../../replay/open.ts";
import { foreignKind, TETRIO_KIND } from "../../replay/read/foreign_files.ts";
import { startsAsReplay } from "../../replay/read/header.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { located, UserError } from "../report/errors.ts";
import { ProgressBar } from "../report/output.ts";
import { locatedFault, locatingFaults, type Source, sourceNamed, SourceReader } from "./sources.ts";

export interface OpenReplay {
  readonly source: Source;
  readonly bytes: Uint8Array;
  readonly played: GameOrMatch;
}

/** Takes a TETR.IO replay too. Throws a `UserError` that names the file and the line. */
export async function openReplay(argument: string): Promise<OpenReplay> {
  const source = sourceNamed(argument);
  try {
    return load(source, await readImporting(new SourceReader(), source));
  } catch (fault) {
    throw locatedFault(source, fault);
  }
}

/** For a file of blocky's own, which needs no code to be loaded. */
export function openSaved(file: string): GameOrMatch {
  const source = { file };
  return locatingFaults(
    source,
    () => load(source, unwrapReplay(new SourceReader().read(source))).played,
  );
}

function load(source: Source, bytes: Uint8Array): OpenReplay {
  using progress = new ProgressBar("reading", 1);
  return { source, bytes, played: loadGameOrMatch(bytes, (share) => progress.update(share)) };
}

/** A share code comes as its replay, and a TETR.IO replay as the one that `import` would write. */
export async function readImporting(reader: SourceReader, source: Source): Promise<Uint8Array> {
  const stored = reader.read(source);
  const isTetrio = /\.ttrm?$/i.test(source.file)
    ? !startsAsReplay(stored)
    : foreignKind(toUtf8(stored)) === TETRIO_KIND;
  if (!isTetrio) return unwrapReplay(stored);
  const { convertTtr } = await import("../../import/ttr/convert.ts");
  return new TextEncoder().encode(convertTtr(stored));
}

/** Throws a `UserError` for a match. `refusal` says why it will not do. */
export function oneGameOf({ source, played }: OpenReplay, refusal: string): Timeline {
  if (!isMatch(played)) return played;
  throw new UserError(located(source.file, undefined, refusal));
}
