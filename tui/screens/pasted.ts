// What pasted text holds. It is loaded at the first paste, with the library for fumens.

import { hasFumen, positionsIn, type StartingPosition } from "../../import/fumen.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { Failure } from "../../replay/failure.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { isPlainText, type Opened, readReplay } from "../../replay/open.ts";
import { hasShareCode } from "../../replay/share/envelope.ts";

/** For what people paste that the screens cannot open. */
const ADVICE: readonly (readonly [pattern: RegExp, advice: string])[] = [
  [/blocky daily \d/, "That line holds no game. Ask your friend for their page."],
  [/:\d+\/[\da-f]{32}/i, "To join your friend, quit and give that line to: blocky versus --join"],
  [/\.(blocky|match|html|ttr)\W*$/i, "To open a file, quit and give its name to: blocky watch"],
];

/** A replay or a fumen's pages, or else it throws a `Failure`. */
export function readPaste(text: string): Opened | { pages: StartingPosition[] } {
  // A copy seldom takes in the last newline.
  const bytes = bytesOf(`${text}\n`);
  try {
    if (hasShareCode(text) || isPlainText(bytes)) return readReplay(bytes);
    if (hasFumen(text)) return { pages: positionsIn(text) };
    const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
    throw new Failure(advice ?? "That is not a share code, a replay or a fumen.");
  } catch (fault) {
    if (!(fault instanceof ReplayFault) || fault.line === undefined) throw fault;
    throw new Failure(`Line ${fault.line}: ${fault.message}`);
  }
}
