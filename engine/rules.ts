// Checks a setup and looks up what it names.

import type { Setup } from "./api.ts";
import type { Mode, OptionRange, Options, Rules } from "./mode.ts";
import { findMode, modeId } from "./modes.ts";
import { checkDrawings, cropDrawing } from "./pieces/drawings.ts";
import { SetupError } from "./setup_error.ts";

export const MAX_SEED = 0xffffffff;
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
  checkLimits({ seed, width, height });
  checkSize(mode, width, height);

  let forms = mode.forms;
  if (setup.pieces) {
    if (!mode.customForm) throw new SetupError(`${mode.name} takes no custom pieces`, "pieces");
    checkDrawings(setup.pieces, width, height);
    forms = setup.pieces.map(mode.customForm);
  }
  const options = resolveOptions(mode, height, setup.options ?? {});
  const letters = forms.map((form) => form.letter).join("");
  checkQueue(queue, letters);
  checkWell(well, letters, width, height + mode.hiddenRows(forms));

  const complete: Setup = {
    mode: modeId(mode),
    seed,
    options,
    ...(queue !== "" && { queue }),
    ...(well.length > 0 && { well: [...well] }),
    ...((width !== mode.width || height !== mode.height) && { width, height }),
    ...(setup.pieces && { pieces: setup.pieces.map(cropDrawing) }),
  };
  return { setup: complete, mode, options, forms, width, height };
}

/** The limits that are the same in every mode, and so can be judged before the mode is known. */
export function checkLimits(setup: Pick<Setup, "seed" | "width" | "height">): void {
  const { seed = 0, width = WIDTHS.min, height = HEIGHTS.min } = setup;
  const seeds = { min: 0, max: MAX_SEED };
  if (!isInRange(seed, seeds)) throw new SetupError(`a seed is ${describeRange(seeds)}`, "seed");
  if (!isInRange(width, WIDTHS)) {
    throw new SetupError(`a well's limit is ${WIDTHS.min} to ${WIDTHS.max} columns`, "width");
  }
  if (!isInRange(height, HEIGHTS)) {
    throw new SetupError(`a well's limit is ${HEIGHTS.min} to ${HEIGHTS.max} rows`, "height");
  }
}

function checkSize(mode: Mode, width: number, height: number): void {
  if (!mode.customForm && (width !== mode.width || height !== mode.height)) {
    throw new SetupError(
      `the well of ${mode.name} is always ${mode.width}x${mode.height}`,
      "width",
    );
  }
}

function resolveOptions(mode: Mode, height: number, given: Options): Options {
  const ranges = mode.options(height), choices = Object.keys(ranges);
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
