// A replay or a match as one web page. web/ is its source, and `deno task build` makes the template.

import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import {
  replayElement,
  withInputsPacked,
  withMatchPacked,
  withoutControlCodes,
} from "../../replay/share/page.ts";

const TEMPLATE = new URL("../../dist/page.html", import.meta.url);

/** Up to this size the page holds the replay as it is. Past it, the inputs are packed. */
const PLAIN_PAGE_BYTES = 200_000;

/** `bytes` are the file of `replay`. Throws a `ReplayFault` if a page cannot hold them. */
export function htmlOf(replay: GameOrMatch, bytes: Uint8Array): string {
  const template = Deno.readTextFileSync(TEMPLATE);
  const holding = (text: string): string =>
    template.replace(replayElement(""), () => replayElement(text));

  const text = withoutControlCodes(bytes);
  // Unpacking writes the checks afresh, which would put a false one right.
  if (replay.verdict.error) return holding(text);
  // Unpacked, a long game may be more than a page can hold.
  if (text.length < PLAIN_PAGE_BYTES) {
    const page = holding(text);
    if (new TextEncoder().encode(page).length < PLAIN_PAGE_BYTES) return page;
  }
  return holding(
    isMatch(replay) ? withMatchPacked(text, replay.games) : withInputsPacked(text, replay),
  );
}
