// Which games rank, against which others, and in what order.

import type { PieceDrawing } from "../engine/api.ts";
import type { Controller } from "../engine/controller.ts";
import { HANDLING_OPTIONS } from "../engine/handling.ts";
import type { Mode, Rules } from "../engine/mode.ts";
import { findMode } from "../engine/modes.ts";
import { BUILT_IN_SETS } from "../engine/pieces/built_in.ts";
import { cropDrawing } from "../engine/pieces/drawings.ts";
import { parsePieceFile } from "../engine/pieces/piece_file.ts";
import { checksum } from "./checksum.ts";
import type { EndReason } from "./claims.ts";
import { originOf } from "./marks.ts";
import type { Header } from "./read/header.ts";
import type { Tally } from "./tally.ts";
import { hex, printable } from "./text.ts";

/** A game on the score table. */
export interface Score {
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

/** Such as `sprint` or `sprint (lines 20)`. */
export function tableName({ mode, variant }: Table): string {
  return mode.replace(/@1$/, "") + (variant === "" ? "" : ` (${variant})`);
}

/** How a game differs from its mode's usual one, such as `lines 20, 12x20`. Handling does not. */
function variantOf({ mode, options, setup, width, height }: Rules): string {
  const usual = mode.options(mode.height);
  const goals = Object.entries(options)
    .filter(([name, value]) => !(name in HANDLING_OPTIONS) && value !== usual[name].default)
    .map(([name, value]) => `${name} ${value}`);
  const size = setup.width === undefined ? [] : [`${width}x${height}`];
  return [...goals, ...size, ...(setup.pieces ? [setName(setup.pieces)] : [])].join(", ");
}

/** A set is known by its shapes, so new colours or letters do not start a new table. */
function setName(pieces: readonly PieceDrawing[]): string {
  const shapes = (set: readonly PieceDrawing[]): string =>
    set.map((drawing) => cropDrawing(drawing).rows.join("/")).sort().join(" ");
  for (const [name, text] of BUILT_IN_SETS) {
    if (shapes(parsePieceFile(text).drawings) === shapes(pieces)) return name;
  }
  return `pieces ${hex(checksum(shapes(pieces)))}`;
}

/** Why a verified game does not rank, or null if it does. */
export function whyUnranked(header: Header, game: Controller): string | null {
  const origin = originOf(header);
  if (origin !== "fresh") return origin === "bot" ? "a bot's game" : "practice";
  if (header.rules.mode.rankedBy === "time" && game.ending !== "complete") return "not finished";
  return game.pieces === 0 ? "no piece placed" : null;
}

export function scoreOf({ rules, meta }: Header, game: Controller, { splits }: Tally): Score {
  const { score, level, lines, pieces, grade, frame: frames } = game;
  const end = game.ending ?? "quit", date = "date" in meta ? printable(meta.date) : null;
  return { ...tableOf(rules), score, level, lines, pieces, grade, frames, end, splits, date };
}

/** Whether a game has the figure by which its mode ranks: a time needs a completed game. */
export function isFinished({ mode, end }: Score): boolean {
  return findMode(mode).rankedBy !== "time" || end === "complete";
}

type Comparison = (a: Score, b: Score) => number;

export const olderFirst: Comparison = ({ date: a }, { date: b }) =>
  Number((a ?? "") > (b ?? "")) - Number((a ?? "") < (b ?? ""));

const MERIT: Readonly<Record<Mode["rankedBy"], Comparison>> = {
  score: (a, b) =>
    Number(b.grade === "GM") - Number(a.grade === "GM") || b.score - a.score || b.level - a.level,
  level: (a, b) => b.level - a.level || Number(!a.grade) - Number(!b.grade),
  time: () => 0,
};

/** Orders the games of one table, the best first. Of two equal games the older stays ahead. */
export function betterFirst(mode: string): Comparison {
  const merit = MERIT[findMode(mode).rankedBy];
  return (a, b) => merit(a, b) || a.frames - b.frames || olderFirst(a, b);
}
