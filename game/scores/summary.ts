// What the history, the score tables and progress know of one file. It is the same shape from the
// verifier to the index and the screen.

import { isMatchPoint } from "../../replay/format/marks.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import { framesOf, isMatch, runGameOrMatch } from "../../replay/open.ts";
import { EMPTY_TALLY, sectionGoal, tallyAfter } from "../../replay/tally/tally.ts";
import type { Verdict, VerdictError } from "../../replay/verdict.ts";
import type { PlacementListener } from "../../replay/verify.ts";
import { printable } from "../../replay/words.ts";
import { type Played, playedOf } from "../words/kind.ts";
import { attackPerMinute, type MatchResult, matchResultOf, playerOf } from "../words/match.ts";
import { InputFingerprint } from "./fingerprint.ts";
import type { Table } from "./result.ts";

export interface GameSummary extends Played, Table {
  readonly file: string;
  /** Present unless it verifies. */
  readonly error?: VerdictError;
  readonly date: string | null;
  readonly player: string | null;
  /** Set where it stands among friends' games, whatever its name. */
  readonly isOwn?: boolean;
  readonly pauses: number | null;
  readonly presses: number;
  /** These two are gathered only for the player's own games. */
  readonly splits: readonly number[];
  readonly tetrisLines: number;
  /** Where its first section ends, and its last finished one. */
  readonly sectionGoals: readonly [first: number, last: number];
  /** The same for games with the same setup and inputs. Null unless it is one game, and verifies. */
  readonly fingerprint: string | null;
  readonly tooFast: boolean;
  /** Present for a match, whose other figures are its first game's. */
  readonly match?: MatchResult & { readonly sides: Pair<SideSummary> };
}

interface SideSummary {
  /** Empty without one. */
  readonly name: string;
  readonly isBot: boolean;
  readonly attackPerMinute: number;
  /** Whether a win would take the series. */
  readonly isMatchPoint: boolean;
}

/** A file that cannot be run. A match whose first game is at fault too has that game's status. */
interface UnrunFile {
  readonly file: string;
  readonly status: Verdict["status"];
  readonly error: VerdictError;
}

/** A file that can be run, or one that cannot. */
export type FileSummary = GameSummary | UnrunFile;

/**
 * Throws a `ReplayFault` if the file is invalid or unsupported. Only the player's own games get their
 * splits, which slow the run.
 */
export function summarise(file: string, bytes: Uint8Array, isOwn: boolean): GameSummary {
  const inputs = new InputFingerprint();
  let tally = EMPTY_TALLY;
  const onPlacement: PlacementListener = (placement, game) =>
    tally = tallyAfter(tally, placement, game);
  const run = runGameOrMatch(bytes, { log: inputs, ...isOwn && { onPlacement } });
  const { status, error } = run.verdict;
  const first = isMatch(run) ? run.games[0] : run;
  const { header, game, verdict: { variant, player, pauses } } = first;
  const summary: GameSummary = {
    file,
    ...playedOf(first),
    status,
    error,
    date: "date" in header.meta ? printable(header.meta.date) : null,
    variant,
    player,
    pauses,
    presses: game.presses,
    splits: tally.splits,
    tetrisLines: tally.tetrisLines,
    sectionGoals: [sectionGoal(game, 0), sectionGoal(game, tally.splits.length - 1)],
    fingerprint: error || isMatch(run) ? null : inputs.fingerprint(header.rules),
    tooFast: inputs.isTooFast(game.frame),
  };
  if (!isMatch(run)) return summary;
  const sides = both(run.games, ({ header, game }) => ({
    name: playerOf(header),
    isBot: "bot" in header.meta,
    attackPerMinute: attackPerMinute(game),
    isMatchPoint: isMatchPoint(header.meta),
  }));
  const match = { ...matchResultOf(run), sides };
  return { ...summary, kind: { name: "versus" }, frames: framesOf(run), match };
}
