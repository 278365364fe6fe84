// A replay or a match as one web page. web/ is its source, and `deno task build` makes the template.

import { isMatch, loadPlayed } from "../../replay/match/played.ts";
import { withoutControlCodes } from "../../replay/share/control_codes.ts";
import { withInputsPacked, withMatchPacked } from "../../replay/share/packing.ts";
import { replayElement } from "../../replay/share/page.ts";

const TEMPLATE = new URL("../../dist/page.html", import.meta.url);

/** Up to this size the page holds the replay as it is. Past it, the inputs are packed. */
const PLAIN_PAGE_BYTES = 200_000;

/** Throws a `ReplayFault` if the replay or match is invalid or unsupported. */
export function htmlOf(replay: string | Uint8Array): string {
  const encoder = new TextEncoder();
  const bytes = typeof replay === "string" ? encoder.encode(replay) : replay;
  const loaded = loadPlayed(bytes);
  const template = Deno.readTextFileSync(TEMPLATE);
  const holding = (text: string): string =>
    template.replace(replayElement(""), () => replayElement(text));

  const text = withoutControlCodes(bytes);
  // Unpacking writes the checks afresh, which would put a false one right.
  if (loaded.verdict.error) return holding(text);
  // Unpacked, a long game may be more than a page can hold.
  if (text.length < PLAIN_PAGE_BYTES) {
    const page = holding(text);
    if (encoder.encode(page).length < PLAIN_PAGE_BYTES) return page;
  }
  return holding(
    isMatch(loaded) ? withMatchPacked(text, loaded.games) : withInputsPacked(text, loaded),
  );
}
