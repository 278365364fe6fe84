// What a screen shows of a game beyond the engine's totals.

import type { Button } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { firstLevelOf } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import type { FullGame, FullView, Placement } from "../../engine/view.ts";
import { sourceOf } from "../format/marks.ts";
import type { Header } from "../read/header.ts";
import {
  afterPlacement,
  afterPress,
  afterRelease,
  type Finesse,
  judgesFinesse,
  NO_FAULTS,
} from "./finesse.ts";
import { NO_SCORE, type ScoreTally, scoringAfter } from "./scoring.ts";

/** Each split copies those before it, so an endless game keeps only this many. */
const MAX_SECTIONS = 1000;

/** It is never changed in place, so a snapshot of a game can simply keep its tally. */
export interface Tally {
  /** The frames run by the end of each finished section. */
  readonly splits: readonly number[];
  /** The rows cleared four or more at a time. */
  readonly tetrisLines: number;
  /** The pieces placed since the last I. */
  readonly drought: number;
  readonly lastPlacement: Placement | null;
  /** The last placement that cleared rows or was a spin. */
  readonly lastFeat: Placement | null;
  /** The grade that was shown after the last placement, and the frame on which it last changed. */
  readonly grade?: string | null;
  readonly gradeFrame?: number;
  /** Absent where finesse is not judged, or the presses were not seen. */
  readonly finesse?: Finesse;
  /** Only where sections are played for score. */
  readonly scoring?: ScoreTally;
  /** Whether the inputs are an import's moves, which say nothing of the player's keys. */
  readonly isImported?: boolean;
}

export const EMPTY_TALLY: Tally = {
  splits: [],
  tetrisLines: 0,
  drought: 0,
  lastPlacement: null,
  lastFeat: null,
};

/** The tally of a game that has not begun. */
function firstTally({ rules, meta }: Header): Tally {
  const empty = { ...EMPTY_TALLY, scoring: rules.mode.section.isForScore ? NO_SCORE : undefined };
  if (sourceOf(meta)) return { ...empty, isImported: true };
  return { ...empty, finesse: judgesFinesse(rules) ? NO_FAULTS : undefined };
}

export function tallyAfter(tally: Tally, placement: Placement, game: FullView): Tally {
  const rows = placement.cleared.length;
  const { measure, size, last = Infinity } = game.rules.mode.section;
  const end = sectionEnd(game.rules, tally.splits.length);
  // The last section is short, and a credit roll after it is no section.
  const endsSection = (end - size < last && game[measure] >= Math.min(end, last)) ||
    game.ending === "complete";
  const addsSplit = endsSection && tally.splits.length < MAX_SECTIONS;
  const { grade, score, lines } = game;
  const tetrisLines = tally.tetrisLines + (rows >= 4 ? rows : 0);
  const ended = addsSplit ? { score, lines, tetrisLines } : null;
  return {
    finesse: tally.finesse,
    scoring: tally.scoring && scoringAfter(tally.scoring, placement, game, ended),
    isImported: tally.isImported,
    grade,
    gradeFrame: tally.lastPlacement && grade !== tally.grade ? placement.frame : tally.gradeFrame,
    splits: addsSplit ? [...tally.splits, placement.frame + 1] : tally.splits,
    tetrisLines,
    drought: placement.piece.letter === "I" ? 0 : tally.drought + 1,
    lastPlacement: placement,
    lastFeat: rows > 0 || placement.spin !== "none" ? placement : tally.lastFeat,
  };
}

/** Sections are shown only where games rank, since there are best times to set them against. */
export function hasSections({ rules }: FullView): boolean {
  return !rules.mode.isPractice;
}

/** The length of each section in frames. */
export function sectionFrames(splits: readonly number[]): number[] {
  return splits.map((split, index) => split - (splits[index - 1] ?? 0));
}

/** A game that starts at a level has no sections before it. */
function sectionEnd(rules: Rules, index: number): number {
  const { size } = rules.mode.section;
  return (Math.floor(firstLevelOf(rules) / size) + index + 1) * size;
}

/** The level or the count of lines at which a section ends, which is also its name. */
export function sectionGoal(game: FullView, index: number): number {
  const { last } = game.rules.mode.section;
  const linesLeft = isOutOfTime(game) ? 0 : game.linesLeft ?? Infinity;
  return Math.min(sectionEnd(game.rules, index), last ?? game.lines + linesLeft);
}

function isOutOfTime({ ending, frame, timeLimit }: FullView): boolean {
  return ending === "complete" && frame === timeLimit;
}

/** Whether time ran out within a section, which is then no match for a whole one. */
export function isSectionCutShort(game: FullView, index: number): boolean {
  return isOutOfTime(game) && game.lines < sectionEnd(game.rules, index);
}

const CLEAR_NAMES = ["", "single", "double", "triple", "tetris", "pentris"];
const SPIN_NAMES = { none: "", mini: "mini t-spin", full: "t-spin" };

/** Such as "double" or "mini t-spin single"; empty for a plain lock. */
export function clearName({ cleared, spin }: Placement): string {
  return `${SPIN_NAMES[spin]} ${CLEAR_NAMES[cleared.length]}`.trim();
}

/** A game that keeps its tally as it is played. */
export class TalliedGame {
  onPlacement: ((placement: Placement) => void) | null = null;
  static start(header: Header): TalliedGame {
    return new TalliedGame(startGame(header.rules), firstTally(header));
  }

  private constructor(private readonly inner: FullGame, public tally: Tally) {
    inner.onSettle = (placement) => {
      this.tally = tallyAfter(this.tally, placement, inner);
      this.changeFinesse((finesse) => afterPlacement(finesse, placement, inner));
      this.onPlacement?.(placement);
    };
  }

  get game(): FullView {
    return this.inner;
  }

  press(button: Button): void {
    const { inner, inner: { presses, holdSpent } } = this;
    inner.press(button);
    if (inner.presses === presses) return;
    this.changeFinesse((finesse) =>
      afterPress(finesse, button, inner.holdSpent && !holdSpent, inner)
    );
  }

  release(button: Button): void {
    if (this.inner.held & button) {
      this.changeFinesse((finesse) => afterRelease(finesse, button, this.inner));
    }
    this.inner.release(button);
  }

  receive(rows: number): void {
    this.inner.receive(rows);
  }

  advanceTo(frame: number): void {
    const { inner } = this;
    inner.advanceTo(frame);
    // Time runs out between placements, which alone end the other sections.
    const { splits } = this.tally;
    if (isOutOfTime(inner) && splits.at(-1) !== inner.frame) {
      this.tally = { ...this.tally, splits: [...splits, inner.frame] };
    }
  }

  clone(): TalliedGame {
    return new TalliedGame(this.inner.clone(), this.tally);
  }

  private changeFinesse(change: (finesse: Finesse) => Finesse): void {
    if (this.tally.finesse) this.tally = { ...this.tally, finesse: change(this.tally.finesse) };
  }
}
