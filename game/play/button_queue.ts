// Hands a player's button changes to the game, frame by frame, so that none is lost.

import { Button } from "../../engine/api.ts";
import { Phase } from "../../engine/view.ts";
import { directionOf, MOVES, SIDES, TURNS } from "../../replay/format/input.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { HardDrop } from "./hard_drop.ts";

interface Step {
  /** A slide taps a direction until the piece stops. A hard drop's button is `drop`, whichever it uses. */
  readonly kind: "press" | "release" | "tap" | "slide" | "hard drop";
  readonly button: Button;
}

export class ButtonQueue {
  private steps: Step[] = [];
  /** A turn that was tapped between pieces, and is held through the spawn. */
  private initialTurn: Button | null = null;
  private readonly pacer: TapPacer;
  private readonly hardDrop: HardDrop;

  /** `beforePress` may act first, on the same frame. */
  constructor(
    private readonly recorder: Recorder,
    private readonly beforePress: (button: Button) => void,
  ) {
    this.pacer = new TapPacer(recorder);
    this.hardDrop = new HardDrop(recorder);
  }

  /** Whether running the coming frame would answer a key. */
  get hasPress(): boolean {
    return this.recorder.game.phase === Phase.active && !this.isDropping &&
      this.steps.some((step) => step.kind !== "release");
  }

  get isDropping(): boolean {
    return this.hardDrop.isUnderWay;
  }

  get isEmpty(): boolean {
    return this.steps.length === 0 && this.initialTurn === null && this.pacer.held === null &&
      !this.isDropping;
  }

  isWaitingToTap(button: Button): boolean {
    return this.steps.some((step) => step.kind === "tap" && step.button === button);
  }

  add(step: Step): void {
    this.steps.push(step);
  }

  /** Forgets the hard drops that are waiting. */
  withdrawHardDrops(): void {
    const { dropLocks } = this.recorder.game.rules.mode;
    const locks = ({ kind, button }: Step): boolean =>
      dropLocks ? button === Button.drop && kind !== "release" : kind === "hard drop";
    this.steps = this.steps.filter((step) => !locks(step));
  }

  /** Plays the steps that belong to the coming frame. */
  feed(): void {
    const { recorder } = this;
    const { phase, pieces } = recorder.game;
    // The keys that came after a hard drop are meant for the next piece.
    if (this.isDropping) this.hardDrop.goOn();
    if (this.isDropping) return;
    if (phase === Phase.active) this.releaseInitialTurn();
    else if (phase !== Phase.spawn) this.absorbTaps();
    this.pacer.update();

    /** The moves that the pacer holds back. Turns and other buttons' releases go past them. */
    let waiting = 0;
    for (const step of [...this.steps]) {
      const { kind, button } = step;
      // A frame locks one piece at most, so that an undo can take back exactly one.
      if (kind !== "release" && recorder.game.pieces > pieces) return;
      if ((kind === "slide" || kind === "hard drop") && phase !== Phase.active) return;
      if (this.isDropping) return;
      if (this.mustWait(step, waiting)) waiting |= button;
      else if (this.play(step)) this.steps.splice(this.steps.indexOf(step), 1);
      else return;
    }
  }

  /** `waiting` has the moves before it that are held back, as bits. */
  private mustWait(step: Step, waiting: number): boolean {
    if (step.kind === "release") return (step.button & waiting) !== 0;
    if (!(step.button & MOVES)) return false;
    // Moves keep their order. One that would do nothing has no need to wait for its turn.
    if (waiting !== 0) return true;
    return !this.isFutile(step) && this.pacer.mustWait(step);
  }

  /** Returns false if the step needs another frame. */
  private play(step: Step): boolean {
    const { recorder, pacer } = this;
    const { kind, button } = step;
    if (kind === "hard drop") {
      this.hardDrop.begin();
      return true;
    }
    // A hold of the other side would pull the piece back for ever.
    if (kind === "slide") recorder.release((button ^ SIDES) as Button);
    if (kind !== "release" && this.isFutile(step)) return true;
    recorder.release(button);
    if (kind === "release") return true;
    if (!recorder.game.heedsPress(button)) return false;
    this.beforePress(button);
    recorder.press(button);
    if (kind === "press" || pacer.keepsDown(step)) return true;
    recorder.release(button);
    return kind === "tap";
  }

  /** Taps against a wall take no frames, so fast repeats cannot pile up in front of other keys. */
  private isFutile({ kind, button }: Step): boolean {
    const game = this.recorder.game;
    if (kind === "press" || !(button & SIDES) || game.phase !== Phase.active) return false;
    const { held } = this.pacer;
    return held === null ? !game.canShift(directionOf(button)) : held === button;
  }

  /**
   * Between pieces a tapped turn becomes an initial rotation and the last slide waits for the
   * piece. Other taps are dropped: saved up, a held key's repeats would overshoot.
   */
  private absorbTaps(): void {
    const turn = this.steps.findLast(({ kind, button }) => kind === "tap" && button & TURNS);
    const slide = this.steps.findLast(({ kind }) => kind === "slide");
    this.steps = this.steps.filter(({ kind }) => kind === "press" || kind === "release");
    if (slide) this.steps.push(slide);
    if (turn && turn.button !== this.initialTurn) {
      this.releaseInitialTurn();
      this.recorder.press(this.initialTurn = turn.button);
    }
  }

  private releaseInitialTurn(): void {
    if (this.initialTurn !== null) this.recorder.release(this.initialTurn);
    this.initialTurn = null;
  }
}

/** Keeps taps and slides to the speed of the rules' own repeat, in a mode that asks for that. */
class TapPacer {
  /** The button that a slide, or a tap of down, is still holding. */
  held: Button | null = null;
  /** When each button was last tapped. */
  private readonly frames = new Map<Button, number>();

  constructor(private readonly recorder: Recorder) {}

  /** Notes a tap or a slide as it is pressed. Returns whether it will release it later. */
  keepsDown({ kind, button }: Step): boolean {
    const { frame, rules } = this.recorder.game;
    if (!rules.mode.taps || !(button & MOVES)) return false;
    this.frames.set(button, frame);
    this.held = kind === "slide" || button === Button.down ? button : null;
    return this.held !== null;
  }

  /** A move waits for the one that is held, and a tap for its time since the last to that side. */
  mustWait({ kind, button }: Step): boolean {
    const isPaced = kind !== "press" && button !== Button.down;
    return this.held !== null || isPaced && this.isWithin("repeatFrames", button);
  }

  update(): void {
    const { held, recorder, recorder: { game } } = this;
    if (held === null) return;
    // Another key may let go of a slide's button, or hold one that stops it.
    const goesOn = held === Button.down
      ? this.isWithin("downFrames", held)
      : (game.held & MOVES) === held && game.canShift(directionOf(held));
    if (goesOn && game.phase === Phase.active) return;
    this.held = null;
    recorder.release(held);
  }

  private isWithin(span: "repeatFrames" | "downFrames", button: Button): boolean {
    const { frame, rules: { mode: { taps } } } = this.recorder.game;
    return this.frames.has(button) && frame < this.frames.get(button)! + taps![span];
  }
}

/**
 * Makes a direction that was held while the game stood still act as if its DAS were charged. The
 * rules cannot start charged, so this presses it again whenever a repeat is due. Each press starts
 * the real DAS afresh; once the piece has been blocked for that long, the rules take over.
 */
export class Precharge {
  private side: Button | null = null;
  /** Null until the side has been seen held. */
  private pressedOn: number | null = null;

  constructor(private readonly recorder: Recorder) {}

  get isActive(): boolean {
    return this.side !== null;
  }

  /** Does nothing in a mode whose DAS is not the player's to set. */
  start(side: Button): void {
    this.side = "das" in this.recorder.game.rules.options ? side : null;
    this.pressedOn = null;
  }

  stop(): void {
    this.side = null;
  }

  update(): void {
    const { recorder, side } = this;
    const { game } = recorder;
    if (side === null) return;
    if (!(game.held & side)) return this.pressedOn === null ? undefined : this.stop();
    const { das, arr } = game.rules.options;
    const age = game.frame - (this.pressedOn ??= game.frame);
    if (age >= Number(das)) return this.stop();
    if (age < Number(arr)) return;
    const most = arr === 0 ? game.width : 1;
    for (let shifts = 0; shifts < most && game.canShift(directionOf(side)); shifts++) {
      recorder.release(side);
      recorder.press(side);
      this.pressedOn = game.frame;
    }
  }
}
