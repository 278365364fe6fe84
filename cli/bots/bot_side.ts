import type { Entrant, Round, Side } from "../../game/play/round.ts";
import type { Brain } from "./brain.ts";
import { Pilot } from "./pilot.ts";

export function entrantOf({ name }: Brain): Entrant {
  return { options: {}, meta: { bot: name } };
}

/** The side of a round that a bot plays. */
export class BotSide {
  readonly side: Side;
  readonly pilot: Pilot;

  constructor(
    private readonly round: Round,
    seat: 0 | 1,
    private readonly brain: Brain,
    framesPerPiece: number,
  ) {
    this.side = round.sides[seat];
    this.pilot = new Pilot(brain, this.side.game, this.side.recorder, framesPerPiece);
  }

  /** Runs its coming frame, unless it has ended, won or forfeited. */
  runFrame(): void {
    this.closeIfDecided();
    this.round.runFrame(this.side, () => this.pilot.act());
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
