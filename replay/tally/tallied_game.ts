import type { Button } from "../../engine/api.ts";
import { startGame } from "../../engine/start.ts";
import type { FullGame, FullView, Placement } from "../../engine/view.ts";
import type { Header } from "../read/header.ts";
import { afterPlacement, afterPress, afterRelease, type Finesse } from "./finesse.ts";
import { firstTally, type Tally, tallyAfter } from "./tally.ts";

/** A game that keeps its tally as it is played. */
export class TalliedGame {
  onPlacement: ((placement: Placement) => void) | null = null;
  static start(header: Header): TalliedGame {
    return new TalliedGame(startGame(header.rules), firstTally(header));
  }

  private constructor(private readonly played: FullGame, public tally: Tally) {
    played.onSettle = (placement) => {
      this.tally = tallyAfter(this.tally, placement, played);
      this.changeFinesse((finesse) => afterPlacement(finesse, placement, played));
      this.onPlacement?.(placement);
    };
  }

  get game(): FullView {
    return this.played;
  }

  press(button: Button): void {
    const { played, played: { presses, holdSpent } } = this;
    played.press(button);
    if (played.presses === presses) return;
    this.changeFinesse((finesse) =>
      afterPress(finesse, button, played.holdSpent && !holdSpent, played)
    );
  }

  release(button: Button): void {
    if (this.played.held & button) {
      this.changeFinesse((finesse) => afterRelease(finesse, button, this.played));
    }
    this.played.release(button);
  }

  receive(rows: number): void {
    this.played.receive(rows);
  }

  advanceTo(frame: number): void {
    this.played.advanceTo(frame);
  }

  clone(): TalliedGame {
    return new TalliedGame(this.played.clone(), this.tally);
  }

  private changeFinesse(change: (finesse: Finesse) => Finesse): void {
    if (this.tally.finesse) this.tally = { ...this.tally, finesse: change(this.tally.finesse) };
  }
}
