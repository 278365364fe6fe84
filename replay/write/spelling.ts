// The lines of a replay as a recorder spells them.

import type { Setup } from "../../engine/api.ts";
import type { FullView } from "../../engine/view.ts";
import { bytesOf } from "../encoding.ts";
import { CHECK_KEYS, CLAIM_KEYS, type ClaimKey, trueClaims } from "../format/claims.ts";
import {
  LINE_TOO_LONG,
  MAX_LINE_BYTES,
  MAX_META_LINES,
  ReplayFault,
  TOO_MANY_META_LINES,
} from "../format/fault.ts";
import { garbageRowsOf, type Input, inputWord } from "../format/input.ts";
import { NAME_KEYS, plainName } from "../format/name.ts";
import { FORMAT_VERSION, type Meta } from "../read/header.ts";
import { printable } from "../words.ts";

const LETTERS_PER_QUEUE_LINE = /.{1,80}/g;

/** The whole header, with its newlines. */
export function headerText(setup: Setup, meta: Meta): string {
  const { mode, seed = 0, options = {}, width, height, pieces = [], queue = "", well = [] } = setup;
  if (Object.keys(meta).length > MAX_META_LINES) throw new ReplayFault(TOO_MANY_META_LINES);
  return [
    `blocky ${FORMAT_VERSION}`,
    `mode ${mode}`,
    `seed ${seed}`,
    ...Object.entries(options).map(([name, value]) => `set ${name} ${value}`),
    ...(width === undefined ? [] : [`size ${width} ${height}`]),
    ...pieces.map(({ letter, colour, rows }) => `piece ${letter} ${colour} ${rows.join("/")}`),
    ...(queue.match(LETTERS_PER_QUEUE_LINE) ?? []).map((letters) => `queue ${letters}`),
    ...(setup.hold ? [`hold ${setup.hold}`] : []),
    ...well.map((row) => `well ${row}`),
    ...Object.entries(meta).map(([key, text]) => metaLine(key, text)),
    "",
  ].join("\n");
}

/** Throws a `ReplayFault` for a line that no reader would take. */
export function metaLine(key: string, text: string): string {
  const written = NAME_KEYS.includes(key) ? plainName(`${text}`) : text;
  const line = printable(`meta ${key} ${written}`).trimEnd();
  if (bytesOf(line).length > MAX_LINE_BYTES) throw new ReplayFault(LINE_TOO_LONG);
  return line;
}

/** A frame's inputs. Each batch of garbage, which comes first, has a line of its own. */
export function inputsLine(frame: number, inputs: readonly Input[]): string {
  const lead = (index: number): string =>
    index === 0 ? `${frame} ` : garbageRowsOf(inputs[index - 1]) > 0 ? `\n${frame} ` : " ";
  return inputs.map((input, index) => lead(index) + inputWord(input)).join("");
}

/** A check of the frame that has just run. */
export function checkLine(game: FullView): string {
  const truth = trueClaims(game);
  return `${game.frame - 1} check ${CHECK_KEYS.map((key) => truth[key]).join(" ")}`;
}

/** An end on the frame that has just run. */
export function endLine(game: FullView): string {
  return `${game.frame - 1} end ${endClaims(game)}`;
}

/** The keys of every value that a game has. */
export function claimKeysOf({ grade }: FullView): ClaimKey[] {
  return CLAIM_KEYS.filter((key) => key !== "grade" || grade !== null);
}

/** What follows the word `end`: the reason, and every value that the game has. */
export function endClaims(game: FullView): string {
  const truth = trueClaims(game);
  return [truth.end, ...claimKeysOf(game).map((key) => `${key}=${truth[key]}`)].join(" ");
}
