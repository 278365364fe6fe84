// The guest's end: dials the address in the host's line, and proves that it knows the secret.

import type { Clock } from "../../game/clock.ts";
import { Friend } from "../../game/versus/friend.ts";
import { PATIENCE_MS, PATIENCE_SECONDS } from "../../game/versus/heartbeat.ts";
import { LinkFault, readAs } from "../../game/versus/messages.ts";
import type { Opponent } from "../../game/versus/round.ts";
import { Failure } from "../../replay/failure.ts";
import { causeOf } from "../output.ts";
import { SYSTEM_CLOCK } from "../system_clock.ts";
import { ANY_GREETING, LINK_VERSION, sendableName, versionClash, WELCOME } from "./greetings.ts";
import {
  addressText,
  addressToDial,
  type Invitation,
  isWildcard,
  parseInvitation,
} from "./invitation.ts";
import { HangUp, Wire } from "./wire.ts";

/** Rejects with a `Failure` that names the cause, and never the secret. */
export async function joinFriend(
  line: string,
  guest: { readonly name: string },
  clock: Clock = SYSTEM_CLOCK,
): Promise<Opponent> {
  const invitation = parseInvitation(line);
  const deadline = new AbortController();
  const { signal } = deadline;
  const cancel = clock.at(clock.now() + PATIENCE_MS, () => deadline.abort());
  let wire: Wire | undefined;
  signal.addEventListener("abort", () => wire?.cut());
  try {
    wire = new Wire(await Deno.connect({ ...addressToDial(invitation), signal }), clock);
    await wire.secure(invitation.secret, "guest");
    wire.send({ type: "hello", version: LINK_VERSION, name: sendableName(guest.name) });
    const answer = await wire.receive();
    const { version } = readAs(ANY_GREETING, answer);
    if (version !== LINK_VERSION) throw new LinkFault(versionClash(version));
    const { name, firstTo } = readAs(WELCOME, answer);
    return new Friend(wire, { name, firstTo, nextSeed: null }, clock);
  } catch (error) {
    wire?.cut();
    const cause = signal.aborted
      ? `timed out with no answer after ${PATIENCE_SECONDS} seconds`
      : whyNotJoined(error, invitation);
    throw new Failure(`cannot join ${addressText(invitation)}: ${cause}`);
  } finally {
    cancel();
  }
}

function whyNotJoined(error: unknown, invitation: Invitation): string {
  // A host tells a stranger nothing, so this is all that a wrong secret looks like.
  if (error instanceof HangUp) {
    return "the other end hung up; the secret is wrong, or the line is from an earlier --listen";
  }
  if (error instanceof LinkFault) return error.message;
  if (!(error instanceof Deno.errors.ConnectionRefused)) return causeOf(error);
  return isWildcard(invitation)
    ? `connection refused; put your friend's address in place of ${invitation.hostname}`
    : "connection refused; is your friend still listening, and on an address that you can reach?";
}
