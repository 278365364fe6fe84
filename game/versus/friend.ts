// A friend at the other end of a link, once the greetings are over: a series of rounds.

import { setUp } from "../../replay/suggest.ts";
import { printable } from "../../replay/words.ts";
import type { Clock } from "../clock.ts";
import { Heartbeat } from "./heartbeat.ts";
import { LinkedRound } from "./linked_round.ts";
import {
  type Link,
  LinkFault,
  PLAY,
  type PlayMessage,
  readAs,
  sendableEntrant,
} from "./messages.ts";
import { type Entrant, type Opponent, Round, Side } from "./round.ts";

interface Terms {
  /** The friend's. */
  readonly name: string;
  readonly firstTo: number;
  /** Null at the guest's end, which is told each seed. */
  readonly nextSeed: (() => number) | null;
}

export class Friend implements Opponent {
  readonly name: string;
  readonly seat: 0 | 1;
  readonly firstTo: number;
  trouble: string | null = null;
  onChange: (() => void) | null = null;
  private readonly nextSeed: Terms["nextSeed"];
  private readonly heartbeat: Heartbeat;
  /** The latest round. It outlives `ready`, since their last frames may still be on the way. */
  private linked: LinkedRound | null = null;
  /** Who has asked for the next round. */
  private ownEntrant: Entrant | null = null;
  private farEntrant: Entrant | null = null;
  private isLinked = true;

  constructor(private readonly link: Link, { name, firstTo, nextSeed }: Terms, clock: Clock) {
    this.name = name;
    this.seat = nextSeed ? 0 : 1;
    this.firstTo = firstTo;
    this.nextSeed = nextSeed;
    this.heartbeat = new Heartbeat(clock, {
      owesFrame: () => this.linked?.isFarBehind ?? false,
      beat: () => link.send({ type: "beat" }),
      fail: (fault) => this.fail(fault),
    });
    this.follow();
  }

  get round(): Round | null {
    return this.ownEntrant ? null : this.linked?.round ?? null;
  }

  get isWaiting(): boolean {
    return this.isLinked && this.farEntrant !== null;
  }

  ready(player: Entrant): void {
    if (this.ownEntrant) return;
    this.ownEntrant = sendableEntrant(player);
    if (!this.isLinked) return;
    // To ask for another round is to resign this one.
    this.linked?.own.recorder.finish();
    this.keepUp();
    this.link.send({ type: "ready", ...this.ownEntrant });
    this.startIfHost();
    // Not from within this call, which the screen may be halfway through.
    if (this.round) Promise.resolve().then(() => this.onChange?.());
  }

  keepUp(): void {
    if (!this.isLinked) return;
    for (const message of this.linked?.news() ?? []) this.link.send(message);
  }

  close(): void {
    if (!this.isLinked) return;
    this.keepUp();
    this.link.send({ type: "bye" });
    this.link.close();
    this.unlink();
  }

  private async follow(): Promise<void> {
    let hasNews = false;
    try {
      while (this.isLinked) {
        const message = readAs(PLAY, await this.link.receive());
        if (!this.isLinked) return;
        this.heartbeat.heard(message.type === "frame");
        this.take(message);
        hasNews ||= message.type !== "beat";
        // A burst of frames is drawn once.
        if (!hasNews || this.link.hasMessage || !this.isLinked) continue;
        hasNews = false;
        this.onChange?.();
      }
    } catch (fault) {
      if (!(fault instanceof LinkFault)) throw fault;
      this.fail(fault);
    }
  }

  private take(message: PlayMessage): void {
    switch (message.type) {
      case "ready":
        return this.takeEntrant({ options: message.options, meta: message.meta });
      case "start":
        if (this.nextSeed) throw outOfTurn();
        return this.start(message.seed);
      case "frame":
        if (!this.linked) throw outOfTurn();
        return this.linked.runFarFrame(message);
      case "end":
        if (!this.linked) throw outOfTurn();
        return this.linked.endFar(message.line);
      case "bye":
        return this.endWith(`${printable(this.name)} has left.`);
    }
  }

  private takeEntrant(entrant: Entrant): void {
    if (this.farEntrant || this.linked?.far.isOver === false) throw outOfTurn();
    const refusal = (cause: string): Error =>
      new LinkFault(`their handling is not allowed (${cause})`);
    setUp(() => new Side(0, entrant), refusal);
    this.farEntrant = entrant;
    this.startIfHost();
  }

  /** The seed is drawn last, so that nobody can study the pieces while the other waits. */
  private startIfHost(): void {
    if (!this.nextSeed || !this.ownEntrant || !this.farEntrant) return;
    const seed = this.nextSeed();
    this.link.send({ type: "start", seed });
    this.start(seed);
  }

  private start(seed: number): void {
    const { ownEntrant: own, farEntrant: far, seat } = this;
    if (!own || !far) throw outOfTurn();
    this.linked = new LinkedRound(new Round(seed, seat === 0 ? [own, far] : [far, own]), seat);
    this.ownEntrant = this.farEntrant = null;
  }

  private fail({ message }: LinkFault): void {
    if (this.isLinked) this.endWith(`The link to ${printable(this.name)} has ended: ${message}.`);
  }

  private endWith(trouble: string): void {
    this.trouble = trouble;
    this.link.cut();
    this.unlink();
    this.onChange?.();
  }

  private unlink(): void {
    this.isLinked = false;
    this.heartbeat.stop();
    // If our copy has seen them win, that stands without their word.
    this.linked?.round.closeIfDecided(this.linked.far);
  }
}

function outOfTurn(): LinkFault {
  return new LinkFault("a message came out of turn");
}
