// A bad network on loopback: it stands between two ends of a link, and delays, stalls, cuts or garbles.

import { connect, createServer } from "node:net";
import { once } from "node:events";
import { invitationLine, parseInvitation } from "../../cli/link/invitation.ts";

const LOOPBACK = "127.0.0.1";

export class Relay {
  /** The host's line with the relay's port in it, as for a tunnel. */
  line = "";
  /** May change what passes, which it sees as text with a character to a byte. */
  tamper = { toHost: (text) => text, toGuest: (text) => text };
  #server = createServer({ allowHalfOpen: true, noDelay: true });
  #sockets = [];
  #timers = new Set();
  /** The deliveries that a stall holds back. */
  #held = null;
  #delayMs = 0;

  /** `delayMs` is added in each direction. */
  static async before(hostLine, { delayMs = 0 } = {}) {
    const relay = new Relay();
    const invitation = parseInvitation(hostLine);
    relay.#delayMs = delayMs;
    relay.#server.on("connection", (guest) => {
      const host = connect({ host: LOOPBACK, port: invitation.port, allowHalfOpen: true });
      host.setNoDelay(true);
      relay.#carry(guest, host, "toHost");
      relay.#carry(host, guest, "toGuest");
    });
    await once(relay.#server.listen(0, LOOPBACK), "listening");
    relay.line = invitationLine({ ...invitation, port: relay.#server.address().port });
    return relay;
  }

  stall() {
    this.#held ??= [];
  }

  /** Delivers all that the stall held back, in one burst. */
  resume() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const deliver of held) deliver();
  }

  /** Drops both connections, and whatever was on its way. */
  cut() {
    for (const socket of this.#sockets) socket.destroy();
    for (const timer of this.#timers) clearTimeout(timer);
  }

  async [Symbol.asyncDispose]() {
    this.cut();
    await once(this.#server.close(), "close");
  }

  #carry(from, to, direction) {
    this.#sockets.push(from);
    from.setEncoding("latin1");
    from.on("data", (text) => this.#later(() => to.write(this.tamper[direction](text), "latin1")));
    from.on("end", () => this.#later(() => to.end()));
    from.on("error", () => this.#later(() => to.end()));
  }

  /** Timers of one length fire in the order that they were set, so order is kept. */
  #later(deliver) {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      if (this.#held) this.#held.push(deliver);
      else deliver();
    }, this.#delayMs);
    this.#timers.add(timer);
  }
}
