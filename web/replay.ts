// The replay that the page shows: its own, or one that it has been given.

import { bytesOf } from "../replay/encoding.ts";
import { type GameOrMatch, loadGameOrMatch, unwrapReplay } from "../replay/open.ts";
import { REPLAY_ELEMENT_ID, withInputsUnpacked } from "../replay/share/page.ts";
import type { Timeline } from "../replay/verify.ts";
import { printable, shortened } from "../replay/words.ts";

const LONGEST_NAME = 60;

/** A game or a match that can be run, though it may be a mismatch or incomplete. */
export interface Opened {
  readonly replay: GameOrMatch;
  /** Its plain text, to save it as. */
  readonly bytes: Uint8Array;
}

/** Takes a replay, a match, a share code or a page. Throws a `ReplayFault` if it cannot be run. */
export function readReplay(content: string | Uint8Array): Opened {
  const bytes = unwrapReplay(bytesOf(content));
  return { replay: loadGameOrMatch(bytes), bytes };
}

export function readOwnReplay(): Opened {
  return readReplay(
    withInputsUnpacked(document.getElementById(REPLAY_ELEMENT_ID)?.textContent ?? ""),
  );
}

export function playerOf({ header: { meta } }: Timeline): string | null {
  return meta.player ? shortened(printable(meta.player), LONGEST_NAME) : null;
}
