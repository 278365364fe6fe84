// What the history, the score tables and progress know of one file. It is the same shape from the
// verifier to the index and the screen.

import type { Result } from "../../engine/ranking.ts";
import type { FullView } from "../../engine/view.ts";
import { originOf, PLAYED_THROUGH, sourceOf } from "../../replay/format/circumstances.ts";
import type { Pair, Winner } from "../../replay/match/file.ts";
import { framesOf, isMatch, runGameOrMatch } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { EMPTY_TALLY, tallyAfter } from "../../replay/tally/tally.ts";
import type { Refused, Simulated, VerdictError } from "../../replay/verdict.ts";
import type { PlacementListener } from "../../replay/verify.ts";
import { printable, quote } from "../../replay/words.ts";
import { namesOf, resultOfMatch } from "../words/match.ts";
import { InputFingerprint } from "./fingerprint.ts";
import { isFinished, resultOf, type Table } from "./result.ts";

export interface GameSummary extends Result, Table {
  readonly file: string;
  readonly status: Simulated["status"];
  /** Present unless it verifies. */
  readonly error?: VerdictError;
  /** Why it is on no score table, or null if it is on one. */
  readonly unranked: string | null;
  readonly date: string | null;
  readonly seed: number;
  readonly player: string | null;
  readonly pauses: number | null;
  readonly pieces: number;
  readonly presses: number;
  /** These two are gathered only for the player's own games. */
  readonly splits: readonly number[];
  readonly tetrisLines: number;
  /** The same for games with the same setup and inputs. Null unless it is one game, and verifies. */
  readonly fingerprint: string | null;
  readonly tooFast: boolean;
  /** Present for a match, whose other figures are its first game's. Without a result it has no winner. */
  readonly match?: { readonly names: Pair<string>; readonly winner?: Winner };
}

/** A file that can be run, or one that cannot. */
export type FileSummary = GameSummary | (Refused & { readonly file: string });

export interface SummaryOptions {
  /** Ranks the games that were dealt from this seed, in place of those with a fresh one. */
  readonly seed?: number;
  /**
   * Whether it is for the player's own lists. Only they get the splits, which slow the run, and
   * their reasons are the short ones that the game gives.
   */
  readonly isOwn?: boolean;
}

/** Throws a `ReplayFault` if the file is invalid or unsupported. */
export function summarise(file: string, bytes: Uint8Array, options: SummaryOptions): GameSummary {
  const inputs = new InputFingerprint();
  let tally = EMPTY_TALLY;
  const onPlacement: PlacementListener = (placement, game) =>
    tally = tallyAfter(tally, placement, game);
  const run = runGameOrMatch(bytes, { log: inputs, ...options.isOwn && { onPlacement } });
  const { status, error } = run.verdict;
  const { header, game, verdict: { seed, variant, player, pauses } } = isMatch(run)
    ? run.games[0]
    : run;
  const whyNot = (): string | null =>
    options.isOwn ? whyUnranked(header, game) : whyLeftOut(header, game, options.seed);
  const summary: GameSummary = {
    file,
    status,
    error,
    unranked: error ? status : whyNot(),
    date: "date" in header.meta ? printable(header.meta.date) : null,
    ...resultOf(game),
    variant,
    seed,
    player,
    pauses,
    pieces: game.pieces,
    presses: game.presses,
    splits: tally.splits,
    tetrisLines: tally.tetrisLines,
    fingerprint: error || isMatch(run) ? null : inputs.fingerprint(header.rules),
    tooFast: inputs.isTooFast(game.frame),
  };
  if (!isMatch(run)) return summary;
  return {
    ...summary,
    frames: framesOf(run),
    rankedFrames: framesOf(run),
    unranked: error ? `a match, ${status}` : "a match",
    match: { names: namesOf(run), winner: resultOfMatch(run.verdict) },
  };
}

/** Why a verified game does not rank, or null if it does. */
export function whyUnranked(header: Header, game: FullView): string | null {
  const origin = originOf(header);
  const source = sourceOf(header.meta);
  if (source) return `imported from ${source}`;
  if (header.rules.mode.takesGarbage) return "a match";
  if (origin !== "fresh") return origin === "bot" ? "a bot's game" : "practice";
  return whyNoResult(game);
}

/** The same in an organiser's detail. Where everyone plays one `seed`, choosing it is no fault. */
function whyLeftOut(header: Header, game: FullView, seed?: number): string | null {
  const { rules: { setup }, meta } = header;
  if (seed !== undefined && setup.seed !== seed) return `dealt from seed ${setup.seed}`;
  if (sourceOf(meta)) return whyUnranked(header, game);
  if (setup.queue) return "a given queue";
  if (setup.well) return "a given well";
  if (setup.hold) return "a given hold";
  if ("undos" in meta) return "practice: pieces were taken back";
  if (header.rules.mode.isPractice) return `${header.rules.mode.name} does not rank`;
  if ("practice" in meta && !PLAYED_THROUGH.includes(meta.practice)) {
    return `practice: ${quote(meta.practice)}`;
  }
  if ("bot" in meta) return "a bot's game";
  const isChosen = seed === undefined && originOf(header) !== "fresh";
  return whyNoResult(game) ?? (isChosen ? `a chosen seed; --seed ${setup.seed} ranks it` : null);
}

function whyNoResult(game: FullView): string | null {
  if (!isFinished(resultOf(game))) return "not finished";
  return game.pieces === 0 ? "no piece placed" : null;
}
