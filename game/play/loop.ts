// The one loop of live play, for a solo game, a round and the page's race. A front end gives it keys
// and times, and draws.

import type { SoundName } from "../../engine/mode.ts";
import type { Recorder } from "../../replay/write/recorder.ts";
import { FrameClock } from "../clock.ts";
import type { Sound } from "../sound/sound.ts";
import { type HeldKey, Pad, type PadKey } from "./pad.ts";

/** The time of each step of a countdown: before a game, and when it goes on after a break. */
export const START_STEP_MS = 400, RESUME_STEP_MS = 250;
const COUNTDOWN_STEPS = 3;
/** Further behind the clock than this, catching up would play frames that nobody saw. */
const STALL_FRAMES = 30;
/** A wait for an opponent is shown only once it can be felt. */
const NOTICED_WAIT_MS = 300;

/** What the loop runs. */
export interface LiveGame {
  readonly recorder: Recorder;
  /** False once the game has ended, and while it must wait for its opponent. */
  readonly mayRun: boolean;
  /** Calls `play`, which runs one frame with the player's keys. Returns true if it then undid. */
  runFrame(play: () => void): boolean | void;
  /** Told of each pause. A game without it cannot be paused, as a friend cannot be made to wait. */
  readonly pause?: () => void;
}

/** What the loop asks of the terminal or the page. */
interface FrontEnd {
  /** The keys that are down, the earliest first. They may have gone down before the game began. */
  heldKeys(): readonly HeldKey[];
  hasDropGuard(): boolean;
  sound(): Sound | null;
  /** Told whenever frames are about to run after a countdown, or without one. */
  onRun?(): void;
}

type State =
  | { readonly name: "countdown"; readonly endsAt: number; readonly stepMs: number }
  | { readonly name: "running"; readonly clock: FrameClock }
  | { readonly name: "waiting"; readonly since: number }
  | { readonly name: "paused" };

export class LiveLoop {
  /** The number that a countdown shows, as of the last update; or null without one. */
  count: number | null = null;
  private state: State = { name: "paused" };
  private pad: Pad;

  constructor(private readonly live: LiveGame, private readonly frontEnd: FrontEnd) {
    this.pad = new Pad(live.recorder);
  }

  get isPaused(): boolean {
    return this.state.name === "paused";
  }

  /** Whether frames are running, and none has to wait. */
  get isRunning(): boolean {
    return this.state.name === "running";
  }

  /** Whether frames are running, and no key has anything left to do in them. */
  get isIdle(): boolean {
    return this.isRunning && this.pad.isIdle;
  }

  /** Whether the game has waited for its opponent long enough to say so. */
  isKeptWaiting(now: number): boolean {
    return this.state.name === "waiting" && now >= this.state.since + NOTICED_WAIT_MS;
  }

  private get takesKeys(): boolean {
    return this.isRunning || this.state.name === "waiting";
  }

  countDown(now: number, stepMs: number): void {
    this.state = { name: "countdown", endsAt: now + COUNTDOWN_STEPS * stepMs, stepMs };
    this.countTo(COUNTDOWN_STEPS);
  }

  /** Starts at once, with the keys that are held. */
  run(now: number, held: readonly HeldKey[] = this.frontEnd.heldKeys()): void {
    const { pad, frontEnd } = this;
    frontEnd.onRun?.();
    pad.guard.isOn = frontEnd.hasDropGuard();
    pad.resume(held, now);
    this.count = null;
    this.startClock(now);
  }

  keyDown(key: PadKey, now: number): void {
    if (this.takesKeys) this.pad.keyDown(key, now);
    else this.pad.keyWhileStill(key, now);
  }

  keyUp(id: string): void {
    this.pad.keyUp(id);
  }

  togglePause(now: number): void {
    if (this.isPaused) this.countDown(now, RESUME_STEP_MS);
    else this.pause();
  }

  /**
   * The player cannot see or reach the game. A front end that will miss the releases of its keys
   * forgets them first, and their buttons are then let go even if the game cannot pause.
   */
  interrupt(): void {
    this.pad.keepOnly(this.frontEnd.heldKeys());
    this.pause();
  }

  /** Runs frames for the keys that are still waiting, since those before an end or an undo count. */
  finishKeys(now: number): void {
    while ((this.pad.hasPress || this.pad.isDropping) && this.live.mayRun) this.runFrame(now);
  }

  /** Call this after an undo, which leaves another game in the recorder. */
  afterUndo(now: number, held?: readonly HeldKey[]): void {
    this.pad = new Pad(this.live.recorder);
    if (this.takesKeys) this.run(now, held);
  }

  /**
   * Catches up with the clock. Returns when to be called again, or null to sleep until a key or
   * news of the opponent.
   */
  update(now: number): number | null {
    const { state, live } = this;
    switch (state.name) {
      case "paused":
        return null;
      case "countdown":
        if (now < state.endsAt) {
          const count = Math.min(COUNTDOWN_STEPS, Math.ceil((state.endsAt - now) / state.stepMs));
          this.countTo(count);
          return state.endsAt - (count - 1) * state.stepMs;
        }
        this.play("go");
        this.run(now);
        break;
      case "waiting":
        if (!live.mayRun) return this.isKeptWaiting(now) ? null : state.since + NOTICED_WAIT_MS;
        // A wait takes no frames, so there are none to make up.
        this.startClock(now);
        break;
      case "running": {
        const { clock } = state;
        const { frame } = live.recorder.game;
        // A key runs the coming frame at once, so the game may be one frame ahead of the clock.
        const ahead = Number(this.pad.hasPress);
        const behind = clock.framesDue(now) - frame;
        if (behind + ahead <= 0) return clock.deadlineOf(frame - ahead);
        if (!live.mayRun) this.state = { name: "waiting", since: now };
        else if (behind <= STALL_FRAMES) this.runFrame(now);
        else if (live.pause) this.pause();
        else this.startClock(now);
      }
    }
    return this.update(now);
  }

  private countTo(count: number): void {
    if (count !== this.count) this.play("count");
    this.count = count;
  }

  private play(name: SoundName): void {
    if (this.live.recorder.game.rules.mode.sounds.includes(name)) this.frontEnd.sound()?.play(name);
  }

  private runFrame(now: number): void {
    const sound = this.frontEnd.sound();
    const run = (): void => this.pad.runFrame(now);
    const play = sound ? () => sound.follow(this.live.recorder, run) : run;
    // A move that is still held would carry off the piece that has come back.
    if (this.live.runFrame(play)) this.afterUndo(now, []);
  }

  private startClock(now: number): void {
    this.state = { name: "running", clock: new FrameClock(this.live.recorder.game.frame, now) };
  }

  /** Keys that are still waiting for their frames are played when the game goes on. */
  private pause(): void {
    if (this.isPaused || !this.live.pause) return;
    this.state = { name: "paused" };
    this.count = null;
    this.live.pause();
  }
}
