// How a player has chosen to practise.

import type { Setup } from "../../engine/api.ts";
import { MODES } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { SetupError } from "../../engine/setup_error.ts";
import { startGame } from "../../engine/start.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { orError } from "../../replay/failure.ts";
import { practiceMark } from "../../replay/format/marks.ts";
import type { Header } from "../../replay/read/header.ts";
import { describeSetupError } from "../../replay/suggest.ts";
import { judgesFinesse } from "../../replay/tally/finesse.ts";
import { counted } from "../../replay/words.ts";

/** How a player has chosen to practise. With none of it, a game can rank. */
export interface Practice {
  /** Whether to allow undo and hints in a game that is otherwise the usual one. */
  isOn: boolean;
  /** Whether a finesse fault takes the piece back. */
  trainer: boolean;
  /** Pieces to deal first, in place of a position's own. */
  queue: string;
  /** A fumen's pages, and the index of the one to start from. */
  pages: readonly StartingPosition[];
  page: number;
}

export function chosenPosition({ pages, page, queue }: Practice): Partial<Setup> {
  const { rows: _, ...position } = pages[page] ?? {};
  return { ...position, ...(queue !== "" && { queue }) };
}

/** Empty unless the chosen page had any. */
export function describeFullRows({ pages, page }: Practice): string {
  const count = pages[page]?.rows.filter((row) => !row.includes(".")).length;
  return count ? `${counted(count, "full row")} cleared` : "";
}

/** Empty if there is none. */
export function describePractice(practice: Practice): string {
  const { isOn, trainer, queue, pages, page } = practice;
  const fullRows = describeFullRows(practice);
  const parts = [
    pages.length > 0 && `a fumen's page ${page + 1}${fullRows && ` (${fullRows})`}`,
    queue && "a chosen queue",
    trainer && "the finesse trainer",
  ];
  const chosen = parts.filter(Boolean);
  return chosen.length > 0 || isOn
    ? `Practice, with ${[...chosen, "undo"].join(", ")} and hints`
    : "";
}

/** A game with a practice's start and marks, or why the mode cannot be played so. */
export function withPractice(header: Header, practice: Practice): Header | string {
  const position = chosenPosition(practice);
  const hasPosition = practice.pages.length > 0 || practice.queue !== "";
  if (practice.trainer && !judgesFinesse(header.rules)) {
    return "the finesse trainer needs a modern mode, with its usual pieces and well";
  }
  if (!hasPosition && !practice.isOn && !practice.trainer) return header;
  const rules = orError(SetupError, () => resolveRules({ ...header.rules.setup, ...position }));
  if (rules instanceof SetupError) return describeSetupError(rules);
  const trial = startGame(rules);
  trial.advanceTo(1);
  if (trial.ending !== null) return "the stack leaves no room for the first piece";
  return {
    rules,
    meta: practiceMark(
      hasPosition ? "position" : practice.trainer ? "finesse trainer" : "with undo",
    ),
  };
}

/** The mode in which a position is played unless another is named. */
export const PRACTICE_MODE: string = MODES.find((mode) => mode.isPractice)!.name;
