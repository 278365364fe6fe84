// Sorts judged replays into score tables, and finds the copies among them.

import { findMode, MODE_NAMES } from "../../engine/modes.ts";
import { betterFirst, type Score, tableName } from "../../game/scores/ranking.ts";
import type { Judgement, Particulars } from "../store/judge.ts";

export type Judged = readonly [file: string, judgement: Judgement];

export interface Row {
  readonly file: string;
  readonly score: Score;
  readonly particulars: Particulars;
  /** The first file with the same setup and inputs, if that is another. */
  readonly duplicateOf: string | null;
}

/** The games that rank: a table for each mode and variant, in the menu's order, the best first. */
export function tablesOf(judged: readonly Judged[]): Row[][] {
  const originals = new Map<string, { file: string; score: Score }>();
  const places: { row: Row; rankedAs: Score }[] = [];
  for (const [file, { score, particulars, unranked }] of judged) {
    if (!score || !particulars) continue;
    // A game that does not rank is an original too: a bot's game may come again without its mark.
    const original = originals.get(particulars.fingerprint);
    if (!original) originals.set(particulars.fingerprint, { file, score });
    if (unranked !== null) continue;
    const row = { file, score, particulars, duplicateOf: original?.file ?? null };
    // Ties go by date, and a copy must not pass its original by claiming an earlier one.
    places.push({ row, rankedAs: original ? { ...score, date: original.score.date } : score });
  }
  const groups = Map.groupBy(places, ({ rankedAs }) => `${rankedAs.mode} ${rankedAs.variant}`);
  return Array.from(groups.values(), (group) => {
    const compare = betterFirst(group[0].rankedAs.mode);
    return group.sort((a, b) => compare(a.rankedAs, b.rankedAs)).map(({ row }) => row);
  }).sort(([{ score: a }], [{ score: b }]) =>
    menuPlace(a) - menuPlace(b) || (tableName(a) < tableName(b) ? -1 : 1)
  );
}

function menuPlace({ mode }: Score): number {
  return MODE_NAMES.indexOf(findMode(mode).name);
}
