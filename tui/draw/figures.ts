// The words and numbers that stand beside a well.

import { ArcadeGame } from "../../engine/arcade/arcade_game.ts";
import { type Controller, FOREVER } from "../../engine/controller.ts";
import { GuidelineGame } from "../../engine/guideline/guideline_game.ts";
import { clearName, paceOf, type Tally } from "../../replay/tally.ts";
import { FRAMES_PER_SECOND, gameTime } from "../../replay/time.ts";

export type Figure = readonly [label: string, value: string];

const CALLOUT_FRAMES = 120;

/** To a tenth of a second: hundredths are a blur, and would be written sixty times a second. */
export function runningTime(frames: number): string {
  return gameTime(frames).slice(0, -1);
}

/** Such as `-1.2` for a lead of 1.2 seconds. */
export function timeDifference(frames: number): string {
  const seconds = Math.abs(frames) / FRAMES_PER_SECOND;
  return (frames < 0 ? "-" : "+") + seconds.toFixed(seconds < 99.95 ? 1 : 0);
}

export function figuresOf(game: Controller, tally: Tally): Figure[] {
  const score: Figure = ["SCORE", `${game.score}`], lines: Figure = ["LINES", `${game.lines}`];
  const time: Figure = ["TIME", runningTime(game.frame)];
  if (game instanceof ArcadeGame) {
    const next = game.nextGradeScore, stop = Math.max(game.level, game.levelStop);
    const goal: Figure[] = next === null ? [] : [["NEXT GRADE", `${next}`]];
    const level: Figure = ["LEVEL", `${game.level} / ${stop}`];
    return [["GRADE", game.grade ?? "-"], ...goal, score, level, lines, time];
  }
  if (!(game instanceof GuidelineGame)) return [score, ["PIECES", `${game.pieces}`], time];

  const { timeLimit, linesLeft } = game.parts, left = linesLeft(game), pace = paceOf(game, tally);
  const goal: Figure = left === FOREVER ? lines : ["LINES", `${game.lines} / ${game.lines + left}`];
  const clock: Figure = timeLimit === FOREVER
    ? time
    : ["TIME LEFT", runningTime(timeLimit - game.frame)];
  const speed: Figure = ["PIECES/S", pace.piecesPerSecond.toFixed(1)];
  if ("level" in game.rules.options) return [score, ["LEVEL", `${game.level}`], goal, clock, speed];
  return [score, goal, clock, speed, ["KEYS/PIECE", pace.keysPerPiece.toFixed(1)]];
}

/** The names of what the player has just done. */
export function calloutsOf(game: Controller, { lastFeat }: Tally): string[] {
  if (!lastFeat || game.frame - lastFeat.frame > CALLOUT_FRAMES) return [];
  const { backToBack, combo, perfect } = lastFeat;
  return [
    clearName(lastFeat).toUpperCase(),
    ...(backToBack ? ["BACK-TO-BACK"] : []),
    ...(combo > 0 ? [`COMBO ${combo}`] : []),
    ...(perfect ? [game instanceof ArcadeGame ? "BRAVO" : "PERFECT CLEAR"] : []),
  ];
}
