// The ways in which a game can start: fresh, as practice, as a race, or taken over from a replay.

import type { Setup } from "../../engine/api.ts";
import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { MODES } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { SetupError } from "../../engine/setup_error.ts";
import { startGame } from "../../engine/start.ts";
import type { StartingPosition } from "../../import/fumen.ts";
import { practiceMark, sourceOf } from "../../replay/format/circumstances.ts";
import { orError } from "../../replay/format/fault.ts";
import type { Header } from "../../replay/read/header.ts";
import { describeSetupError } from "../../replay/suggest.ts";
import { judgesFinesse } from "../../replay/tally/finesse.ts";
import type { Timeline } from "../../replay/verify.ts";
import { clipped, counted } from "../../replay/words.ts";
import type { LiveFile } from "../store.ts";

const LONGEST_BOT_NAME = 100;

/** How to start a game, and to start it again. */
export interface GamePlan {
  deal(): Header;
  readonly rival?: Timeline;
  readonly takeOver?: { readonly timeline: Timeline; readonly frame: number };
  /** Whether a finesse fault takes the piece back. */
  readonly trains?: boolean;
  /** What the player should know of its start. */
  readonly note?: string;
  /** Present where only the last attempt is kept. */
  readonly attempts?: { lastFile: LiveFile | null };
  /** Whether it has a mode that the player did not choose, as a drill and the daily game do. */
  readonly isAside?: boolean;
}

/** Returns why not, if the mode cannot be practised so. */
export function freshGame(
  newGame: () => Header,
  practice: Practice,
): GamePlan | string {
  const chosen = { ...practice };
  const first = withPractice(newGame(), chosen);
  if (typeof first === "string") return first;
  return {
    trains: chosen.trainer,
    note: describeFullRows(chosen),
    attempts: chosen.pages.length > 0 ? { lastFile: null } : undefined,
    deal(): Header {
      // On a high stack, another seed's first piece may not fit.
      const header = withPractice(newGame(), chosen);
      return typeof header === "string" ? first : header;
    },
  };
}

/** `handling` is read at each start, since the player may change it between them. */
export function race(rival: Timeline, handling: () => Handling): GamePlan {
  return {
    rival,
    deal: () => ({
      rules: withHandling(rival.header.rules, handling()),
      meta: practiceMark("race"),
    }),
  };
}

export function takeOver(timeline: Timeline, frame: number, handling: () => Handling): GamePlan {
  const { rules, meta } = timeline.header;
  const marks = {
    ...practiceMark(`taken over at frame ${frame}`),
    ...("bot" in meta && { bot: clipped(meta.bot, LONGEST_BOT_NAME) }),
    ...(sourceOf(meta) !== null && { source: meta.source }),
  };
  return {
    takeOver: { timeline, frame },
    attempts: { lastFile: null },
    deal: () => ({ rules: withOwnHandling(rules, handling(), frame), meta: marks }),
  };
}

/** A replay that sets its handling keeps it. In any other, the player's own holds from a frame on. */
function withOwnHandling(rules: Rules, handling: Handling, frame: number): Rules {
  const { setup, options, givenOptions } = rules;
  const isSet = givenOptions.some((name) => name in HANDLING_OPTIONS);
  const differs = Object.entries(handling).some(([name, value]) =>
    name in options && options[name] !== value
  );
  if (isSet || !differs) return rules;
  return resolveRules({ ...setup, options: { ...options, ...handling, handling_from: frame } });
}

/** The same pieces and goal, with the player's own handling. */
export function withHandling(rules: Rules, handling: Handling): Rules {
  const { setup, mode, height } = rules;
  const options = { ...rules.options };
  delete options.handling_from;
  for (const name of HANDLING_NAMES) {
    if (name in options) options[name] = handling[name] ?? mode.options(height)[name].default;
  }
  return resolveRules({ ...setup, options });
}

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
