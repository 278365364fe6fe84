// A game's review. It fills in a piece at a time, for as long as someone works at it.

import type { Spot } from "../../engine/bot/judge.ts";
import type { Steps } from "../../engine/bot/work.ts";
import { startGame } from "../../engine/start.ts";
import type { FullView } from "../../engine/view.ts";
import { type GameOrMatch, gamesOf } from "../../replay/open.ts";
import type { Timeline } from "../../replay/verify.ts";
import { sum } from "../scores/numbers.ts";
import { type GameRequest, takeOver } from "../start/request.ts";
import type { Finding } from "./critic.ts";
import { criticFor } from "./critics.ts";
import { accuracyOf, type Grade, gradeOf, isMistake, type Scale } from "./grades.ts";
import { type Mark, type Turn, turnsOf } from "./turns.ts";

export interface ReviewedPiece extends Spot, Finding, Pick<Turn, "spawn"> {
  /** From 1. */
  readonly piece: number;
  readonly grade: Grade;
  /** From where the better move can still be made. */
  readonly lastChance: Mark;
}

/** The costliest pieces that a summary names. */
const WORST = 3;

/** So that the screens that show one game share the work. */
const REVIEWS = new WeakMap<Timeline, Review>();

export class Review {
  readonly pieces: ReviewedPiece[] = [];
  /** Those of them that are real mistakes. */
  readonly mistakes: ReviewedPiece[] = [];
  /** Null until the work is done. */
  summary: Summary | null = null;
  /** Known by the time that there is a piece. */
  scale!: Scale;
  private readonly steps = this.work();

  static of(timeline: Timeline): Review {
    if (!REVIEWS.has(timeline)) REVIEWS.set(timeline, new Review(timeline));
    return REVIEWS.get(timeline)!;
  }

  private constructor(readonly timeline: Timeline) {}

  /** Every piece that was in play by this frame has been reviewed. */
  get reviewedUntil(): number {
    return this.summary ? Infinity : (this.pieces.at(-1)?.spawn.shownAt ?? 0) - 1;
  }

  step(): void {
    this.steps.next();
  }

  /** A copy of the game as one of its pieces appeared. */
  gameAt({ spawn: { inputs, shownAt } }: ReviewedPiece): FullView {
    const game = startGame(this.timeline.header.rules);
    this.timeline.log.first(inputs).feed(game, 0, shownAt);
    return game;
  }

  /** The practice game that plays on from one of its pieces. No later garbage comes. */
  retry({ lastChance: { inputs, shownAt } }: ReviewedPiece): GameRequest {
    return takeOver({ ...this.timeline, log: this.timeline.log.first(inputs) }, shownAt);
  }

  private *work(): Steps<void> {
    const { timeline, pieces } = this;
    const critic = yield* criticFor(timeline);
    const scale = this.scale = critic.scale;
    const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
    let finesseFaults = 0;
    for (const turn of turnsOf(timeline)) {
      const piece = reviewed(pieces.length + 1, turn, yield* critic.assess(turn), scale);
      pieces.push(piece);
      counts[piece.grade]++;
      if (piece.keys) finesseFaults++;
      if (isMistake(piece)) this.mistakes.push(piece);
      yield;
    }
    const costliest = pieces.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss)
      .filter(({ grade }, rank) => rank < WORST || grade !== "good");
    this.summary = {
      accuracy: accuracyOf(pieces.map(({ loss }) => loss), scale),
      finesseFaults,
      counts,
      costliest,
      worst: costliest.slice(0, WORST),
    };
  }
}

export interface Summary {
  readonly accuracy: number;
  /** Those that were held against the player. */
  readonly finesseFaults: number;
  readonly counts: Readonly<Record<Grade, number>>;
  /** The few pieces with the greatest loss, the greatest first. */
  readonly worst: readonly ReviewedPiece[];
  /** The same, and then every other that is less than good. */
  readonly costliest: readonly ReviewedPiece[];
}

function reviewed(piece: number, turn: Turn, found: Finding | null, scale: Scale): ReviewedPiece {
  const { entry, spawn, placed: { letter, cells } } = turn;
  // What is shown is what is graded and ranked.
  const loss = Math.floor(100 * Math.max(0, found?.loss ?? 0)) / 100;
  const finding: Finding = loss > 0 ? { ...found, loss } : { loss };
  const lastChance = finding.spawnOrientation === undefined ? spawn : entry;
  return { ...finding, piece, spawn, letter, cells, grade: gradeOf(loss, scale), lastChance };
}

export function reviewsOf(replay: GameOrMatch): Review[] {
  return gamesOf(replay).map(Review.of);
}

export function areDone(reviews: readonly Review[]): boolean {
  return reviews.every(({ summary }) => summary !== null);
}

/** The share of their pieces that has been reviewed. */
export function shareDone(reviews: readonly Review[]): number {
  const total = sum(reviews.map(({ timeline }) => timeline.game.pieces));
  return sum(reviews.map(({ pieces }) => pieces.length)) / Math.max(1, total);
}

/** Works at the review that is furthest behind, so that both sides of a match come along together. */
export function* workAt(reviews: readonly Review[]): Steps<true> {
  while (!areDone(reviews)) {
    reviews.reduce((a, b) => b.reviewedUntil < a.reviewedUntil ? b : a).step();
    yield;
  }
  return true;
}
