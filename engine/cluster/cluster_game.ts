// The order of a cluster frame, as docs/rules-cluster.md gives it.

import { Button } from "../api.ts";
import { FOREVER, NO_FEATS } from "../controller.ts";
import { HandlingController } from "../handling.ts";
import type { Dealer } from "../pieces/dealer.ts";
import { CCW, CW, REFUSED } from "../pieces/falling_piece.ts";
import type { Well } from "../well.ts";

const FRAMES_PER_ROW = 24;

export class ClusterGame extends HandlingController {
  /** Frames towards the next step of gravity. */
  private timer = 0;
  /** Whether `down` was pressed for this piece. A child who keeps it held loses only that one. */
  private hurried = false;

  get lockDelay(): number {
    return FRAMES_PER_ROW;
  }

  get rowsPerFrame(): number {
    return 1 / FRAMES_PER_ROW;
  }

  protected blank(well: Well, dealer: Dealer): this {
    return new ClusterGame(this.rules, well, dealer) as this;
  }

  protected open(): void {
    this.spawn();
  }

  protected onPress(button: Button): void {
    if (button === Button.left) this.pressSide(-1);
    else if (button === Button.right) this.pressSide(1);
    else if (button === Button.cw) this.turn(CW);
    else if (button === Button.ccw) this.turn(CCW);
    else if (button === Button.drop) this.dropToBottom();
    else {
      this.hurried = true;
      this.stepDown();
    }
  }

  protected shift(direction: number): boolean {
    return this.falling.shift(direction);
  }

  protected tick(): void {
    this.autoRepeat();
    if (this.isSoft() && this.instantSoftDrop) this.dropToBottom();
    this.addTime(1);
    if (this.timer >= FRAMES_PER_ROW) this.stepDown();
  }

  /** Frames are quiet until the piece shifts or gravity steps. */
  protected skipQuiet(limit: number): number {
    if (this.isSoft()) return 0;
    const frames = this.framesWithoutShift(Math.min(limit, FRAMES_PER_ROW - 1 - this.timer));
    if (frames === 0) return 0;
    this.charge(frames);
    this.addTime(frames);
    return frames;
  }

  private turn(quarters: number): void {
    if (this.falling.turn(quarters) !== REFUSED) this.cutRepeat();
  }

  private isSoft(): boolean {
    return this.hurried && (this.held & Button.down) !== 0;
  }

  private addTime(frames: number): void {
    this.timer += this.isSoft() ? frames * this.softDropFactor : frames;
    this.lockTimer = this.falling.room === 0 ? this.timer : 0;
  }

  private dropToBottom(): void {
    if (this.falling.fall(FOREVER) > 0) this.timer = 0;
  }

  private stepDown(): void {
    this.timer = this.lockTimer = 0;
    if (this.falling.fall(1) === 1) return;
    const full = this.falling.lock(this.pieces + 1);
    this.well.deleteRows(full);
    this.pieces++;
    this.lines += full.length;
    this.score += full.length;
    this.settle(full, NO_FEATS);
    this.spawn();
  }

  private spawn(): void {
    this.hurried = false;
    this.cutRepeat();
    if (!this.spawnAtTop(this.dealer.take())) this.ending = "topout";
  }
}
