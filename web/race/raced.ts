// A race that is over, and the ways in which its game leaves the page.

import { type Opened, withName } from "../../replay/open.ts";
import { askForName, ownName } from "./name.ts";

export class Raced {
  /** Whether the player has copied or downloaded their game. */
  isTaken = false;
  private named: { name: string; opened: Opened };

  constructor(private readonly nameless: Opened, readonly rival: Opened) {
    this.named = { name: "", opened: nameless };
  }

  /** Under the player's name as it is now. */
  get played(): Opened {
    const name = ownName() ?? "";
    if (name !== this.named.name) {
      this.named = { name, opened: name ? withName(this.nameless.bytes, name) : this.nameless };
    }
    return this.named.opened;
  }

  /** Gives the game to `take`, once the player has said whose it is. */
  giveOut(take: (played: Opened) => void): void {
    if (ownName() === null) askForName(() => take(this.played));
    else take(this.played);
  }
}
