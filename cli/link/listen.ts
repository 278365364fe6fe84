// The host's end: waits for whoever knows the secret, and says nothing to anyone else.

import type { Clock } from "../../game/clock.ts";
import { Friend } from "../../game/versus/friend.ts";
import { PATIENCE_MS } from "../../game/versus/heartbeat.ts";
import { LinkFault, readAs } from "../../game/versus/messages.ts";
import type { Opponent } from "../../game/versus/round.ts";
import { Failure } from "../../replay/failure.ts";
import { causeOf, warn } from "../output.ts";
import { SYSTEM_CLOCK } from "../system_clock.ts";
import { ANY_GREETING, HELLO, LINK_VERSION, sendableName, versionClash } from "./greetings.ts";
import {
  type Address,
  addressText,
  adviceOn,
  invitationLine,
  newSecret,
  parseListenAddress,
} from "./invitation.ts";
import { Wire } from "./wire.ts";

interface Inviter {
  readonly name: string;
  readonly firstTo: number;
  nextSeed(): number;
  /** Told why a friend who had the secret was turned away. By default, standard error is. */
  onRefusal?(reason: string): void;
}

/** `address` is `[ADDRESS:]PORT`. Rejects with a `Failure` if it cannot be listened on. */
export async function listenForFriend(
  address: string,
  inviter: Inviter,
  onInvitation: (line: string, advice: readonly string[]) => void,
  clock: Clock = SYSTEM_CLOCK,
): Promise<Opponent> {
  const listener = listenOn(parseListenAddress(address));
  const secret = newSecret();
  using pending = new PendingConnections(listener, clock);
  onInvitation(invitationLine({ ...listener.addr, secret }), adviceOn(listener.addr));
  const { wire, name } = await pending.admitFirst((wire) => greet(wire, secret, inviter));

  const { firstTo } = inviter;
  wire.send({ type: "welcome", version: LINK_VERSION, name: sendableName(inviter.name), firstTo });
  return new Friend(wire, { name, firstTo, nextSeed: () => inviter.nextSeed() }, clock);
}

function listenOn(address: Address): Deno.TcpListener {
  try {
    return Deno.listen(address);
  } catch (error) {
    const cause = error instanceof Deno.errors.AddrInUse
      ? "the port is in use; choose another, or 0 for any free one"
      : error instanceof Deno.errors.AddrNotAvailable
      ? "that is not an address of this machine"
      : causeOf(error);
    throw new Failure(`cannot listen on ${addressText(address)}: ${cause}`);
  }
}

/** The caller's name, or null for one who may not come in. */
async function greet(wire: Wire, secret: string, inviter: Inviter): Promise<string | null> {
  try {
    await wire.secure(secret, "host");
    const message = await wire.receive();
    const hello = readAs(ANY_GREETING, message);
    if (hello.version === LINK_VERSION) return readAs(HELLO, message).name;
    wire.send({ type: "refusal", version: LINK_VERSION });
    (inviter.onRefusal ?? warn)(`${versionClash(hello.version)}. Still waiting`);
    return null;
  } catch (fault) {
    if (fault instanceof LinkFault) return null;
    throw fault;
  }
}

/** One more pushes out the oldest: a friend speaks at once, so a crowd cannot keep them out. */
export const MAX_CALLERS = 512;
/** The pause after a failed accept, which would otherwise spin while no descriptor is free. */
const RETRY_MS = 20;

/** Resolves to the caller's name if they may come in. */
type Greet = (wire: Wire) => Promise<string | null>;

interface Guest {
  readonly wire: Wire;
  readonly name: string;
}

/** Holds callers until one is let in. Each is heard on its own, so none can hold up another. */
class PendingConnections implements Disposable {
  /** The oldest first. */
  private readonly callers = new Set<Wire>();
  private readonly guest = Promise.withResolvers<Guest>();
  private isOpen = true;

  constructor(private readonly listener: Deno.TcpListener, private readonly clock: Clock) {}

  admitFirst(greet: Greet): Promise<Guest> {
    this.acceptAll(greet);
    return this.guest.promise;
  }

  /** Stops listening, and hangs up on everyone who was not let in. */
  [Symbol.dispose](): void {
    if (this.isOpen) this.listener.close();
    this.isOpen = false;
    for (const wire of this.callers) this.turnAway(wire);
  }

  private async acceptAll(greet: Greet): Promise<void> {
    while (this.isOpen) {
      try {
        const wire = new Wire(await this.listener.accept(), this.clock);
        if (this.isOpen) this.hear(wire, greet).catch(this.guest.reject);
        else wire.cut();
        if (this.callers.size > MAX_CALLERS) this.turnAwayOldest();
      } catch {
        if (!this.isOpen) return;
        this.turnAwayOldest();
        await new Promise<void>((wake) => this.clock.at(this.clock.now() + RETRY_MS, wake));
      }
    }
  }

  private async hear(wire: Wire, greet: Greet): Promise<void> {
    this.callers.add(wire);
    const cancel = this.clock.at(this.clock.now() + PATIENCE_MS, () => this.turnAway(wire));
    const name = await greet(wire).finally(cancel);
    const isStillHere = this.callers.delete(wire);
    if (name === null || !isStillHere) return await wire.close();
    this[Symbol.dispose]();
    this.guest.resolve({ wire, name });
  }

  private turnAwayOldest(): void {
    const [oldest] = this.callers;
    if (oldest) this.turnAway(oldest);
  }

  private turnAway(wire: Wire): void {
    this.callers.delete(wire);
    wire.cut();
  }
}
