// How a player has chosen to practise.

import type { Setup } from "../../engine/api.ts";
import type { Rules } from "../../engine/mode.ts";
import { MODES } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { Failure } from "../../replay/failure.ts";
import { setUp } from "../../replay/suggest.ts";
import { judgesFinesse } from "../../replay/tally/finesse.ts";
import { counted, said } from "../../replay/words.ts";
import { readQueue } from "./queue.ts";

/** How a player has chosen to practise. With none of it, a game can rank. */
export interface Practice {
  /** Whether to allow undo and hints in a game that is otherwise the usual one. */
  isOn: boolean;
  /** Whether a finesse fault takes the piece back. */
  trainer: boolean;
  /** Pieces to deal first, in place of a position's own, as `readQueue` takes them. */
  queue: string;
  /** A fumen's pages, and the index of the one to start from. */
  pages: readonly StartingPosition[];
  page: number;
}

export const NO_PRACTICE: Readonly<Practice> = {
  isOn: false,
  trainer: false,
  queue: "",
  pages: [],
  page: 0,
};

/** Throws a `Failure` if the queue is a pattern. */
export function chosenPosition({ pages, page, queue: typed }: Practice): Partial<Setup> {
  const { well, queue, hold } = pages[page] ?? {};
  return { ...page in pages && { well, queue, hold }, ...typed !== "" && readQueue(typed) };
}

/** Empty unless the chosen page had any. */
export function describeFullRows({ pages, page }: Practice): string {
  const count = pages[page]?.fullRows;
  return count ? `${counted(count, "full row")} cleared` : "";
}

/** Empty if there is none. */
export function describePractice(practice: Practice): string {
  const { isOn, trainer, queue, pages, page } = practice;
  const fullRows = describeFullRows(practice);
  const chosen = said([
    pages.length > 0 && `a fumen's page ${page + 1}${fullRows && ` (${fullRows})`}`,
    queue && "a chosen queue",
    trainer && "the finesse trainer",
  ]);
  return chosen.length > 0 || isOn
    ? `Practice, with ${[...chosen, "undo"].join(", ")} and hints`
    : "";
}

/** What a replay says of it. Undefined if there is none. */
export function practiceReason({ isOn, trainer, queue, pages }: Practice): string | undefined {
  if (pages.length > 0 || queue !== "") return "position";
  return trainer ? "finesse trainer" : isOn ? "with undo" : undefined;
}

/** Null if the first piece has no room. Throws a `Failure` if the mode cannot be practised so. */
export function withPractice(usual: Rules, practice: Practice): Rules | null {
  if (!practiceReason(practice)) return usual;
  if (practice.trainer && !judgesFinesse(usual)) {
    throw new Failure("the finesse trainer needs a modern mode, with its usual pieces and well");
  }
  const rules = setUp(() => resolveRules({ ...usual.setup, ...chosenPosition(practice) }));
  const trial = startGame(rules);
  trial.advanceTo(1);
  return trial.ending === null ? rules : null;
}

/** The mode in which a position is played unless another is named. */
export const PRACTICE_MODE: string = MODES.find((mode) => mode.isPractice)!.name;
