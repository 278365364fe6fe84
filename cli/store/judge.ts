// What the score tables need to know of one replay.

import { InputFingerprint } from "../../game/scores/fingerprint.ts";
import { type Score, scoreOf, whyLeftOut, whyUnranked } from "../../game/scores/ranking.ts";
import { namesOf, resultOfMatch } from "../../game/words/match.ts";
import { startsAsMatch } from "../../replay/match/file.ts";
import { loadMatch, type Match } from "../../replay/match/verify.ts";
import { framesOf, unwrapReplay } from "../../replay/open.ts";
import { EMPTY_TALLY, tallyAfter } from "../../replay/tally/tally.ts";
import type { VerdictError } from "../../replay/verdict.ts";
import { type PlacementListener, refusal, runReplay } from "../../replay/verify.ts";
import type { MatchSummary } from "../../tui/host.ts";
import { asFault, type Source, type SourceReader } from "./sources.ts";

export interface JudgeOptions {
  /** Ranks the games that were dealt from this seed, in place of those with a fresh one. */
  readonly seed?: number;
  /**
   * Whether it is for the player's own lists. Only they get the splits, which slow the run, and
   * their reasons are the short ones that the game gives.
   */
  readonly isOwn?: boolean;
}

/** What sets one entrant's game apart from another's, besides its score. */
export interface Particulars {
  readonly seed: number;
  readonly player: string | null;
  readonly pauses: number | null;
  readonly fingerprint: string;
  readonly tooFast: boolean;
}

export interface Judgement {
  /** Null if the file cannot be run. */
  readonly score: Score | null;
  /** Why it does not rank, or null if it does. */
  readonly unranked: string | null;
  /** Present for a match, whose score is its first game's. */
  readonly match?: MatchSummary;
  /** Present if it is one game, and verifies. */
  readonly particulars?: Particulars;
  /** Present unless it verifies. */
  readonly error?: VerdictError;
}

export function judge(source: Source, reader: SourceReader, options: JudgeOptions): Judgement {
  const handwriting = new InputFingerprint();
  let tally = EMPTY_TALLY;
  const onPlacement: PlacementListener = (placement, game) =>
    tally = tallyAfter(tally, placement, game);
  try {
    const bytes = unwrapReplay(reader.read(source));
    if (startsAsMatch(bytes)) return judgeMatch(loadMatch(bytes));
    const { header, game, verdict } = runReplay(bytes, {
      log: handwriting,
      onPlacement: options.isOwn ? onPlacement : undefined,
    });
    const { status, error, seed, player, pauses, frames } = verdict;
    const score = scoreOf(header, game, tally);
    if (error) return { score, unranked: status, error };
    const unranked = options.isOwn
      ? whyUnranked(header, game)
      : whyLeftOut(header, game, options.seed);
    const fingerprint = handwriting.fingerprint(header.rules);
    const tooFast = handwriting.isTooFast(frames);
    return { score, unranked, particulars: { seed, player, pauses, fingerprint, tooFast } };
  } catch (error) {
    return failedJudgement(error);
  }
}

/** A match that was cut off is no damage: a lost link leaves one. */
export function judgeMatch(match: Match): Judgement {
  const { games: [{ header, game }], verdict, verdict: { status, error } } = match;

  return {
    score: { ...scoreOf(header, game, EMPTY_TALLY), frames: framesOf(match) },
    unranked: error ? `a match, ${status}` : "a match",
    match: { names: namesOf(match), winner: resultOfMatch(verdict) },
    ...(status === "mismatch" && { error }),
  };
}

export function failedJudgement(error: unknown): Judgement {
  const fault = asFault(error);
  return { score: null, unranked: fault.status, error: refusal(fault).error };
}
