// What a screen shows of a game beyond the engine's totals.

import type { Controller, Placement } from "../engine/controller.ts";
import { GuidelineGame } from "../engine/guideline/guideline_game.ts";
import { MAX_LEVEL } from "../engine/arcade/speed.ts";
import { FRAMES_PER_SECOND } from "./time.ts";

/** Each split copies those before it, so an endless game keeps only this many. */
const MAX_SECTIONS = 1000;

/** It is never changed in place, so a snapshot of a game can simply keep its tally. */
export interface Tally {
  /** The frames run by the end of each finished section. */
  readonly splits: readonly number[];
  /** The rows cleared four or more at a time. */
  readonly tetrisLines: number;
  readonly lastPlacement: Placement | null;
  /** The last placement that cleared rows or was a spin. */
  readonly lastFeat: Placement | null;
}

export const EMPTY_TALLY: Tally = {
  splits: [],
  tetrisLines: 0,
  lastPlacement: null,
  lastFeat: null,
};

export function tallyAfter(tally: Tally, placement: Placement, game: Controller): Tally {
  const rows = placement.cleared.length, { measure, size } = game.rules.mode.section;
  const endsSection = game[measure] >= (tally.splits.length + 1) * size ||
    game.ending === "complete";
  const addsSplit = endsSection && tally.splits.length < MAX_SECTIONS;
  return {
    splits: addsSplit ? [...tally.splits, placement.frame + 1] : tally.splits,
    tetrisLines: tally.tetrisLines + (rows >= 4 ? rows : 0),
    lastPlacement: placement,
    lastFeat: rows > 0 || placement.spin !== "none" ? placement : tally.lastFeat,
  };
}

/** The length of each section in frames. */
export function sectionFrames(splits: readonly number[]): number[] {
  return splits.map((split, index) => split - (splits[index - 1] ?? 0));
}

/** The level or the count of lines at which a section ends. */
export function sectionGoal(game: Controller, index: number): number {
  const { measure, size } = game.rules.mode.section;
  const lastLine = game instanceof GuidelineGame
    ? game.lines + game.parts.linesLeft(game)
    : Infinity;
  return Math.min((index + 1) * size, measure === "level" ? MAX_LEVEL : lastLine);
}

export interface Pace {
  readonly piecesPerSecond: number;
  readonly keysPerPiece: number;
  /** The share of rows that were cleared four or more at a time, from 0 to 1. */
  readonly tetrisRate: number;
}

export function paceOf(game: Controller, tally: Tally): Pace {
  const ratio = (part: number, whole: number): number => whole === 0 ? 0 : part / whole;
  return {
    piecesPerSecond: ratio(game.pieces * FRAMES_PER_SECOND, game.frame),
    keysPerPiece: ratio(game.presses, game.pieces),
    tetrisRate: ratio(tally.tetrisLines, game.lines),
  };
}

const CLEAR_NAMES = ["", "single", "double", "triple", "tetris", "pentris"];
const SPIN_NAMES = { none: "", mini: "mini t-spin", full: "t-spin" };

/** Such as "double" or "mini t-spin single"; empty for a plain lock. */
export function clearName({ cleared, spin }: Placement): string {
  return `${SPIN_NAMES[spin]} ${CLEAR_NAMES[cleared.length]}`.trim();
}
