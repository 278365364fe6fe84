// What has just happened in a game, and is worth a look. Each moment holds still while it lasts, and
// lasts longer than a third of a second, so that nothing flashes.

import type { ColourName } from "../../engine/pieces/drawings.ts";
import type { FullView, Placement } from "../../engine/view.ts";
import type { Winner } from "../../replay/match/file.ts";
import { clearName, hasSections, sectionGoal, type Tally } from "../../replay/tally/tally.ts";
import { counted } from "../../replay/words.ts";
import { describeExchange } from "../words/match.ts";

export interface Moment {
  readonly text: string;
  readonly colour: ColourName;
  /** Whether it is rare enough to light up the well. */
  readonly isMajor: boolean;
}

export function minor(text: string, colour: ColourName): Moment {
  return { text: text.toUpperCase(), colour, isMajor: false };
}

export function major(text: string, colour: ColourName): Moment {
  return { ...minor(text, colour), isMajor: true };
}

const MOMENT_FRAMES = 100;
const SPARK_FRAMES = 18;
/** The share of the well's height from which the stack is in danger. */
const DANGER_SHARE = 0.8;

const CLEAR_COLOURS: readonly ColourName[] = ["grey", "grey", "cyan", "blue", "yellow", "yellow"];

export function colourOfClear({ spin, cleared }: Placement): ColourName {
  return spin === "none" ? CLEAR_COLOURS[cleared.length] : "purple";
}

export function isInDanger(game: FullView): boolean {
  return game.ending === null && game.stackHeight >= game.height * DANGER_SHARE;
}

/** The most important first. */
export function momentsOf(game: FullView, tally: Tally): Moment[] {
  const { lastFeat, splits, gradeFrame } = tally;
  const isRecent = (frame: number | undefined): boolean =>
    frame !== undefined && game.frame - frame <= MOMENT_FRAMES;
  const moments: Moment[] = [];
  const add = (text: string, colour: ColourName, isMajor: boolean): void =>
    void moments.push({ ...minor(text, colour), isMajor });

  if (lastFeat && isRecent(lastFeat.frame)) {
    const { backToBack, combo, perfect, cleared, spin, exchange } = lastFeat;
    if (perfect) add(game.rules.mode.perfectClearName, "pink", true);
    add(clearName(lastFeat), colourOfClear(lastFeat), cleared.length >= 4 || spin === "full");
    if (exchange?.attack) add(describeExchange(exchange), "red", false);
    if (backToBack) add("back-to-back", "orange", false);
    if (combo > 0) add(`combo ${combo}`, "lime", combo >= 4);
  }
  if (isRecent(gradeFrame)) add(`grade ${game.grade}!`, "orange", true);
  if (isRecent(splits.at(-1)) && hasSections(game)) {
    const goal = sectionGoal(game, splits.length - 1);
    const isByLevel = game.rules.mode.section.measure === "level";
    add(isByLevel ? `level ${goal}` : counted(goal, "line"), "green", true);
  }
  if (isInDanger(game)) add("danger", "red", true);
  return moments;
}

/** The last clear, and how far its sparks have flown, from 0 to 1. Null once they are gone. */
export function sparksOf(
  game: FullView,
  { lastFeat }: Tally,
): { clear: Placement; share: number } | null {
  if (!lastFeat || lastFeat.cleared.length === 0 || game.ending !== null) return null;
  const share = (game.frame - lastFeat.frame) / SPARK_FRAMES;
  return share <= 1 ? { clear: lastFeat, share } : null;
}

/** For each row of waiting garbage, the front first and as many as the well is high: is it ripe? */
export function waitingRowsOf({ garbage, frame, height }: FullView): boolean[] {
  return (garbage?.waiting ?? []).slice(0, height)
    .flatMap(({ rows, ripeFrom }) => Array<boolean>(rows).fill(ripeFrom <= frame))
    .slice(0, height);
}

/** What a game that is over should be called. */
export function outcomeOf(game: FullView): Moment {
  const title = game.rules.mode.titles?.[game.grade ?? ""];
  if (title) return major(title, "yellow");
  if (game.ending === "topout") return minor("GAME OVER", "red");
  if (game.ending === null) return minor("GAME OVER", "grey");
  return minor(game.timeLimit === null ? "FINISHED" : "TIME UP", "green");
}

/** How a match came out for the game in one of its two places. */
export function fateOf(winner: Winner | undefined, index: number): Moment {
  if (winner === undefined) return minor("NO RESULT", "grey");
  if (winner === null) return minor("DRAW", "cyan");
  if (winner === index + 1) return major("WINNER", "yellow");
  return minor("DEFEATED", "red");
}
