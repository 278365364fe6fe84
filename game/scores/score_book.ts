// Games as lists: the history, and a score table for each mode and variant. The score screen,
// `scores` and progress all read these.

import type { KeySet, Rules } from "../../engine/mode.ts";
import { findMode, MODE_NAMES, modeId, MODES } from "../../engine/modes.ts";
import { isSameName } from "../../replay/format/name.ts";
import { sectionFrames } from "../../replay/tally/tally.ts";
import type { VerdictError } from "../../replay/verdict.ts";
import { whyUnranked } from "../words/kind.ts";
import { type OwnRound, ownRoundsOf } from "./ladder.ts";
import { highest, least } from "./numbers.ts";
import { bestTry, compareResults, isSameTable, type Table, tableName, tableOf } from "./result.ts";
import type { FileSummary, GameSummary } from "./summary.ts";

/** A game in its table. */
export interface RankedGame extends GameSummary {
  /** The first file with the same setup and inputs, if that is another. */
  readonly duplicateOf?: string;
  /** Present in a table of several people's games. In any other, its place is its rank. */
  readonly sharedRank?: number;
}

export interface DailyBest extends GameSummary {
  readonly tries: number;
}

/** A file in the replay folder, and when it was last written, in milliseconds since 1970. */
export type SavedFile = FileSummary & { readonly modified: number };

export function canRun<File extends FileSummary>(file: File): file is File & GameSummary {
  return "mode" in file;
}

/** Its fault, if it has one. A match that was cut off has none: a lost link leaves one. */
export function damageOf(file: FileSummary): VerdictError | undefined {
  return canRun(file) && file.match && file.status === "incomplete" ? undefined : file.error;
}

/** Among the games that were played here, only another name makes one somebody else's. */
export function mayBeBy({ player }: GameSummary, name?: string | null): boolean {
  return !player || !name || isSameName(player, name);
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

export function olderFirst(a: GameSummary, b: GameSummary): number {
  return compareText(a.date ?? "", b.date ?? "");
}

/** A game with no date that can be read is not known to have been first. */
function knownOlderFirst(a: GameSummary, b: GameSummary): number {
  const timeOf = ({ date }: GameSummary): number => Date.parse(date ?? "") || Number.MAX_VALUE;
  return timeOf(a) - timeOf(b);
}

export function byPath(a: FileSummary, b: FileSummary): number {
  return compareText(a.file, b.file);
}

/**
 * The games that rank, a table for each mode and variant in the menu's order. The best comes first,
 * and of two equal games the older. `whyNot` is for a ranking with terms of its own, such as a seed.
 */
export function tablesOf(
  files: readonly FileSummary[],
  whyNot: (game: GameSummary) => string | null = whyUnranked,
): RankedGame[][] {
  const originals = new Map<string | null, GameSummary>();
  const ranked: RankedGame[] = [];
  for (const game of files.filter(canRun)) {
    // A game that does not rank is an original too: a bot's game may come again without its mark.
    const original = originals.get(game.fingerprint);
    if (!original) originals.set(game.fingerprint, game);
    if (whyNot(game) === null) {
      ranked.push(original ? { ...game, duplicateOf: original.file } : game);
    }
  }
  // A copy must not pass its original by claiming an earlier date.
  const originalOf = (game: GameSummary): GameSummary => originals.get(game.fingerprint)!;
  // Level 9 comes before level 18.
  const sortable = (table: Table): string =>
    tableName(table).replace(/\d+/g, (digits) => digits.padStart(4, "0"));
  const menuPlace = ({ mode }: Table): number => MODE_NAMES.indexOf(findMode(mode).name);
  return [...Map.groupBy(ranked, ({ mode, variant }) => `${mode} ${variant}`).values()]
    .map((games) =>
      games.sort((a, b) => compareResults(a, b) || knownOlderFirst(originalOf(a), originalOf(b)))
    )
    .sort(([a], [b]) => menuPlace(a) - menuPlace(b) || compareText(sortable(a), sortable(b)));
}

/** Anyone can write any date, so among several people equal rows rank alike: 1, 1, 3. */
export function withSharedRanks<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { sharedRank: number })[] {
  let sharedRank = 1;
  return rows.map((row, index) => {
    if (compare(rows[sharedRank - 1], row) !== 0) sharedRank = index + 1;
    return { ...row, sharedRank };
  });
}

/** A game from the player's replay folder, under their name if it has none. */
export function underName<Game extends GameSummary>(game: Game, name?: string): Game {
  return game.player || !name || game.kind.name === "bot" ? game : { ...game, player: name };
}

/** The rounds of the player who has this name, the oldest first. */
export function roundsOf(files: readonly FileSummary[], name?: string): OwnRound[] {
  return ownRoundsOf(files.filter(canRun).filter(({ match }) => match).sort(olderFirst), name);
}

/** The games of one folder: the player's own, or their friends'. Each list is worked out when it is first asked for. */
export class ScoreBook {
  /** Whether the replay folder is still being checked, so that the lists may yet change. */
  isIndexing = true;
  /** Every file, by path. Only `setFiles` may change it. */
  files: readonly SavedFile[] = [];
  private readonly lists = new Map<string, unknown>();

  setFiles(files: Iterable<SavedFile>): void {
    this.files = [...files].sort(byPath);
    this.lists.clear();
  }

  private once<List>(key: string, make: () => List): List {
    if (!this.lists.has(key)) this.lists.set(key, make());
    return this.lists.get(key) as List;
  }

  /** Every game that can be run, the newest first. One without a date is as old as its file. */
  history(): readonly GameSummary[] {
    return this.once("history", () =>
      this.files.filter(canRun)
        .map((game) => ({ game, time: Date.parse(game.date ?? "") || game.modified }))
        .reverse().sort((a, b) => b.time - a.time || b.game.modified - a.game.modified)
        .map(({ game }) => game));
  }

  /** How many games were played with a set of keys. */
  gamesWith(set: KeySet): number {
    return this.once(`keys ${set}`, () => {
      const ids = MODES.filter(({ keySet }) => keySet === set).map(modeId);
      return this.files.filter((file) => canRun(file) && ids.includes(file.mode)).length;
    });
  }

  tables(): readonly (readonly RankedGame[])[] {
    return this.once("tables", () => tablesOf(this.files));
  }

  /** A table's games, the best first. */
  ranked(table: Table): readonly RankedGame[] {
    return this.tables().find(([best]) => isSameTable(best, table)) ?? [];
  }

  bestSections(table: Table): readonly number[] {
    return this.once(`sections ${tableName(table)}`, () => bestSectionsOf(this.ranked(table)));
  }

  /** The tries at daily games and other entries, which are on no table. */
  entries(): readonly GameSummary[] {
    const isTry = ({ kind, pieces }: GameSummary): boolean => kind.try !== undefined && pieces > 0;
    return this.once("entries", () => this.files.filter(canRun).filter(isTry));
  }

  /** The entries with these rules and this seed: how many there were, and the player's best that is whole. */
  tries(
    rules: Rules,
    except?: string | null,
    name?: string,
  ): { count: number; best?: GameSummary } {
    const table = tableOf(rules);
    const games = this.entries().filter((game) =>
      game.seed === rules.setup.seed && isSameTable(game, table) && game.file !== except
    );
    const whole = games.filter((game) => !game.error && mayBeBy(game, name));
    return {
      count: highest(games.map(({ kind }) => kind.try!)),
      best: bestTry(whole) ?? undefined,
    };
  }

  /** The solo games that verify, by their seed. */
  bySeed(): ReadonlyMap<number, readonly GameSummary[]> {
    return this.once("seeds", () => {
      const games = this.files.filter(canRun).filter(({ error, match }) => !error && !match);
      return Map.groupBy(games, ({ seed }) => seed);
    });
  }

  /** The best try at each daily game, the latest day first. */
  dailyBests(): readonly DailyBest[] {
    return this.once("dailies", () => {
      const games = this.entries().filter(({ kind, error }) => kind.day && !error);
      return [...Map.groupBy(games, (game) => `${game.kind.day} ${game.mode}`).values()]
        .map((tries) => ({ ...bestTry(tries)!, tries: tries.length }))
        .sort((a, b) => b.seed - a.seed);
    });
  }

  /** The days whose daily game was played on time. */
  playedDays(): ReadonlySet<string> {
    const dayOf = ({ kind }: GameSummary): string | [] => !kind.isLate && kind.day || [];
    return this.once("days", () => new Set(this.entries().flatMap(dayOf)));
  }

  rounds(name?: string): readonly OwnRound[] {
    return this.once(`rounds ${name}`, () => roundsOf(this.files, name));
  }
}

/** For each section, the frames that it took in each of the games that played it through. */
export function sectionTimesOf(rankedGames: readonly GameSummary[]): number[][] {
  if (rankedGames.length === 0) return [];
  const { ranking, section: { measure, size, last = Infinity } } = findMode(rankedGames[0].mode);
  // A dig may take more lines than it must. Sections that the shortest lacks are no part of a sum.
  const shortest = least(rankedGames.map(({ splits }) => splits.length));
  const countOf = (game: GameSummary): number => {
    if (ranking.mustFinish) return shortest;
    // A time limit can close a section that was not played through.
    return game[measure] >= last ? game.splits.length : Math.floor(game[measure] / size);
  };

  const times: number[][] = [];
  for (const game of rankedGames) {
    sectionFrames(game.splits.slice(0, countOf(game)))
      .forEach((frames, index) => (times[index] ??= []).push(frames));
  }
  return times;
}

/** The fewest frames that each section has taken in any of the games. */
export function bestSectionsOf(rankedGames: readonly GameSummary[]): number[] {
  return sectionTimesOf(rankedGames).map(least);
}

/** The frames run by the end of each section, if each took this long. */
export function splitsOf(sections: readonly number[]): number[] {
  let sum = 0;
  return sections.map((frames) => sum += frames);
}
