// Which games rank, against which others, and in what order.

import type { Rules } from "../../engine/mode.ts";
import { choiceOf, findMode } from "../../engine/modes.ts";
import { type Standing, standingOf } from "../../engine/ranking.ts";
import type { FullView } from "../../engine/view.ts";
import {
  originOf,
  PLAYED_THROUGH,
  sourceOf,
  variantOf,
} from "../../replay/format/circumstances.ts";
import type { EndReason } from "../../replay/format/claims.ts";
import type { Header } from "../../replay/read/header.ts";
import type { Tally } from "../../replay/tally/tally.ts";
import { printable, quote } from "../../replay/words.ts";

/** A game on the score table. */
export interface Score extends Standing {
  /** Games rank against those with the same `mode` and `variant`. */
  readonly mode: string;
  readonly variant: string;
  readonly score: number;
  readonly level: number;
  readonly lines: number;
  readonly pieces: number;
  readonly grade: string | null;
  readonly frames: number;
  readonly end: EndReason;
  readonly splits: readonly number[];
  readonly date: string | null;
}

export type Table = Pick<Score, "mode" | "variant">;

export function tableOf(rules: Rules): Table {
  return { mode: rules.setup.mode, variant: variantOf(rules) };
}

export function isSameTable(a: Table, b: Table): boolean {
  return a.mode === b.mode && a.variant === b.variant;
}

/** Such as `sprint`, `sprint (lines 20)` or, for an older revision, `death@1`. */
export function tableName({ mode, variant }: Table): string {
  return choiceOf(findMode(mode)) + (variant === "" ? "" : ` (${variant})`);
}

/** Why a verified game does not rank, or null if it does. */
export function whyUnranked(header: Header, game: FullView): string | null {
  const origin = originOf(header);
  const source = sourceOf(header.meta);
  if (source) return `imported from ${source}`;
  if (header.rules.mode.takesGarbage) return "a match";
  if (origin !== "fresh") return origin === "bot" ? "a bot's game" : "practice";
  return whyNoResult(game);
}

/** The same in an organiser's detail. Where everyone plays one `seed`, choosing it is no fault. */
export function whyLeftOut(header: Header, game: FullView, seed?: number): string | null {
  const { rules: { setup }, meta } = header;
  if (seed !== undefined && setup.seed !== seed) return `dealt from seed ${setup.seed}`;
  if (sourceOf(meta)) return whyUnranked(header, game);
  if (setup.queue) return "a given queue";
  if (setup.well) return "a given well";
  if (setup.hold) return "a given hold";
  if ("undos" in meta) return "practice: pieces were taken back";
  if (header.rules.mode.isPractice) return `${header.rules.mode.name} does not rank`;
  if ("practice" in meta && !PLAYED_THROUGH.includes(meta.practice)) {
    return `practice: ${quote(meta.practice)}`;
  }
  if ("bot" in meta) return "a bot's game";
  const isChosen = seed === undefined && originOf(header) !== "fresh";
  return whyNoResult(game) ?? (isChosen ? `a chosen seed; --seed ${setup.seed} ranks it` : null);
}

function whyNoResult(game: FullView): string | null {
  if (game.rules.mode.ranking.headline === "time" && game.ending !== "complete") {
    return "not finished";
  }
  return game.pieces === 0 ? "no piece placed" : null;
}

export function scoreOf({ rules, meta }: Header, game: FullView, { splits }: Tally): Score {
  const { score, level, lines, pieces, grade, frame: frames } = game;
  const end = game.ending ?? "quit";
  const date = "date" in meta ? printable(meta.date) : null;
  const totals = { score, level, lines, pieces, grade, frames };
  return { ...tableOf(rules), ...totals, ...standingOf(game), end, splits, date };
}

/** Whether a game has the figure by which its mode ranks: a time needs a completed game. */
export function isFinished({ mode, end }: Score): boolean {
  return findMode(mode).ranking.headline !== "time" || end === "complete";
}

type Comparator = (a: Score, b: Score) => number;

export const olderFirst: Comparator = ({ date: a }, { date: b }) =>
  Number((a ?? "") > (b ?? "")) - Number((a ?? "") < (b ?? ""));

/** Orders the games of one table, the best first. Of two equal games the older stays ahead. */
export function betterFirst(mode: string): Comparator {
  const { merits } = findMode(mode).ranking;
  return (a, b) => {
    const ours = merits(a);
    const theirs = merits(b);
    for (let index = 0; index < ours.length; index++) {
      if (ours[index] !== theirs[index]) return theirs[index] - ours[index];
    }
    return a.frames - b.frames || olderFirst(a, b);
  };
}

export type RaceResult = "unfinished" | "won" | "lost" | "tied";

/** By the order of the mode's score table, but without the dates, which would break a tie. */
export function raceResult(own: Score, rival: Score): RaceResult {
  if (!isFinished(own)) return "unfinished";
  if (!isFinished(rival)) return "won";
  const order = betterFirst(own.mode)({ ...own, date: null }, { ...rival, date: null });
  return order < 0 ? "won" : order > 0 ? "lost" : "tied";
}
