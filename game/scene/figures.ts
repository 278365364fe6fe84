// The words and numbers that stand beside a well.

import type { CommonFigure, OwnFigure } from "../../engine/mode.ts";
import type { FullView } from "../../engine/view.ts";
import { paceOf, type Tally } from "../../replay/tally/tally.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/time.ts";
import { percent } from "../../replay/words.ts";
import { attackPerMinute } from "../words/match.ts";

export interface Figure {
  /** Absent from a mode's own figure. */
  readonly kind?: CommonFigure;
  readonly label: string;
  readonly value: string;
  /** What the value is counting up to. */
  readonly goal?: number;
}

/** Such as `-1.2` for a lead of 1.2 seconds. */
export function timeDifference(frames: number): string {
  const seconds = Math.abs(frames) / FRAMES_PER_SECOND;
  return (frames < 0 ? "-" : "+") + seconds.toFixed(seconds < 99.95 ? 1 : 0);
}

type Wording = (game: FullView, tally: Tally, decimals: number) => Figure | null;

const WORDINGS: Readonly<Record<CommonFigure, Wording>> = {
  grade: ({ grade }) => grade === null ? null : { label: "GRADE", value: grade },
  nextGrade: ({ nextGradeScore: score }) =>
    score === null ? null : { label: "NEXT GRADE", value: `${score}` },
  score: (game) => ({ label: "SCORE", value: `${game.score}` }),
  level: ({ level, levelStop }) => ({
    label: "LEVEL",
    value: `${level}`,
    goal: levelStop === null ? undefined : Math.max(level, levelStop),
  }),
  lines: ({ lines, linesLeft }) => ({
    label: "LINES",
    value: `${lines}`,
    goal: linesLeft === null ? undefined : lines + linesLeft,
  }),
  pieces: (game) => ({ label: "PIECES", value: `${game.pieces}` }),
  time: ({ shownFrames, timeLimit }, _, decimals) =>
    timeLimit === null
      ? { label: "TIME", value: gameTime(shownFrames, decimals) }
      : { label: "TIME LEFT", value: gameTime(timeLimit - shownFrames, decimals) },
  piecesPerSecond: (game, tally) => ({
    label: "PIECES/S",
    value: paceOf(game, tally).piecesPerSecond.toFixed(1),
  }),
  keysPerPiece: (game, tally) => {
    const { keysPerPiece } = paceOf(game, tally);
    return keysPerPiece === null ? null : { label: "KEYS/PIECE", value: keysPerPiece.toFixed(1) };
  },
  attackPerMinute: (game) => ({ label: "ATTACK/MIN", value: attackPerMinute(game).toFixed(0) }),
  tetrisRate: (game, tally) => ({
    label: "TETRIS RATE",
    value: percent(paceOf(game, tally).tetrisRate),
  }),
  // It ends when the I comes, and not when that locks.
  drought: ({ latestPiece }, { drought }) => ({
    label: "DROUGHT",
    value: `${latestPiece.letter === "I" ? 0 : drought}`,
  }),
};

/**
 * The figures that a game's mode declares, as they stand. `decimals` are the clock's: hundredths
 * would be a blur, and be written sixty times a second.
 */
export function figuresOf(game: FullView, tally: Tally, decimals: number = 1): Figure[] {
  return game.rules.mode.figures.flatMap((kind) => {
    if (typeof kind !== "string") return ownFigure(kind, game);
    const figure = WORDINGS[kind](game, tally, decimals);
    return figure ? { kind, ...figure } : [];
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
