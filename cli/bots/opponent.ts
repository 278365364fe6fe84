// A bot as the player's opponent. Its side runs in step with theirs, whether it has answered or not.

import type { Opponent } from "../../game/play/opponent.ts";
import { type Entrant, Round } from "../../game/play/round.ts";
import { FRAMES_PER_SECOND } from "../../replay/words/time.ts";
import { BotSide, entrantOf } from "./bot_side.ts";
import type { Brain } from "./brain.ts";
import { type BotChoice, framesPerPieceOf } from "./choice.ts";
import { workerBrain } from "./own_brain.ts";

/** An outside bot thinks for this share of a piece's time. The rest is for the keys. */
const THINKING_SHARE = 0.5;
/** Its memory grows as it thinks, and the piece falls. */
const LONGEST_THINK_MS = 300;

/** Rejects with a `UserError` if an outside bot cannot start, or refuses the rules. */
export async function botOpponent(bot: BotChoice, nextSeed: () => number): Promise<Opponent> {
  return new BotOpponent(await liveBrain(bot), framesPerPieceOf(bot), nextSeed);
}

async function liveBrain(bot: BotChoice): Promise<Brain> {
  if ("strength" in bot) return workerBrain(bot.strength);
  const { OutsideBrain } = await import("./tbp/outside_brain.ts");
  const pieceMs = bot.framesPerPiece / FRAMES_PER_SECOND * 1000;
  const thinkMs = Math.min(pieceMs * THINKING_SHARE, LONGEST_THINK_MS);
  return OutsideBrain.start(bot.command, { thinkMs, randomizer: "seven_bag" });
}

export class BotOpponent implements Opponent {
  readonly seat = 0;
  round: Round | null = null;
  onChange: (() => void) | null = null;
  private bot: BotSide | null = null;

  constructor(
    private readonly brain: Brain,
    private readonly framesPerPiece: number,
    private readonly nextSeed: () => number,
  ) {
    brain.onTrouble = () => {
      this.bot?.closeIfDecided();
      this.onChange?.();
    };
  }

  get name(): string {
    return this.brain.name;
  }

  get trouble(): string | null {
    return this.brain.trouble;
  }

  ready(player: Entrant): void {
    const { brain } = this;
    brain.rest?.();
    this.round = this.bot = null;
    if (brain.trouble !== null) return;
    this.round = new Round(this.nextSeed(), [player, entrantOf(brain)]);
    this.bot = new BotSide(this.round, 1, brain, this.framesPerPiece);
  }

  keepUp(): void {
    const { round, bot } = this;
    if (!round || !bot) return;
    const [player, own] = round.sides;
    while (!own.isOver && (player.isOver || own.game.frame < player.game.frame)) bot.runFrame();
  }

  pause(): void {
    this.brain.rest?.();
  }

  close(): void {
    this.brain.close?.();
  }
}
