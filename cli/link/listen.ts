// The host's end: waits for whoever knows the secret, and says nothing to anyone else.

import type { Opponent } from "../../game/play/opponent.ts";
import type { Clock } from "../../tui/terminal/terminal.ts";
import { causeOf, UserError } from "../report/errors.ts";
import { warn } from "../report/output.ts";
import { SYSTEM_CLOCK } from "../system_clock.ts";
import { LinkFault } from "./fault.ts";
import { Friend } from "./friend.ts";
import {
  type Address,
  addressText,
  invitationLine,
  isSecret,
  newSecret,
  parseListenAddress,
} from "./invitation.ts";
import { HELLO, KNOCK, LINK_VERSION, readAs, sendableName, versionClash } from "./messages.ts";
import { Porch } from "./porch.ts";
import type { Wire } from "./wire.ts";

export interface Inviter {
  readonly name: string;
  readonly firstTo: number;
  nextSeed(): number;
  /** Told why a friend who had the secret was turned away. By default, standard error is. */
  onRefusal?(reason: string): void;
}

/** `address` is `[ADDRESS:]PORT`. Rejects with a `UserError` if it cannot be listened on. */
export async function listenForFriend(
  address: string,
  inviter: Inviter,
  onInvitation: (line: string) => void,
  clock: Clock = SYSTEM_CLOCK,
): Promise<Opponent> {
  const listener = listenOn(parseListenAddress(address));
  const secret = newSecret();
  using porch = new Porch(listener, clock);
  onInvitation(invitationLine({ ...listener.addr, secret }));
  const { wire, name } = await porch.admitFirst((wire) => greet(wire, secret, inviter));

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
    throw new UserError(`cannot listen on ${addressText(address)}: ${cause}`);
  }
}

/** The caller's name, or null for one who may not come in. */
async function greet(wire: Wire, secret: string, inviter: Inviter): Promise<string | null> {
  try {
    const message = await wire.receive();
    const knock = readAs(KNOCK, message);
    if (!isSecret(knock.secret, secret)) return null;
    if (knock.version === LINK_VERSION) return readAs(HELLO, message).name;
    wire.send({ type: "refusal", version: LINK_VERSION });
    (inviter.onRefusal ?? warn)(`${versionClash(knock.version)}. Still waiting`);
    return null;
  } catch (fault) {
    if (fault instanceof LinkFault) return null;
    throw fault;
  }
}
