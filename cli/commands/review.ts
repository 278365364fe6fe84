import { type Review, reviewsOf, shareDone, workAt } from "../../game/review/review.ts";
import { describeMatch, namesOf } from "../../game/words/match.ts";
import { type GameOrMatch, isMatch } from "../../replay/open.ts";
import { printable } from "../../replay/words.ts";
import {
  EXIT_CODES,
  jsonLine,
  located,
  paint,
  print,
  printLines,
  ProgressBar,
  warn,
} from "../output.ts";
import { reviewJson, reviewReport } from "../report/review.ts";
import { openUpToFault, sourceCalled } from "../store/open.ts";
import { withPlayNoted } from "../store/sources.ts";

interface ReviewFlags {
  readonly mode?: string;
  readonly json?: boolean;
}

export async function review(name: string, { mode, json }: ReviewFlags): Promise<number> {
  const source = await sourceCalled(name, mode);
  const { file } = source;
  const { replay, verdict } = await openUpToFault(source);
  const { status, error } = withPlayNoted(file, verdict);
  if (json) print(jsonLine({ file, status, error, ...replay && jsonOf(file, replay) }));
  else if (replay) printLines(reportOf(file, replay));
  if (error && !json) warn(located(file, error.line, `${status}: ${error.message}`));
  return EXIT_CODES[status];
}

function reviewed(replay: GameOrMatch): Review[] {
  const reviews = reviewsOf(replay);
  using progress = new ProgressBar("reviewing", 1);
  for (const _ of workAt(reviews)) progress.update(shareDone(reviews));
  return reviews;
}

function jsonOf(file: string, replay: GameOrMatch): object {
  const games = reviewed(replay).map((one) => reviewJson(file, one));
  return isMatch(replay) ? { mode: replay.verdict.mode, games } : games[0];
}

function reportOf(file: string, replay: GameOrMatch): string[] {
  const reviews = reviewed(replay);
  if (!isMatch(replay)) return reviewReport(file, reviews[0]);
  const sides = namesOf(replay)
    .flatMap((name, index) => ["", ...reviewReport(`game ${index + 1}: ${name}`, reviews[index])]);
  return [paint("bold", printable(file)), `  ${describeMatch(replay)}`, ...sides];
}
