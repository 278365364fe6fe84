// Checks a setup and looks up what it names.

import { Button, type Setup } from "./api.ts";
import { SRS_FORMS } from "./guideline/srs.ts";
import type { Mode, OptionRange, Options, Rules } from "./mode.ts";
import { findMode, modeId } from "./modes.ts";
import { checkDrawings, cropDrawing } from "./pieces/drawings.ts";
import type { Form } from "./pieces/form.ts";
import { SetupError } from "./setup_error.ts";

export const MAX_SEED = 0xffffffff;
/** More pieces than a day of quick play takes. */
export const MAX_QUEUE = 1_000_000;
export const WIDTHS = { min: 4, max: 30 } as const;
export const HEIGHTS = { min: 4, max: 60 } as const;

type Range = Omit<OptionRange, "default">;

export function isInRange(value: unknown, { min, max, word }: Range): boolean {
  if (typeof value === "string") return value === word;
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

export function describeRange({ min, max, word }: Range): string {
  return `a whole number from ${min} to ${max}${word ? `, or ${word}` : ""}`;
}

/** Throws a `SetupError` unless a game can start from the setup. */
export function resolveRules(setup: Setup): Rules {
  const mode = findMode(setup.mode);
  const { seed = 0, queue = "", well = [], width = mode.width, height = mode.height } = setup;
  checkLimits({ seed, width, height, queue });
  const isResized = width !== mode.width || height !== mode.height;
  if (isResized && !mode.customForm) {
    const size = `${mode.width}x${mode.height}`;
    throw new SetupError(`the well of ${mode.name} is always ${size}`, "width");
  }

  let forms = mode.forms;
  if (setup.pieces) {
    if (!mode.customForm) throw new SetupError(`${mode.name} takes no custom pieces`, "pieces");
    checkDrawings(setup.pieces, width, height);
    forms = setup.pieces.map(mode.customForm);
  }
  const options = resolveOptions(mode, height, setup.options ?? {});
  const letters = forms.map((form) => form.letter).join("");
  checkQueue(queue, letters);
  if (setup.hold !== undefined) checkHold(mode, setup.hold, letters);
  checkWell(well, letters, width, height + mode.hiddenRows(forms));

  const complete: Setup = {
    mode: modeId(mode),
    seed,
    options: withoutUnusedAdditions(options, mode.options(height)),
    ...(queue !== "" && { queue }),
    ...(setup.hold && { hold: setup.hold }),
    ...(well.length > 0 && { well: [...well] }),
    ...(isResized && { width, height }),
    ...(setup.pieces && { pieces: setup.pieces.map(cropDrawing) }),
  };
  const givenOptions = Object.keys(setup.options ?? {});
  return { setup: complete, mode, options, givenOptions, forms, width, height };
}

/** So that an older release still reads every ordinary game. */
function withoutUnusedAdditions(options: Options, ranges: Record<string, OptionRange>): Options {
  const isUsed = ([name, value]: [string, unknown]): boolean =>
    !ranges[name].isAddition || value !== ranges[name].default;
  return Object.fromEntries(Object.entries(options).filter(isUsed));
}

function checkHold(mode: Mode, letter: string, letters: string): void {
  if (!mode.buttons.includes(Button.hold)) throw new SetupError(`${mode.name} has no hold`, "hold");
  if (letter.length === 1 && letters.includes(letter)) return;
  throw new SetupError("unknown piece", "hold", 0, { word: letter, choices: [...letters] });
}

/** The level at which a game's sections begin. */
export function firstLevelOf({ mode, options }: Rules): number {
  return mode.section.measure === "level" ? Number(options.level ?? 0) : 0;
}

/** Whether a game's pieces are the usual seven, under their usual letters. */
export function dealsTetrominoes({ setup, forms }: Rules): boolean {
  return !setup.pieces && forms.map((form) => form.letter).join("") === "IJLOSTZ";
}

/** The limits that are the same in every mode, and so can be judged before the mode is known. */
export function checkLimits(setup: Pick<Setup, "seed" | "width" | "height" | "queue">): void {
  const { seed = 0, queue = "", width = WIDTHS.min, height = HEIGHTS.min } = setup;
  const seeds = { min: 0, max: MAX_SEED };
  if (!isInRange(seed, seeds)) throw new SetupError(`a seed is ${describeRange(seeds)}`, "seed");
  if (!isInRange(width, WIDTHS)) {
    throw new SetupError(`a well's limit is ${WIDTHS.min} to ${WIDTHS.max} columns`, "width");
  }
  if (!isInRange(height, HEIGHTS)) {
    throw new SetupError(`a well's limit is ${HEIGHTS.min} to ${HEIGHTS.max} rows`, "height");
  }
  if (queue.length > MAX_QUEUE) {
    throw new SetupError("a queue's limit is 1,000,000 pieces", "queue", MAX_QUEUE);
  }
}

function resolveOptions(mode: Mode, height: number, given: Options): Options {
  const ranges = mode.options(height);
  const choices = Object.keys(ranges);
  for (const [name, value] of Object.entries(given)) {
    if (!choices.includes(name)) {
      throw new SetupError(`${mode.name} has no option`, "options", name, { word: name, choices });
    }
    if (!isInRange(value, ranges[name])) {
      throw new SetupError(`${name} must be ${describeRange(ranges[name])}`, "options", name);
    }
  }
  return Object.fromEntries(choices.map((name) => [name, given[name] ?? ranges[name].default]));
}

function checkQueue(queue: string, letters: string): void {
  const at = queue.search(new RegExp(`[^${letters}]`));
  if (at < 0) return;
  const unknown = { word: String.fromCodePoint(queue.codePointAt(at)!), choices: [...letters] };
  throw new SetupError("unknown piece", "queue", at, unknown);
}

function checkWell(rows: readonly string[], letters: string, width: number, height: number): void {
  const choices = [".", "#", ...letters];
  rows.forEach((row, index) => {
    const fault = (cause: string): SetupError => new SetupError(cause, "well", index);
    const word = [...row].find((mark) => !choices.includes(mark));
    if (word) throw new SetupError("unknown cell", "well", index, { word, choices });
    if (index === height) throw fault(`the well has only ${height} rows`);
    if (row.length !== width) throw fault(`this row has ${row.length} cells, not ${width}`);
    if (!row.includes(".")) throw fault("a starting row cannot be full");
  });
}

/** Whether a game has the guideline's own pieces, with their spawns and kicks. */
export function turnsAsGuideline({ forms }: Rules): boolean {
  return forms === SRS_FORMS;
}

/** The letter must be that of one of the forms. */
export function formOf({ forms }: Pick<Rules, "forms">, letter: string): Form {
  return forms.find((form) => form.letter === letter)!;
}
