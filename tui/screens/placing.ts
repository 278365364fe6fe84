// Where a game that has ended stands: against its rival, or in its score table.

import type { ColourName } from "../../engine/pieces/drawings.ts";
import {
  isFinished,
  type RaceResult,
  raceResult,
  type Score,
  scoreOf,
} from "../../game/scores/ranking.ts";
import { headline } from "../../game/words/result.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Scores } from "../host.ts";
import type { EndedGame } from "./screen.ts";

export interface Placing {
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
export function placingOf({ session, saved }: EndedGame, scores: Scores): Placing {
  const own = scoreOf(session.header, session.game, session.tally);
  if (session.rival) return placingAgainst(own, session.rival.timeline);
  const table = scores.ranked(own);
  const rank = table.findIndex(({ file }) => file === saved.file.pathInReplayFolder) + 1;
  if (rank === 0) return { text: `Not ranked: ${saved.whyUnranked ?? "not saved"}` };
  const [best, second] = table;
  if (rank === 1 && second && own.lines > 0 && headline(own) !== headline(second)) {
    return {
      text: `New personal best! It was ${headline(second)}`,
      colour: "yellow",
      isTriumph: true,
    };
  }
  return {
    text: `Rank ${rank} of ${table.length}${rank > 1 ? `. Your best is ${headline(best)}` : ""}`,
  };
}

function placingAgainst(own: Score, rival: Timeline): Placing {
  const theirs = scoreOf(rival.header, rival.game, EMPTY_TALLY);
  const { text, colour } = RACE_PLACINGS[raceResult(own, theirs)];
  const achieved = isFinished(theirs) ? headline(theirs) : "not finished";
  const doubt = rival.verdict.error ? `, ${rival.verdict.status}` : "";
  return { text: `${text} The rival: ${achieved}${doubt}`, colour };
}
