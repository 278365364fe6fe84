// A game's result as people read it: its figures, its headline, its date and how it ended.

import { choiceOf, findMode } from "../../engine/modes.ts";
import type { Result, ResultFigure } from "../../engine/ranking.ts";
import type { FullView } from "../../engine/view.ts";
import { kindOf } from "../../replay/format/kind.ts";
import { nameIn, plainName } from "../../replay/format/name.ts";
import { gameTime, padded } from "../../replay/time.ts";
import type { Simulation } from "../../replay/verify.ts";
import { alignColumns, counted, listed, printable, quote, shortened } from "../../replay/words.ts";
import { type Figure, figuresIn } from "../scene/figures.ts";
import {
  decidingFigure,
  isFinished,
  rankingOf,
  resultOf,
  tableName,
  tableOf,
} from "../scores/result.ts";
import type { DailyBest, RankedGame } from "../scores/score_book.ts";
import { describeKind, remarkOn } from "./kind.ts";

/** A row for each figure of some games of one mode. One that says nothing of any of them is left out. */
export function resultFigures(results: readonly Result[]): (Figure & { values: string[] })[] {
  return rankingOf(results[0]).figures.flatMap((kind) => {
    const each = results.map((result) => figuresIn(result, [kind]).at(0));
    const figure = each.find(Boolean);
    const isRepeat = kind === "length" && results.every((one) => one.frames === one.rankedFrames);
    if (!figure || isRepeat) return [];
    // Short of its goal, a game of `tap` ranks by when it won its grade, and not by its clock.
    const isOfGrade = kind === "time" &&
      results.some((one, at) => each[at] && one.rankedFrames < one.shownFrames);
    const values = each.map((figure) => figure?.value ?? "-");
    return { ...figure, ...isOfGrade && { label: "grade time" }, values };
  });
}

/** The time that ranks, and then the whole game's under its label, if that is another. */
export function describeTimes(result: Result): string[] {
  return resultFigures([result]).flatMap(({ kind, label, value }) =>
    kind === "time" ? value : kind === "length" ? `${label} ${value}` : []
  );
}

/** A game's result in one line, with each total that a replay claims. */
export function describeResult(
  result: Result,
  name: string = result.mode,
  end: string | null = result.end,
): string {
  const { score, grade, level, lines } = result;
  const totals = [`score ${score}`, grade && `grade ${grade}`, `level ${level}`, `lines ${lines}`];
  return listed([name, ...totals, ...describeTimes(result), end], "  ");
}

/** What a command prints of a replay that it has written. */
export function describeSaved(game: FullView, path: string): string[] {
  return [describeResult(resultOf(game)), `Replay: ${printable(path)}`];
}

/** The figure by which a game ranks, or how far it got if it has none. */
export function shortResult(result: Result): string {
  return isFinished(result) ? headline(result) : headlineFigure(result);
}

/** Such as `sprint: 1:02.35`. */
export function resultTitle(game: FullView): string {
  return `${tableName(tableOf(game.rules))}: ${headline(resultOf(game))}`;
}

/** Such as `Ada: 41200 in ultra, blocky daily 2026-12-30, try 3`. */
export function chatLine({ header, game }: Simulation): string {
  const kind = kindOf(header);
  const result = `${headline(resultOf(game))} in ${tableName(tableOf(game.rules))}`;
  const remark = kind.day ? `blocky ${describeKind(kind)}` : remarkOn(kind);
  return listed([printable(nameIn(header.meta)), listed([result, remark])], ": ");
}

/** The result, with what was played and all that the replay says of how. */
export function describeVerdict({ header, game, verdict }: Simulation): string {
  const { mode, variant, pauses, end } = verdict;
  const player = plainName(verdict.player ?? "");
  return listed([
    describeResult(resultOf(game), variant ? `${mode} (${variant})` : mode, end),
    describeKind(kindOf(header)),
    player && `player ${quote(player)}`,
    pauses !== null && counted(pauses, "pause"),
  ], "  ");
}

/** A fault's message for someone who is only watching, to whom a well's hashes say nothing. */
export function withoutHashes(message: string): string {
  return message.replace(/well is \w+, not \w+/, "the blocks in the well are not");
}

/** Where a game's grade stands among those of its mode, as a sentence. Empty without one. */
export function explainGrade({ grade, rules: { mode } }: FullView): string {
  if (grade === null) return "";
  const grades = mode.ranking.grades!;
  const top = grades.at(-1)!;
  const steps = grades.length - 1 - grades.indexOf(grade);
  const place = steps === 0 ? "the top" : `${counted(steps, "step")} below the top`;
  const title = mode.titles?.[top] ? ` (${mode.titles[top]})` : "";
  return `Grades run from ${grades[0]} up to ${top}${title}, and ${grade} is ${place}.`;
}

/**
 * The figure by which a game ranks, such as `41200 (S4)`, `level 431` or `1:02.35`. Beside another
 * game it is the figure that parts them, so that a difference can be seen.
 */
export function headline(result: Result, other: Result = result): string {
  const grade = result.grade ? ` (${gradeName(result.grade)})` : "";
  return headlineFigure(result, other) + (isFinished(result) ? grade : ", not finished");
}

/** The figure alone. A race against the clock that was given up has no time, but only its lines. */
export function headlineFigure(result: Result, other: Result = result): string {
  const { score, level, lines, rankedFrames } = result;
  if (!isFinished(result)) return counted(lines, "line");
  const texts: Partial<Record<ResultFigure, string>> = {
    score: `${score}`,
    level: `level ${level}`,
    time: gameTime(rankedFrames),
  };
  const usual = rankingOf(result).headline(result);
  return texts[decidingFigure(result, other) ?? usual] ?? texts[usual]!;
}

/** A bare digit would not read as a grade. */
function gradeName(grade: string): string {
  return Number.isInteger(Number(grade)) ? `grade ${grade}` : grade;
}

/** A heading, and then a line for each game. */
export function scoreTable(games: readonly RankedGame[], firstRank: number = 1): string[] {
  const figures = resultFigures(games);
  const rows = games.map(({ date, sharedRank }, index) => [
    `${sharedRank ?? firstRank + index}`,
    ...figures.map(({ values }) => values[index]),
    localDay(date),
  ]);
  return alignColumns([["#", ...figures.map(({ label }) => label), "date"], ...rows]);
}

/** The same for the best try of each daily game. */
export function dailyTable(games: readonly DailyBest[]): string[] {
  const rows = games.map((game) => [
    listed([game.kind.isLate && "late", game.kind.day], " "),
    choiceOf(findMode(game.mode)),
    shortResult(game),
    `${game.tries}`,
  ]);
  return alignColumns([["day", "mode", "best", "tries"], ...rows]);
}

const NAME_COLUMNS = 24;

/** A name as a table shows it. */
export function nameCell(player: string | null, without: string = "-"): string {
  return shortened(printable(plainName(player ?? "") || without), NAME_COLUMNS);
}

/** A heading and a cell for each game, or nothing if no game has a name. */
export function playerColumn(games: readonly RankedGame[]): string[] {
  const hasNames = games.some(({ player }) => plainName(player ?? "") !== "");
  return hasNames ? ["player", ...games.map(({ player }) => nameCell(player))] : [];
}

/** Such as `2026-03-01`, in the reader's time zone. A date with no time of day, or that cannot be read, is shown as it is. */
export function localDay(date: string | null): string {
  return localMinute(date).slice(0, "yyyy-mm-dd".length);
}

/** Such as `2026-03-01 19:00`. */
export function localMinute(date: string | null): string {
  if (date === null) return "-";
  const time = new Date(/^\d{4}-\d\d-\d\d[T ]\d/i.test(date) ? date : NaN);
  if (Number.isNaN(time.getTime())) return date.slice(0, "yyyy-mm-dd hh:mm".length);
  const day = [padded(time.getFullYear(), 4), padded(time.getMonth() + 1), padded(time.getDate())];
  return `${day.join("-")} ${padded(time.getHours())}:${padded(time.getMinutes())}`;
}
