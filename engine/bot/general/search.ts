// Chooses where a piece goes, with one piece of lookahead, since some modes preview only one.

import type { GameView } from "../../mod.ts";
import { moveCost, stackCost } from "./evaluation.ts";
import { type Destination, findDestinations } from "./destinations.ts";
import { place, readStack } from "./stack.ts";
import { begin, type Holding, lock, NOTHING, spawn, type Trial } from "./trial.ts";
import type { Weights } from "./weights.ts";

interface Choice extends Destination {
  /** The cost of the move alone, which still counts after the next piece. */
  readonly move: number;
  /** The cost of the move and of the stack that it leaves. */
  readonly total: number;
}

/** The most choices that get a look at the next piece. */
const MAX_SHORTLIST = 3;
/** About how many destinations those looks may find in all, so that a wide well takes no longer. */
const LOOKAHEAD_DESTINATIONS = 150;

/** The choices for the piece in play, or the one about to spawn, the cheapest first. */
function rankChoices(game: GameView, weights: Weights): Choice[] {
  const destinations = findDestinations(game);
  if (destinations.length === 0) return [];
  // Between pieces, `game` may still show the rows that it is clearing.
  const stack = readStack(destinations[0].trial.game);
  return destinations.map(({ trial, cells }): Choice => {
    const { after, cleared } = place(stack, cells);
    const move = moveCost(cells, cleared, weights);
    return { trial, cells, move, total: move + stackCost(after, weights) };
  }).sort((a, b) => a.total - b.total);
}

/** The cost of the next piece's best move. It is never locked, which would deal an unseen piece. */
function outlook(locked: Trial, weights: Weights): number {
  const [best] = rankChoices(locked.game, weights);
  if (best) return best.total;
  // No piece comes, so the game is won or lost. The arcade rules take a few frames to say which.
  return spawn(locked, NOTHING).game.ending === "complete" ? -Infinity : Infinity;
}

/**
 * The inputs until the next piece is in play. The preview shows that piece and not yet the one
 * after it, so its initial turn is chosen without lookahead.
 */
export function planSpawn(game: GameView, weights: Weights): readonly Holding[] {
  const [best] = rankChoices(game, weights);
  return spawn(begin(game), best?.trial.inputs[0] ?? NOTHING).inputs;
}

/** The inputs until the piece in play locks, which it is not hurried to do before a frame. */
export function planPlacement(
  game: GameView,
  weights: Weights,
  notBefore: number,
): readonly Holding[] {
  const choices = rankChoices(game, weights);
  const shortlist = choices
    // Two orientations can cover the same cells. The first has the fewer taps.
    .filter((choice, index) => choice.total !== choices[index - 1]?.total)
    .slice(0, Math.min(MAX_SHORTLIST, Math.floor(LOOKAHEAD_DESTINATIONS / choices.length)));
  if (shortlist.length < 2) return lock(choices[0].trial, notBefore).inputs;
  const plans = shortlist.map((choice) => {
    const locked = lock(choice.trial, notBefore);
    return { inputs: locked.inputs, cost: choice.move + outlook(locked, weights) };
  });
  return plans.reduce((best, plan) => plan.cost < best.cost ? plan : best).inputs;
}
