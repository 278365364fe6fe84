// Opens the one game or match that a command takes. It may be a mismatch or incomplete, but it can
// be run.

import { bytesOf, toUtf8 } from "../../replay/encoding.ts";
import { type GameOrMatch, isMatch, loadGameOrMatch, unwrapReplay } from "../../replay/open.ts";
import { foreignKind, TETRIO_KIND } from "../../replay/read/foreign_files.ts";
import { startsAsReplay } from "../../replay/read/header.ts";
import type { Timeline } from "../../replay/verify.ts";
import { located, UserError } from "../report/errors.ts";
import { ProgressBar } from "../report/output.ts";
import { resolveNames } from "./names.ts";
import { locatedFault, locatingFaults, type Source, sourceNamed, SourceReader } from "./sources.ts";

interface Opened {
  readonly source: Source;
  /** Its plain text. */
  readonly bytes: Uint8Array;
  readonly replay: GameOrMatch;
}

/** Takes a short name too. Throws a `UserError` that names the file and the line. */
export async function openReplay(argument: string, mode?: string): Promise<Opened> {
  const source = sourceNamed((await resolveNames([argument], mode))[0]);
  try {
    return await openSource(source);
  } catch (fault) {
    throw locatedFault(source, fault);
  }
}

/** A TETR.IO replay comes as the one that `import` would write. Throws a `ReplayFault`. */
export async function openSource(source: Source): Promise<Opened> {
  const stored = new SourceReader().read(source);
  const isTetrio = /\.ttrm?$/i.test(source.file)
    ? !startsAsReplay(stored)
    : foreignKind(toUtf8(stored)) === TETRIO_KIND;
  if (!isTetrio) return load(source, unwrapReplay(stored));
  const { convertTtr } = await import("../../import/ttr/convert.ts");
  return load(source, bytesOf(convertTtr(stored)));
}

/** For a file of blocky's own, which needs no importer to be loaded. Throws a `UserError`. */
export function openSaved(file: string): GameOrMatch {
  const source = { file };
  return locatingFaults(
    source,
    () => load(source, unwrapReplay(new SourceReader().read(source))).replay,
  );
}

function load(source: Source, bytes: Uint8Array): Opened {
  using progress = new ProgressBar("reading", 1);
  return { source, bytes, replay: loadGameOrMatch(bytes, (share) => progress.update(share)) };
}

/** Throws a `UserError` for a match. `refusal` says why it will not do. */
export function oneGameOf({ source, replay }: Opened, refusal: string): Timeline {
  if (!isMatch(replay)) return replay;
  throw new UserError(located(source.file, undefined, refusal));
}
