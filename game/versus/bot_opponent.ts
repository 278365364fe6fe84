// A bot as the player's opponent. Its side runs in step with theirs, whether it has answered or not.

import { BotPlayer } from "./bot_player.ts";
import type { Brain } from "./brain.ts";
import { type Entrant, type Opponent, Round, type Side } from "./round.ts";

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

export function entrantOf({ name }: Brain): Entrant {
  return { options: {}, meta: { bot: name } };
}

/** The side of a round that a bot plays. */
export class BotSide {
  readonly side: Side;
  readonly player: BotPlayer;

  constructor(
    private readonly round: Round,
    seat: 0 | 1,
    private readonly brain: Brain,
    framesPerPiece: number,
  ) {
    this.side = round.sides[seat];
    this.player = new BotPlayer(brain, this.side.game, this.side.recorder, framesPerPiece);
  }

  /** Runs its coming frame, unless it has ended, won or forfeited. */
  runFrame(): void {
    this.closeIfDecided();
    this.round.runFrame(this.side, () => this.player.act());
    this.closeIfDecided();
  }

  closeIfDecided(): void {
    const { round, side, brain } = this;
    if (brain.trouble !== null) side.recorder.finish();
    round.closeIfDecided(side);
    round.closeIfDecided(round.otherThan(side));
    if (side.isOver) brain.rest?.();
  }
}
