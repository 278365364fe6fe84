// Chooses where a piece goes, with one piece of lookahead: all that every mode previews.

import type { Game } from "../mod.ts";
import { moveCost, stackCost, type Style } from "./evaluation.ts";
import { findLandings, type Landing } from "./landings.ts";
import { place, readStack } from "./stack.ts";
import { type Input, lock, spawn, type Trial } from "./trial.ts";

interface Choice extends Landing {
  /** The cost of the move alone, which still counts after the next piece. */
  readonly move: number;
  /** The cost of the move and of the stack that it leaves. */
  readonly total: number;
}

/** The most choices that get a look at the next piece. */
const MAX_SHORTLIST = 5;
/** About how many landings those looks may find in all, so that a wide well takes no longer. */
const LOOKAHEAD_LANDINGS = 130;

/** The choices for the piece in play, or the one about to spawn, the cheapest first. */
function rankChoices(game: Game, style: Style): Choice[] {
  const landings = findLandings(game);
  if (landings.length === 0) return [];
  // Between pieces, `game` may still show the rows that it is clearing.
  const stack = readStack(landings[0].trial.game);
  return landings.map(({ trial, cells }): Choice => {
    const { after, cleared } = place(stack, cells), move = moveCost(cells, cleared, style);
    return { trial, cells, move, total: move + stackCost(after, style) };
  }).sort((a, b) => a.total - b.total);
}

/** The cost of the next piece's best move. It is never locked, which would deal an unseen piece. */
function outlook(locked: Trial, style: Style): number {
  const [best] = rankChoices(locked.game, style);
  if (best) return best.total;
  // No piece comes, so the game is won or lost. The arcade rules take a few frames to say which.
  return spawn(locked, null).game.ending === "complete" ? -Infinity : Infinity;
}

/** The input for each frame from now until the piece locks. */
export function plan(game: Game, style: Style): Input[] {
  const choices = rankChoices(game, style);
  const shortlist = Math.min(MAX_SHORTLIST, Math.ceil(LOOKAHEAD_LANDINGS / choices.length));
  let best: readonly Input[] = [], lowest = Infinity;
  for (const choice of choices.slice(0, shortlist)) {
    const locked = lock(choice.trial), cost = choice.move + outlook(locked, style);
    if (cost < lowest || best.length === 0) [best, lowest] = [locked.inputs, cost];
  }
  return [...best];
}
