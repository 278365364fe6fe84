// What a game can be exported as, by the file's extension. Each loads its code only when it is used.

import { cannotHoldMatch } from "../../game/words/match.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { isMatch } from "../../replay/open.ts";
import { withoutControlCodes } from "../../replay/share/page.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { updateReplay } from "../../replay/write/update.ts";
import type { ExportKind } from "../../tui/host.ts";
import type { Clip } from "./clip.ts";

export interface ExportFormat {
  readonly refuses: readonly ("from" | "to" | "speed")[];
  /** `replay` is the whole file. Throws a `ReplayFault` if the format cannot hold what it holds. */
  make(clip: Clip, replay: Uint8Array): Promise<string | Uint8Array> | string;
}

export const EXPORT_FORMATS: Readonly<Record<Exclude<ExportKind, "txt">, ExportFormat>> = {
  html: {
    refuses: ["from", "to", "speed"],
    make: async ({ replay: played }, replay) => (await import("./page.ts")).htmlOf(played, replay),
  },
  gif: { refuses: [], make: async (clip) => (await import("./gif.ts")).gifOf(clip) },
  cast: { refuses: [], make: async (clip) => (await import("./cast.ts")).castOf(clip) },
  fumen: {
    refuses: ["speed"],
    make: async (clip) => (await import("./fumen.ts")).fumenOf(oneGame(clip, "a fumen"), clip),
  },
  blocky: {
    refuses: ["from", "to", "speed"],
    // A share code has no checks. They are put back, but a false claim is never put right.
    make(clip, replay): string {
      const { error } = oneGame(clip, "a .blocky file").verdict;
      return withoutControlCodes(error ? replay : updateReplay(replay, clip.onProgress).bytes);
    },
  },
  match: {
    refuses: ["from", "to", "speed"],
    make({ replay: played }, replay): string {
      if (isMatch(played)) return withoutControlCodes(replay);
      throw new ReplayFault("this is one game, and a .match file holds two; .blocky holds one");
    },
  },
};

function oneGame({ replay: played }: Clip, holder: string): Timeline {
  if (isMatch(played)) throw new ReplayFault(cannotHoldMatch(holder));
  return played;
}
