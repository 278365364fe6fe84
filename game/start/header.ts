// The one place where a request becomes a header, with the player's handling, name and try.

import { type Handling, HANDLING_NAMES, HANDLING_OPTIONS } from "../../engine/handling_options.ts";
import type { Rules } from "../../engine/mode.ts";
import { resolveRules } from "../../engine/rules.ts";
import { Failure } from "../../replay/failure.ts";
import {
  CHOSEN_SEED,
  dailyMark,
  dateMark,
  drillMark,
  entryMark,
  FRESH_SEED,
  playerMark,
  practiceMark,
  RACE,
  sourceOf,
} from "../../replay/format/marks.ts";
import type { Header, Meta } from "../../replay/read/header.ts";
import { clipped } from "../../replay/words.ts";
import type { ScoreBook } from "../scores/score_book.ts";
import type { Settings } from "../settings.ts";
import { localDay } from "../words/result.ts";
import { NO_PRACTICE, practiceReason, withPractice } from "./practice.ts";
import { type GameRequest, withoutOwnSet } from "./request.ts";

export interface Player {
  readonly settings:
    & Pick<Settings, "name" | "handling">
    & Partial<Pick<Settings, "taps" | "previews">>;
  /** The games among which an entry's tries are counted. */
  readonly scores?: ScoreBook;
  /** Only a request without a seed needs this. */
  nextSeed?(): number;
}

const LONGEST_BOT_NAME = 100;
/** On a high stack only some first pieces fit, so a fresh game is dealt again up to this often. */
const MOST_DEALS = 100;

/** Throws a `Failure` if the mode cannot be practised as it asks. */
export function headerFor(request: GameRequest, player: Player, start: Date): Header {
  const rules = rulesFor(request, player);
  const meta = { ...kindMarks(request, rules), ...startMarks(request, rules, player, start) };
  return { rules, meta };
}

export function rulesFor(request: GameRequest, player: Player): Rules {
  const { setup, practice = NO_PRACTICE, takeOver } = request;
  const { handling } = player.settings;
  if (takeOver) return withOwnHandling(takeOver.timeline.header.rules, handling, takeOver.frame);
  for (let deals = 1;; deals++) {
    const seed = setup.seed ?? player.nextSeed!();
    const usual = withHandling(resolveRules({ ...withoutOwnSet(setup), seed }), handling);
    const rules = withPractice(usual, practice);
    if (rules) return rules;
    if (setup.seed !== undefined || deals === MOST_DEALS) {
      throw new Failure("the stack leaves no room for the first piece");
    }
  }
}

function kindMarks(request: GameRequest, rules: Rules): Meta {
  const { setup, practice = NO_PRACTICE, drill, rival, takeOver } = request;
  const reason = practiceReason(practice);
  if (drill !== undefined) return drillMark(drill);
  if (rival) return practiceMark(RACE);
  if (reason) return practiceMark(reason);
  if (takeOver) {
    const { meta } = takeOver.timeline.header;
    return {
      ...practiceMark(`taken over at frame ${takeOver.frame}`),
      ...("bot" in meta && { bot: clipped(meta.bot, LONGEST_BOT_NAME) }),
      ...(sourceOf(meta) && { source: meta.source }),
    };
  }
  if (countsAsEntry(request, rules)) return {};
  return setup.seed === undefined ? FRESH_SEED : practiceMark(CHOSEN_SEED);
}

function countsAsEntry(request: GameRequest, { mode }: Rules): boolean {
  const { isEntry = false, practice = NO_PRACTICE } = request;
  return isEntry && !mode.isPractice && !practiceReason(practice);
}

/** The marks that are settled only at the first frame, since the saved games may still be being read. */
export function startMarks(
  request: GameRequest,
  rules: Rules,
  { settings, scores }: Player,
  start: Date,
): Meta {
  const { day } = request;
  return {
    ...countsAsEntry(request, rules) && entryMark((scores?.tries(rules).count ?? 0) + 1),
    ...day && dailyMark(day, day !== localDay(start.toISOString())),
    ...playerMark(settings.name),
    ...dateMark(start),
    pauses: "0",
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
function withHandling(rules: Rules, handling: Handling): Rules {
  const { setup, mode, height } = rules;
  const options = { ...rules.options };
  delete options.handling_from;
  for (const name of HANDLING_NAMES) {
    if (name in options) options[name] = handling[name] ?? mode.options(height)[name].default;
  }
  return resolveRules({ ...setup, options });
}
