import { originOf } from "../../replay/marks.ts";
import { Playback } from "../../replay/playback.ts";
import { FRAMES_PER_SECOND, parseGameTime } from "../../replay/time.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { smallestWindow } from "../draw/layout.ts";
import { drawScene } from "../draw/scene.ts";
import { drawTimeline } from "../draw/seek_bar.ts";
import type { Hint } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { FrameClock } from "../play/frame_clock.ts";
import { takeOver } from "../play/plans.ts";
import type { Screen, Stage } from "../screen.ts";
import { PlayScreen } from "./play.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP_FRAMES = 5 * FRAMES_PER_SECOND;

export class WatchScreen implements Screen {
  readonly size: Size;
  private readonly playback: Playback;
  private paused = false;
  /** Null when it must start again from the current frame. */
  private clock: FrameClock | null = null;
  /** What has been typed of a time to go to, or null if none is being asked for. */
  private typed: string | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly timeline: Timeline,
    private readonly back: () => void,
    private speed: number = 1,
    from: number = 0,
  ) {
    const { columns, rows } = smallestWindow(timeline.header.rules, false);
    this.size = { columns, rows: rows + 1 };
    this.playback = new Playback(timeline);
    this.playback.seek(from);
  }

  update(now: number): number | null {
    const { playback } = this;
    if (this.paused || this.typed !== null || playback.isAtEnd) return this.clock = null;
    this.clock ??= new FrameClock(playback.frame - 1, now, this.speed);
    playback.seek(Math.max(playback.frame, this.clock.framesDue(now)));
    // Faster than real time, several frames share one picture.
    return playback.isAtEnd
      ? null
      : this.clock.deadlineOf(playback.frame + Math.ceil(this.speed) - 1);
  }

  /** Watching goes on without the focus, but time that passed unseen is not made up. */
  interrupt(): void {
    this.clock = null;
  }

  keyDown(key: Key): void {
    this.clock = null;
    if (this.typed !== null) this.type(key, this.typed);
    else if (key.symbol === "g") this.typed = "";
    else if (key.symbol === "up" || key.symbol === "+") {
      this.changeSpeed(SPEEDS.find((speed) => speed > this.speed));
    } else if (key.symbol === "down" || key.symbol === "-") {
      this.changeSpeed(SPEEDS.findLast((speed) => speed < this.speed));
    } else if (this.move(key.symbol) || key.action === "repeat") return;
    else if (key.symbol === "space") this.togglePause();
    else if (key.symbol === "t") this.takeOver();
    else if (key.symbol === "escape" || key.symbol === "q") this.back();
  }

  /** Returns whether the key is one that moves through the replay. A step also pauses. */
  private move(symbol: string): boolean {
    const { frame, length, pieceFrames, splits } = this.playback;
    const after = (marks: readonly number[]): number =>
      marks.find((mark) => mark > frame) ?? length;
    const before = (marks: readonly number[], from: number): number =>
      marks.findLast((mark) => mark < from) ?? 0;
    // While it plays, a second press must reach the section before, not this one's start again.
    const slack = this.paused ? 0 : FRAMES_PER_SECOND * this.speed;
    const steps: Partial<Record<string, number>> = {
      ",": frame - 1,
      ".": frame + 1,
      z: before(pieceFrames, frame),
      x: after(pieceFrames),
    };
    const jumps: Partial<Record<string, number>> = {
      ...Object.fromEntries([0, ...splits.slice(0, 9)].entries()),
      left: frame - JUMP_FRAMES,
      right: frame + JUMP_FRAMES,
      b: before(splits, frame - slack),
      n: after(splits),
      home: 0,
      end: length,
    };
    const target = steps[symbol] ?? jumps[symbol];
    if (target === undefined) return false;
    this.paused ||= symbol in steps;
    this.playback.seek(target);
    return true;
  }

  private changeSpeed(speed: number = this.speed): void {
    this.speed = speed;
  }

  /** At the end, it starts again. */
  private togglePause(): void {
    this.paused = !this.paused && !this.playback.isAtEnd;
    if (this.playback.isAtEnd) this.playback.seek(0);
  }

  private type({ symbol }: Key, typed: string): void {
    if (/^[\d:.]$/.test(symbol)) this.typed = (typed + symbol).slice(0, 11);
    else if (symbol === "backspace") this.typed = typed.slice(0, -1);
    else if (symbol === "escape") this.typed = null;
    else if (symbol === "enter") {
      const frame = typed === "" ? this.playback.frame : parseGameTime(typed);
      if (frame === null) return;
      this.playback.seek(frame);
      this.typed = null;
    }
  }

  private takeOver(): void {
    const { stage, playback } = this;
    if (playback.game.ending !== null) return;
    this.paused = true;
    const plan = takeOver(this.timeline, playback.frame);
    stage.show(new PlayScreen(stage, plan, () => stage.show(this)));
  }

  draw(canvas: Canvas): void {
    const { playback, stage: { theme } } = this, { game, tally, litButtons } = playback;
    const { left, right, up, down } = theme.glyphs;
    const help: Hint[] = [
      ["Space", "pause"],
      [`${left} ${right}`, "5 seconds"],
      [`${down} ${up}`, "speed"],
      [", .", "frame"],
      ["Z X", "piece"],
      ["B N", "section"],
      ["G", "go to"],
      ["T", game.ending === null ? "take over" : "(ended)"],
      ["Esc", "leave"],
    ];
    const scene = { game, tally, litButtons, help, notes: this.notes(), banner: this.banner() };
    drawScene(canvas, theme, scene, { columns: canvas.columns, rows: canvas.rows - 1 });
    const state = playback.isAtEnd ? "end" : this.paused ? "paused" : "playing";
    drawTimeline(canvas, theme, playback, `${state} ${this.speed}x`);
  }

  private notes(): string[] {
    const { header, verdict } = this.timeline, origin = originOf(header);
    const kind = origin === "bot" ? "bot game" : "practice" in header.meta ? "practice" : null;
    const facts = [verdict.status, kind, header.meta.player?.slice(0, 40)];
    return facts.filter((fact) => typeof fact === "string");
  }

  private banner(): string[] | undefined {
    if (this.typed !== null) return ["GO TO", `${this.typed}_`, "such as 1:30"];
    const { status, error } = this.timeline.verdict;
    if (!error || !this.playback.isAtEnd) return undefined;
    return [status.toUpperCase(), `line ${error.line}`, "", error.message];
  }
}
