// What the history, the score tables and progress know of one file. It is the same shape from the
// verifier to the index and the screen.

import type { Rules } from "../../engine/mode.ts";
import type { Result } from "../../engine/ranking.ts";
import { WIDTHS } from "../../engine/rules.ts";
import type { FullView } from "../../engine/view.ts";
import { checksum, checksumWith, EMPTY_CHECKSUM } from "../../replay/format/checksum.ts";
import { BUTTON_BITS, type Input, MOVES, PRESS, RELEASE } from "../../replay/format/input.ts";
import { isEntry, originOf } from "../../replay/format/kind.ts";
import {
  dailyOf,
  isMatchPoint,
  PLAYED_THROUGH,
  sourceOf,
  tryOf,
} from "../../replay/format/marks.ts";
import { both, type Pair } from "../../replay/match/pair.ts";
import { framesOf, isMatch, runGameOrMatch } from "../../replay/open.ts";
import type { Header } from "../../replay/read/header.ts";
import { EMPTY_TALLY, sectionGoal, tallyAfter } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND } from "../../replay/time.ts";
import type { Refused, Simulated, VerdictError } from "../../replay/verdict.ts";
import type { PlacementListener } from "../../replay/verify.ts";
import { hex, printable, quote } from "../../replay/words.ts";
import { attackPerMinute, type MatchResult, matchResultOf, playerOf } from "../words/match.ts";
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
  /** Where its first section ends, and its last finished one. */
  readonly sectionGoals: readonly [first: number, last: number];
  /** The same for games with the same setup and inputs. Null unless it is one game, and verifies. */
  readonly fingerprint: string | null;
  readonly tooFast: boolean;
  /** Present for an entry: the number of its try. */
  readonly entry?: number;
  /** Present for a daily game that was played on its day. */
  readonly day?: string;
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
    sectionGoals: [sectionGoal(game, 0), sectionGoal(game, tally.splits.length - 1)],
    fingerprint: error || isMatch(run) ? null : inputs.fingerprint(header.rules),
    tooFast: inputs.isTooFast(game.frame),
  };
  if (!isMatch(run)) {
    if (!isEntry(header)) return summary;
    const daily = dailyOf(header.meta);
    return {
      ...summary,
      entry: tryOf(header.meta),
      ...daily?.isLate === false && { day: daily.day },
    };
  }
  return {
    ...summary,
    frames: framesOf(run),
    rankedFrames: framesOf(run),
    unranked: error ? `a match, ${status}` : "a match",
    match: {
      ...matchResultOf(run),
      sides: both(run.games, ({ header, game }) => ({
        name: playerOf(header),
        isBot: "bot" in header.meta,
        attackPerMinute: attackPerMinute(game),
        isMatchPoint: isMatchPoint(header.meta),
      })),
    },
  };
}

/** Why a verified game does not rank, or null if it does. */
export function whyUnranked(header: Header, game: FullView): string | null {
  const origin = originOf(header);
  const source = sourceOf(header.meta);
  if (source) return `imported from ${source}`;
  if (header.rules.mode.takesGarbage) return "a match";
  if (isEntry(header)) return game.pieces > 0 ? "an entry" : "no piece placed";
  if (origin !== "fresh") return origin === "bot" ? "a bot's game" : "practice";
  return whyNoResult(game);
}

/** The same in an organiser's detail. Where everyone plays one `seed`, choosing it is no fault. */
function whyLeftOut(header: Header, game: FullView, seed?: number): string | null {
  const { rules: { setup }, meta } = header;
  if (seed !== undefined && setup.seed !== seed) return `dealt from seed ${setup.seed}`;
  if (sourceOf(meta)) return whyUnranked(header, game);
  if (setup.queue) return "a chosen queue";
  if (setup.well) return "a chosen position";
  if (setup.hold) return "a chosen hold";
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

/** Presses in any one second, and in each second of a whole game. */
const MOST_IN_A_BURST = 40, MOST_SUSTAINED = 30;
/** Fingers can land together, so fewer presses than this show nothing. */
const FEWEST_TO_JUDGE = 5;
/** A held key's repeats and a slide to the wall are recorded as taps, up to a well's width. */
const MOST_REPEATS = WIDTHS.max;
const ODD_MULTIPLIER = 0x9e3779b1 | 0;

// An export is looked up at every use, and a local constant is not.
const DOWN = PRESS, UP = RELEASE, BUTTON = BUTTON_BITS, REPEATING = MOVES;

/** What a game's inputs say of it: whether it is a copy, and whether a hand could have made it. */
export class InputFingerprint {
  private held = 0;
  /** Two hashes, since with one a pair among 10,000 games would agree once in a hundred runs. */
  private firstHash = EMPTY_CHECKSUM;
  private secondHash = 0;
  private presses = 0;
  private lastButton = 0;
  private repeats = 0;
  /** A ring of the frames of the latest presses. */
  private readonly recent: number[] = Array(MOST_IN_A_BURST).fill(-FRAMES_PER_SECOND);
  private hasBurst = false;

  /** A tap is a press and a release, and what changes no button is nothing: spelling hides no copy. */
  add(frame: number, input: Input): void {
    const button = input & BUTTON;
    if (input & DOWN && !(this.held & button)) {
      this.toggle(frame, button);
      this.countPress(frame, button);
    }
    if (input & UP && this.held & button) this.toggle(frame, button);
  }

  /** The same for games with the same setup and inputs. */
  fingerprint({ setup }: Rules): string {
    return hex(checksum(JSON.stringify(setup))) + hex(this.firstHash) + hex(this.secondHash);
  }

  /** Whether the presses came faster than a hand can give them, in a game of this many frames. */
  isTooFast(frames: number): boolean {
    const isSustained = this.presses * FRAMES_PER_SECOND > MOST_SUSTAINED * frames;
    return this.hasBurst || isSustained && this.presses >= FEWEST_TO_JUDGE;
  }

  private toggle(frame: number, button: number): void {
    const change = frame << 8 | button;
    this.held ^= button;
    this.firstHash = checksumWith(this.firstHash, change);
    const mixed = Math.imul(this.secondHash ^ change, ODD_MULTIPLIER);
    this.secondHash = mixed ^ mixed >>> 15;
  }

  private countPress(frame: number, button: number): void {
    this.repeats = button === this.lastButton && button & REPEATING ? this.repeats + 1 : 0;
    this.lastButton = button;
    if (this.repeats > 0 && this.repeats <= MOST_REPEATS) return;
    const slot = this.presses++ % MOST_IN_A_BURST;
    if (frame - this.recent[slot] < FRAMES_PER_SECOND) this.hasBurst = true;
    this.recent[slot] = frame;
  }
}
