// The one table of a game's figures: beside a well, on a result's card, in a report and on the page.

import type { OwnFigure } from "../../engine/mode.ts";
import type { Result } from "../../engine/ranking.ts";
import { type FullView, Phase } from "../../engine/view.ts";
import { EMPTY_TALLY, type Tally } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/time.ts";
import { percent } from "../../replay/words.ts";
import { resultOf } from "../scores/result.ts";

/** What figures are read from. A saved game's summary will do, and lacks those that it has no count for. */
export interface Facts extends Result {
  readonly pieces?: number;
  /** Absent for an import, whose inputs say nothing of the player's keys. */
  readonly presses?: number;
  readonly tetrisLines?: number;
  readonly game?: FullView;
  readonly tally?: Tally;
}

export function factsOf(game: FullView, tally: Tally = EMPTY_TALLY): Facts {
  const presses = tally.isImported ? undefined : game.presses;
  const { tetrisLines } = tally;
  return { ...resultOf(game), pieces: game.pieces, presses, tetrisLines, game, tally };
}

interface Declared {
  readonly label: string;
  /** Where there is little room. */
  readonly short?: string;
  /** Null or undefined if the game has no such figure. */
  of(facts: Facts): number | string | null | undefined;
  /** Beside a well in play it has one fewer, since the last would be a blur. */
  readonly decimals?: number;
  text?(value: number, decimals: number): string;
}

function ratio(part: number | undefined, whole: number = 0, scale: number = 1): number | null {
  return part === undefined ? null : whole === 0 ? 0 : part * scale / whole;
}

/**
 * A piece counts from when it comes. The tally has it only once it has settled, which the piece that
 * tops out never does.
 */
function hasUnsettledPiece({ phase, ending }: FullView): boolean {
  return phase !== Phase.spawn && phase !== Phase.are && ending === null;
}

/** An I ends the drought at once. */
function droughtOf(game: FullView, { drought }: Tally): number {
  return game.latestPiece.letter === "I" ? 0 : drought + Number(hasUnsettledPiece(game));
}

/** How many of a piece have come, in a mode that counts them. */
export function countOfPiece(letter: string, game: FullView, { scoring }: Tally): number {
  const isInPlay = hasUnsettledPiece(game) && game.latestPiece.letter === letter;
  return (scoring?.placed[letter] ?? 0) + Number(isInPlay);
}

const TIME = { decimals: 2, text: gameTime };

const FIGURES = {
  grade: { label: "grade", of: ({ grade }) => grade },
  nextGrade: { label: "next grade", of: ({ game }) => game?.nextGradeScore },
  roll: { label: "roll", of: ({ line }) => line },
  score: { label: "score", of: ({ score }) => score },
  level: { label: "level", of: ({ level }) => level },
  lines: { label: "lines", of: ({ lines }) => lines },
  pieces: { label: "pieces", of: ({ pieces }) => pieces },
  time: {
    label: "time",
    ...TIME,
    of: ({ rankedFrames, frames }) => rankedFrames === 0 && frames > 0 ? null : rankedFrames,
  },
  length: { label: "whole game", ...TIME, of: ({ frames }) => frames },
  piecesPerSecond: {
    label: "pieces a second",
    short: "pieces/s",
    decimals: 2,
    of: ({ pieces, frames }) => ratio(pieces, frames, FRAMES_PER_SECOND),
  },
  keysPerPiece: {
    label: "keys a piece",
    short: "keys/piece",
    decimals: 2,
    of: ({ presses, pieces }) => ratio(presses, pieces),
  },
  finesseFaults: { label: "finesse faults", of: ({ tally }) => tally?.finesse?.faults },
  tetrisRate: {
    label: "Tetris rate",
    text: percent,
    of: ({ tetrisLines, lines }) => ratio(tetrisLines, lines),
  },
  drought: { label: "drought", of: ({ game, tally }) => game && tally && droughtOf(game, tally) },
  burn: { label: "burn", of: ({ tally }) => tally?.scoring?.burn },
  transitionScore: {
    label: "transition score",
    short: "transition",
    of: ({ tally }) => tally?.scoring?.transitionScore,
  },
  level29Score: {
    label: "level 29 score",
    short: "level 29",
    of: ({ tally }) => tally?.scoring?.level29Score,
  },
  // Rows of attack count whether they were sent or spent on cancelling.
  attackPerMinute: {
    label: "attack a minute",
    short: "attack/min",
    decimals: 1,
    of: ({ game, frames }) => ratio(game?.garbage?.attack, frames, 60 * FRAMES_PER_SECOND),
  },
  attackPerPiece: {
    label: "attack a piece",
    decimals: 2,
    of: ({ game, pieces }) => ratio(game?.garbage?.attack, pieces),
  },
  sent: { label: "rows sent", of: ({ game }) => game?.garbage?.sent },
  received: { label: "received", of: ({ game }) => game?.garbage?.received },
} satisfies Record<string, Declared>;

export type FigureKind = keyof typeof FIGURES;

export const PACE_FIGURES: readonly FigureKind[] = [
  "piecesPerSecond",
  "keysPerPiece",
  "tetrisRate",
];

/** A game has these only if it is played for score. */
export const SCORE_FIGURES: readonly FigureKind[] = ["transitionScore", "level29Score", "burn"];

export interface Figure {
  /** Absent from a mode's own figure. */
  readonly kind?: FigureKind;
  readonly label: string;
  readonly value: string;
  /** What the value is counting up to. */
  readonly goal?: number;
}

export function figureValue(kind: FigureKind, facts: Facts): number | string | null {
  return FIGURES[kind].of(facts) ?? null;
}

/** Those of some figures that the game has, in words. */
export function figuresIn(
  facts: Facts,
  kinds: readonly FigureKind[],
  room: "wide" | "narrow" | "in play" = "wide",
): Figure[] {
  return kinds.flatMap((kind) => {
    const { label, short = label, decimals = 0, text }: Declared = FIGURES[kind];
    const value = figureValue(kind, facts);
    if (value === null) return [];
    const places = room === "in play" ? Math.max(0, decimals - 1) : decimals;
    const shown = typeof value === "string"
      ? value
      : text?.(value, places) ?? value.toFixed(places);
    return { kind, label: room === "wide" ? label : short, value: shown };
  });
}

/**
 * The figures that a game's mode shows beside its well. `decimals` are the clock's: hundredths
 * would be written sixty times a second.
 */
export function figuresOf(game: FullView, tally: Tally, decimals: number = 1): Figure[] {
  const { level, levelStop, lines, linesLeft, shownFrames, timeLimit } = game;
  const facts = factsOf(game, tally);
  const goals: Partial<Record<FigureKind, number>> = {
    ...levelStop !== null && { level: Math.max(level, levelStop) },
    ...linesLeft !== null && { lines: lines + linesLeft },
  };
  const clock = timeLimit === null
    ? { label: "TIME", value: gameTime(shownFrames, decimals) }
    : { label: "TIME LEFT", value: gameTime(timeLimit - shownFrames, decimals) };
  return game.rules.mode.figures.flatMap((kind) => {
    if (typeof kind !== "string") return ownFigure(kind, game);
    if (kind === "time") return { kind, ...clock };
    return figuresIn(facts, [kind], "in play")
      .map(({ label, value }) => ({ kind, label: label.toUpperCase(), value, goal: goals[kind] }));
  });
}

/** What the game's mode keeps from its player, for a viewer who asks. */
export function secretsOf(game: FullView): Figure[] {
  return (game.rules.mode.secrets ?? []).flatMap((secret) => ownFigure(secret, game));
}

function ownFigure(figure: OwnFigure, game: FullView): Figure[] {
  const value = figure.read(game);
  return value === null ? [] : [{ label: figure.label, value: `${value}` }];
}

/** Such as `400`, or `12 / 40`. */
export function figureText({ value, goal }: Figure): string {
  return goal === undefined ? value : `${value} / ${goal}`;
}
