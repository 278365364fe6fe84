// The exports that hold the replay itself: a share code, its own file, and a web page.

import { gamesOf, isMatch } from "../../replay/open.ts";
import { encodeShareCode } from "../../replay/share/code.ts";
import { replayElement, withoutControlCodes } from "../../replay/share/page.ts";
import { updateReplay } from "../../replay/write/update.ts";
import type { Clip } from "./clip.ts";

/** web/ is its source, and `deno task build` makes it. */
const TEMPLATE = new URL("../../dist/page.html", import.meta.url);

export function codeOf({ replay }: Clip): string {
  return `${encodeShareCode(gamesOf(replay)[0])}\n`;
}

/** A share code has no checks. They are put back, but a false claim is never put right. */
export function plainTextOf({ replay, bytes, onProgress }: Clip): string {
  const staysAsItIs = isMatch(replay) || replay.verdict.error;
  return withoutControlCodes(staysAsItIs ? bytes : updateReplay(bytes, onProgress).bytes);
}

/** Throws a `ReplayFault` if a page cannot hold the replay. */
export function htmlOf({ bytes }: Pick<Clip, "bytes">): string {
  const text = withoutControlCodes(bytes);
  return Deno.readTextFileSync(TEMPLATE).replace(replayElement(""), () => replayElement(text));
}
