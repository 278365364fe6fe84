// Our bot, playing alone. It makes the moves of the mode's judge, and without one is the general bot.

import { Bot, USUAL_FRAMES_PER_PIECE } from "../../engine/bot/bot.ts";
import type { Judge } from "../../engine/bot/judge.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import type { Controls, FullView } from "../../engine/view.ts";
import { BotPlayer } from "../versus/bot_player.ts";
import type { Brain } from "../versus/brain.ts";

/** Gives what to call once before each frame. */
export function soloBot(game: FullView, controls: Controls, judge: Judge | null): () => void {
  if (judge && !judge.player) {
    const player = new BotPlayer(brainOf(judge), game, controls, USUAL_FRAMES_PER_PIECE);
    return () => player.act();
  }
  const player = judge?.player?.() ?? new Bot();
  return () => player.act(game, controls);
}

function brainOf(judge: Judge): Brain {
  return {
    name: "",
    trouble: null,
    suggest(game) {
      const best = allAtOnce(judge.best(game));
      return best ? [best.move] : [];
    },
  };
}
