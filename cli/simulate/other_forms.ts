// What is not a plain replay: a match, a share code, a page, or nothing of ours.

import { describeMatch } from "../../game/words/match.ts";
import { startsAsMatch } from "../../replay/match/file.ts";
import { loadMatch, type Match, SecondGameFault } from "../../replay/match/verify.ts";
import { unwrapReplay } from "../../replay/share/unwrap.ts";
import { examineGame, type GameFinding, type JobOptions } from "./examine.ts";

export function examineOtherForm(
  stored: Uint8Array,
  options: JobOptions,
  onProgress?: (share: number) => void,
): GameFinding {
  const bytes = unwrapReplay(stored);
  return startsAsMatch(bytes)
    ? examineMatch(bytes, options)
    : examineGame(bytes, options, onProgress);
}

function examineMatch(bytes: Uint8Array, options: JobOptions): GameFinding {
  let match: Match;
  try {
    match = loadMatch(bytes);
  } catch (fault) {
    if (fault instanceof SecondGameFault) return { verdict: fault.verdict };
    throw fault;
  }
  const { verdict, file } = match;
  const needsDetail = options.trace || verdict.status === "mismatch";
  const games = needsDetail ? file.replays.map((replay) => examineGame(replay, options)) : [];
  const steps = games.flatMap(({ trace = [] }, index) =>
    trace.map((step) => ({ game: index + 1, ...step }))
  );
  return {
    verdict,
    result: describeMatch(match),
    trace: options.trace ? steps : undefined,
    mismatch: games.find(({ mismatch }) => mismatch)?.mismatch,
  };
}
