// Where callers stand until one is let in. Each is heard on its own, so none can hold up another.

import type { Clock } from "../../tui/terminal/terminal.ts";
import { PATIENCE_MS } from "./heartbeat.ts";
import { Wire } from "./wire.ts";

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

export class Porch implements Disposable {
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
