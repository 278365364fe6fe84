// The lines of a replay as a recorder spells them.

import type { Setup } from "../engine/api.ts";
import type { Controller } from "../engine/controller.ts";
import { CHECK_KEYS, CLAIM_KEYS, type Claims, trueClaims } from "./claims.ts";
import { type Input, inputWord } from "./input.ts";
import { FORMAT_VERSION, type Meta } from "./read/header.ts";
import { printable } from "./text.ts";

const LETTERS_PER_QUEUE_LINE = /.{1,80}/g;

/** The whole header, with its newlines. */
export function headerText(setup: Setup, meta: Meta): string {
  const { mode, seed = 0, options = {}, width, height, pieces = [], queue = "", well = [] } = setup;
  return [
    `blocky ${FORMAT_VERSION}`,
    `mode ${mode}`,
    `seed ${seed}`,
    ...Object.entries(options).map(([name, value]) => `set ${name} ${value}`),
    ...(width === undefined ? [] : [`size ${width} ${height}`]),
    ...pieces.map(({ letter, colour, rows }) => `piece ${letter} ${colour} ${rows.join("/")}`),
    ...(queue.match(LETTERS_PER_QUEUE_LINE) ?? []).map((letters) => `queue ${letters}`),
    ...well.map((row) => `well ${row}`),
    ...Object.entries(meta).map(([key, text]) => printable(`meta ${key} ${text}`).trimEnd()),
    "",
  ].join("\n");
}

export function inputsLine(frame: number, inputs: readonly Input[]): string {
  return `${frame} ${inputs.map(inputWord).join(" ")}`;
}

/** A check of the frame that has just run. */
export function checkLine(game: Controller): string {
  const truth = trueClaims(game);
  return `${game.frame - 1} check ${CHECK_KEYS.map((key) => truth[key]).join(" ")}`;
}

/** An end on the frame that has just run. */
export function endLine(game: Controller): string {
  return `${game.frame - 1} end ${endClaims(game)}`;
}

/** What follows the word `end`: the reason, and every value that the game has. */
export function endClaims(game: Controller): string {
  const claims: Claims = { ...trueClaims(game), grade: game.grade ?? undefined };
  const pairs = CLAIM_KEYS.flatMap((key) => claims[key] ? [`${key}=${claims[key]}`] : []);
  return [claims.end, ...pairs].join(" ");
}
