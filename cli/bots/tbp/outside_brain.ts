// Another program as a brain: the front end's half of the Tetris Bot Protocol.

import type { Move } from "../../../engine/bot/judge.ts";
import type { FullView } from "../../../engine/view.ts";
import { LONGEST_NAME } from "../../../game/settings.ts";
import type { Answer, Brain } from "../../../game/versus/brain.ts";
import { Failure } from "../../../replay/failure.ts";
import { plainName } from "../../../replay/format/name.ts";
import { clipped, printable, quote } from "../../../replay/words.ts";
import { failingAs } from "../../output.ts";
import { sleep } from "../../system_clock.ts";
import { Channel, deadline } from "./channel.ts";
import {
  describeMove,
  moveOf,
  newPiecesAfter,
  type RandomizerName,
  type TbpMove,
  type TbpPosition,
  tbpPositionOf,
} from "./messages.ts";

const START_SECONDS = 10, ANSWER_SECONDS = 5;
/** A bot that has not thought yet offers no move. It is asked again, for a while. */
const RETRY_MS = 20, RETRY_SECONDS = 2;
/** Each that is tried costs a search, on the thread that answers the player's keys. */
const MOST_MOVES = 200;

export class OutsideBrain implements Brain {
  onTrouble?: () => void;
  /** What the bot is thinking about. Null before `start` and after `stop`. */
  private position: TbpPosition | null = null;
  /** Its last moves, each with its own words for it. */
  private offered = new Map<Move, TbpMove>();
  private lastQuestion: Promise<Answer> = Promise.resolve(null);
  private isAnswerDue = false;
  private isResting = false;

  private constructor(
    readonly name: string,
    private readonly channel: Channel,
    /** The time from telling it of a position to asking for its move. */
    private readonly thinkMs: number,
  ) {
    channel.onFault = () => this.onTrouble?.();
  }

  /** Rejects with a `Failure` if the bot cannot start, or refuses the rules. */
  static async start(
    command: string,
    thinkMs: number,
    randomizer: RandomizerName = "seven_bag",
  ): Promise<OutsideBrain> {
    const unstarted = (cause: string): Failure =>
      new Failure(`the bot ${quote(command)} did not start: ${cause}`);
    const noShell = (cause: string): Failure => unstarted(`the shell could not be run: ${cause}`);
    const channel = failingAs(noShell, () => new Channel(command));
    const info = await channel.receive("info", START_SECONDS);
    channel.send({ type: "rules", randomizer });
    if (!await channel.receive("ready", START_SECONDS) || !info) {
      await channel.close();
      throw unstarted(`it ${channel.fault}`);
    }
    const name = clipped(plainName(info.name), LONGEST_NAME) || "outside bot";
    return new OutsideBrain(name, channel, thinkMs);
  }

  get trouble(): string | null {
    const { fault } = this.channel;
    return fault && `${printable(this.name)} forfeits: it ${fault}`;
  }

  suggest(game: FullView, lastMove: Move | null): Promise<Answer> {
    this.isResting = false;
    // The last round may have left a question open, and answers are told apart only by their order.
    return this.lastQuestion = this.lastQuestion.then(() => {
      if (this.isResting) return null;
      this.bringUpTo(tbpPositionOf(game), lastMove);
      return this.ask();
    });
  }

  blame([first, ...others]: readonly Move[]): void {
    const move = describeMove(this.offered.get(first)!);
    const what = others.length > 0
      ? "only impossible moves, the first being"
      : "an impossible move,";
    this.forfeit(`offered ${what} ${move}`);
  }

  rest(): void {
    this.isResting = true;
    // Whether a bot that is stopped still answers is its own choice, so the answer is awaited.
    if (!this.isAnswerDue) this.stop();
  }

  close(): Promise<void> {
    this.stop();
    return this.channel.close();
  }

  private bringUpTo(position: TbpPosition, lastMove: Move | null): void {
    const { channel, position: before } = this;
    const move = lastMove && this.offered.get(lastMove);
    const pieces = move && before && newPiecesAfter(lastMove, before, position);
    if (pieces) {
      channel.send({ type: "play", move });
      for (const piece of pieces) channel.send({ type: "new_piece", piece });
    } else {
      this.stop();
      channel.send({ type: "start", ...position });
    }
    this.position = position;
  }

  private async ask(): Promise<Answer> {
    if (this.thinkMs > 0) await sleep(this.thinkMs);
    let isLate = false;
    using _ = deadline(RETRY_SECONDS, () => isLate = true);
    while (true) {
      const moves = await this.askOnce();
      if (!moves) return null;
      this.offered = new Map(moves.slice(0, MOST_MOVES).map((move) => [moveOf(move), move]));
      if (moves.length > 0) return [...this.offered.keys()];
      if (isLate) break;
      await sleep(RETRY_MS);
    }
    this.forfeit(`offered no move for ${RETRY_SECONDS} seconds`);
    return null;
  }

  private async askOnce(): Promise<TbpMove[] | undefined> {
    if (!this.position) return undefined;
    this.isAnswerDue = true;
    this.channel.send({ type: "suggest" });
    const suggestion = await this.channel.receive("suggestion", ANSWER_SECONDS);
    this.isAnswerDue = false;
    if (this.isResting) this.stop();
    return suggestion?.moves;
  }

  private stop(): void {
    if (this.position) this.channel.send({ type: "stop" });
    this.position = null;
  }

  private forfeit(cause: string): void {
    this.stop();
    this.channel.fail(cause);
  }
}
