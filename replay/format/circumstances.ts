// What a header says of how a game came about: its `meta` marks, and its variant of the mode.

import type { PieceDrawing } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { cropDrawing } from "../../engine/pieces/drawings.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import type { Header, Meta } from "../read/header.ts";
import type { Simulated } from "../verdict.ts";
import { hex } from "../words.ts";
import { checksum } from "./checksum.ts";

/** The seed was drawn for this game alone. No game ranks without this mark. */
export const FRESH_SEED: Meta = { seed: "random" };

export function practiceMark(reason: string): Meta {
  return { practice: reason };
}

/** The reasons for practice that leave every input the player's own, and none taken back. */
export const PLAYED_THROUGH: readonly string[] = ["chosen seed", "race"];

/** The game is meant for ranking against others of its seed. `number` counts the player's tries. */
export function entryMark(number: number): Meta {
  return { entry: `${number}` };
}

/** The number of an entry's try. Undefined for any other game. */
export function tryOf({ entry = "" }: Meta): number | undefined {
  return /^[1-9]\d{0,8}$/.test(entry) ? Number(entry) : undefined;
}

/** The entry is the daily game of a `YYYY-MM-DD`. It is late if it was played on another day. */
export function dailyMark(day: string, isLate: boolean): Meta {
  return { daily: isLate ? `${day} late` : day };
}

export function dailyOf({ daily = "" }: Meta): { day: string; isLate: boolean } | undefined {
  const [, day, late] = /^(\d{4}-\d\d-\d\d)( late)?$/.exec(daily) ?? [];
  return day ? { day, isLate: Boolean(late) } : undefined;
}

/** When the game began, in UTC and to the second. */
export function dateMark(start: { toISOString(): string }): Meta {
  return { date: start.toISOString().replace(/\.\d+/, "") };
}

export function playerMark(name: string = ""): Meta {
  return name === "" ? {} : { player: name };
}

/** In a match: the rounds that this side had won and lost before it, and the wins that take the series. */
export function seriesMark([won, lost]: readonly number[], firstTo: number): Meta {
  return { series: `${won}-${lost}, first to ${firstTo}` };
}

export function isMatchPoint({ series = "" }: Meta): boolean {
  const [, won, firstTo] = /^(\d+)-\d+, first to (\d+)$/.exec(series) ?? [];
  return Number(won) + 1 === Number(firstTo);
}

export const BOT_MARK: Meta = { bot: "blocky" };

/** The game that a replay was imported from. Its inputs are then moves, and not a player's keys. */
export function sourceOf({ source }: Meta): string | null {
  return source?.toUpperCase() === "TETR.IO" ? "TETR.IO" : null;
}

/** The marks of a replay and its count of pauses, which travel with it wherever it goes. */
export function marksOf(meta: Meta): Meta {
  const isMark = ([key]: [string, string]): boolean =>
    ["seed", "practice", "bot", "undos"].includes(key) ||
    key === "pauses" && pausesOf(meta) !== null || key === "source" && sourceOf(meta) !== null ||
    key === "entry" && tryOf(meta) !== undefined || key === "daily" && dailyOf(meta) !== undefined;
  return Object.fromEntries(Object.entries(meta).filter(isMark));
}

/** Null unless the replay gives a count. */
function pausesOf({ pauses = "" }: Meta): number | null {
  return /^\d{1,9}$/.test(pauses) ? Number(pauses) : null;
}

type Origin = "fresh" | "practice" | "bot";

export function originOf({ rules: { setup, mode }, meta }: Header): Origin {
  if ("bot" in meta && !("practice" in meta)) return "bot";
  const isPractice = "practice" in meta || meta.seed !== FRESH_SEED.seed || setup.queue ||
    setup.well || setup.hold || mode.isPractice || "undos" in meta || sourceOf(meta);
  return isPractice ? "practice" : "fresh";
}

/** Whether it is marked as an entry, and as nothing that would keep it from being one. */
export function isEntry({ meta }: Pick<Header, "meta">): boolean {
  return tryOf(meta) !== undefined && !("practice" in meta || "undos" in meta || "bot" in meta);
}

/** Filled on first use: parsing the sets takes longer than verifying a short game. */
const BUILT_IN_NAMES = new Map<string, string>();

/** Such as `lines 20, 12x20`, and empty for the usual game. Handling makes no difference. */
export function variantOf({ mode, options, setup, width, height }: Rules): string {
  const usual = mode.options(mode.height);
  const parts = Object.keys(options)
    .filter((name) => !usual[name].sharesTable && options[name] !== usual[name].default)
    .map((name) => `${name} ${options[name]}`);
  if (setup.width !== undefined) parts.push(`${width}x${height}`);
  if (setup.pieces) parts.push(setName(setup.pieces));
  if (setup.queue) parts.push("given queue");
  if (setup.well) parts.push("given well");
  if (setup.hold) parts.push("given hold");
  return parts.join(", ");
}

/** A set is known by its shapes, so new colours or letters do not start a new table. */
function setName(pieces: readonly PieceDrawing[]): string {
  if (BUILT_IN_NAMES.size === 0) {
    for (const [name, text] of BUILT_IN_SETS) {
      BUILT_IN_NAMES.set(shapesOf(parsePieceFile(text).drawings), name);
    }
  }
  const shapes = shapesOf(pieces);
  return BUILT_IN_NAMES.get(shapes) ?? `pieces ${hex(checksum(shapes))}`;
}

function shapesOf(pieces: readonly PieceDrawing[]): string {
  return pieces.map((drawing) => cropDrawing(drawing).rows.join("/")).sort().join(" ");
}

type Circumstances = Pick<
  Simulated,
  "variant" | "origin" | "practice" | "player" | "pauses"
>;

/** What a verdict takes from the header alone. */
export function circumstancesOf(header: Header): Circumstances {
  const { rules, meta } = header;
  return {
    variant: variantOf(rules),
    origin: originOf(header),
    practice: meta.practice ?? null,
    player: meta.player ?? null,
    pauses: pausesOf(meta),
  };
}
