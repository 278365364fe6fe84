// Where a game that has just ended stands: against its rival, among its tries or in its score table.

import type { ColourName } from "../../engine/pieces/drawings.ts";
import type { Result } from "../../engine/ranking.ts";
import type { Timeline } from "../../replay/verify.ts";
import { capitalised } from "../../replay/words.ts";
import type { SavedGame } from "../play/saved_game.ts";
import {
  decidingFigure,
  isBetterTry,
  isFinished,
  type RaceResult,
  raceResult,
  resultOf,
  tableOf,
} from "../scores/result.ts";
import type { ScoreBook } from "../scores/score_book.ts";
import { describeKind, type Played, playedOf, whyUnranked } from "./kind.ts";
import { playerOf } from "./match.ts";
import { headline } from "./result.ts";

interface Placing {
  readonly text: string;
  readonly colour?: ColourName;
  /** Whether it earns confetti. */
  readonly isTriumph?: boolean;
}

const RACE_PLACINGS: Readonly<Record<RaceResult, Placing>> = {
  unfinished: { text: "You lose.", colour: "red" },
  won: { text: "You win!", colour: "green" },
  lost: { text: "You lose.", colour: "red" },
  tied: { text: "A dead heat.", colour: "yellow" },
};

/** A best must have beaten an earlier one, and have cleared a line to do it. */
export function placingOf({ session, file }: SavedGame, scores: ScoreBook): Placing {
  const path = file!.pathInReplayFolder;
  const own = playedOf(session.recorder.timeline);
  if (session.rival) return placingAgainst(own, session.rival.timeline);
  if (own.kind.try && own.pieces > 0) {
    const { best } = scores.tries(session.game.rules, path, session.header.meta.player);
    return placingAmongTries(own, best);
  }
  const table = scores.ranked(tableOf(session.game.rules));
  const rank = table.findIndex((game) => game.file === path) + 1;
  const astray = file!.warning ? "not saved" : "saved outside the replay folder";
  if (rank === 0) {
    return { text: `Not ranked: ${whyUnranked(own, own.kind.try && own.seed) ?? astray}` };
  }
  const [best, second] = table;
  if (rank === 1 && second && own.lines > 0 && decidingFigure(own, second)) {
    const text = `New personal best! It was ${headline(second, own)}`;
    return { text, colour: "yellow", isTriumph: true };
  }
  const toBeat = rank > 1 ? `. Your best is ${headline(best, own)}` : "";
  return { text: `Rank ${rank} of ${table.length}${toBeat}` };
}

function placingAmongTries(own: Played, best: Result | undefined): Placing {
  const text = capitalised(describeKind({ name: own.kind.name, try: own.kind.try })) +
    (isFinished(own) ? "" : ": not finished");
  if (!best || !isFinished(best)) return { text };
  if (!isBetterTry(own, best)) return { text: `${text}. Your best is ${headline(best, own)}` };
  return {
    text: `${text}: your best! It was ${headline(best, own)}`,
    colour: "yellow",
    isTriumph: own.lines > 0,
  };
}

function placingAgainst(own: Result, rival: Timeline): Placing {
  const theirs = resultOf(rival.game);
  const { text, colour } = RACE_PLACINGS[raceResult(own, theirs)];

  const doubt = rival.verdict.error ? `, ${rival.verdict.status}` : "";
  const name = playerOf(rival.header) || "The rival";
  return { text: `${text} ${name}: ${headline(theirs, own)}${doubt}`, colour };
}
