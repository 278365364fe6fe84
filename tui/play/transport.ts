import { FrameClock, SPEEDS } from "../../game/clock.ts";
import {
  Lockstep,
  markAfter,
  markBefore,
  MOVES,
  type ViewerMove,
} from "../../game/watch/transport.ts";
import { type GameOrMatch, gamesOf } from "../../replay/open.ts";
import { FRAMES_PER_SECOND, parseGameTime } from "../../replay/words.ts";
import type { Key } from "../keys/key.ts";

function framesOfInputs({ playbacks }: Lockstep, direction: 1 | -1): number[] {
  return playbacks.map((playback) => playback.frameOfInput(direction)).sort((a, b) => a - b);
}

function mistakeFrames({ playbacks }: Lockstep): number[] {
  return playbacks.flatMap(({ mistakes }) => mistakes.map(({ frame }) => frame)).sort((a, b) =>
    a - b
  );
}

/** Those that the page has too, and then inputs, mistakes and sections by their number. */
const TERMINAL_MOVES: readonly ViewerMove[] = [
  ...Object.values(MOVES),
  { key: "a", isStep: true, target: (at) => markBefore(framesOfInputs(at, -1), at.frame) },
  { key: "s", isStep: true, target: (at) => markAfter(framesOfInputs(at, 1), at.frame) },
  { key: "j", isStep: true, target: (at) => markBefore(mistakeFrames(at), at.frame, at.frame) },
  { key: "k", isStep: true, target: (at) => markAfter(mistakeFrames(at), at.frame, at.frame) },
  ...Array.from("0123456789", (key, section): ViewerMove => ({
    key,
    target: ({ splits, frame }) => [0, ...splits][section] ?? frame,
  })),
];

/** Moves through a game, or both games of a match, by the clock and by the viewer's keys. */
export class Transport extends Lockstep {
  paused = false;
  /** What has been typed of a time to go to, or null if none is being asked for. */
  typed: string | null = null;
  /** Null when it must start again from the current frame. */
  private clock: FrameClock | null = null;

  constructor(readonly replay: GameOrMatch, private speed: number) {
    super(gamesOf(replay));
  }

  get status(): string {
    return `${this.isAtEnd ? "end" : this.paused ? "paused" : "playing"} ${this.speed}x`;
  }

  /** Returns when the next picture is due, or null if it stands still. */
  update(now: number): number | null {
    if (this.paused || this.typed !== null || this.isAtEnd) return this.clock = null;
    this.clock ??= new FrameClock(this.frame - 1, now, this.speed);
    this.seek(Math.max(this.frame, this.clock.framesDue(now)));
    // Faster than real time, several frames share one picture.
    return this.isAtEnd ? null : this.clock.deadlineOf(this.frame + Math.ceil(this.speed) - 1);
  }

  /** Time that has passed unseen is not made up. */
  interrupt(): void {
    this.clock = null;
  }

  /** Returns whether the key is one of its own. */
  take({ symbol, action }: Key): boolean {
    if (this.typed !== null) this.type(symbol, this.typed);
    else if (symbol === "g") this.typed = "";
    else if (symbol === "up" || symbol === "+") {
      this.speed = SPEEDS.find((speed) => speed > this.speed) ?? this.speed;
    } else if (symbol === "down" || symbol === "-") {
      this.speed = SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed;
    } else if (symbol === "space" && action !== "repeat") this.togglePause();
    else return this.move(symbol);
    return true;
  }

  /** Returns whether the key is one that moves through the replay. A step also pauses. */
  private move(symbol: string): boolean {
    const move = TERMINAL_MOVES.find(({ key }) => key === symbol);
    if (!move) return false;
    // While it plays, a second press must reach the section before, not this one's start again.
    this.seek(move.target(this, this.paused ? 0 : FRAMES_PER_SECOND * this.speed));
    this.paused ||= Boolean(move.isStep);
    return true;
  }

  /** At the end, it starts again. */
  private togglePause(): void {
    this.paused = !this.paused && !this.isAtEnd;
    if (this.isAtEnd) this.seek(0);
  }

  private type(symbol: string, typed: string): void {
    if (/^[\d:.]$/.test(symbol)) this.typed = (typed + symbol).slice(0, 11);
    else if (symbol === "backspace") this.typed = typed.slice(0, -1);
    else if (symbol === "escape") this.typed = null;
    else if (symbol === "enter") {
      const frame = typed === "" ? this.frame : parseGameTime(typed);
      if (frame === null) return;
      this.seek(frame);
      this.typed = null;
    }
  }
}
