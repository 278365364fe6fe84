import { originOf } from "../../replay/marks.ts";
import { Playback } from "../../replay/playback.ts";
import { FRAMES_PER_SECOND, gameTime, parseGameTime } from "../../replay/text.ts";
import type { Timeline } from "../../replay/timeline.ts";
import type { Canvas, Size } from "../draw/canvas.ts";
import { smallestWindow } from "../draw/layout.ts";
import { drawScene } from "../draw/scene.ts";
import type { Hint } from "../draw/widgets.ts";
import type { Key } from "../keys/key.ts";
import { FrameClock } from "../play/frame_clock.ts";
import { takeOver } from "../play/plans.ts";
import type { Screen, Stage } from "../screen.ts";
import { PlayScreen } from "./play.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP_FRAMES = 5 * FRAMES_PER_SECOND;
const STATUS_COLUMNS = 14;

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

  /** Watching goes on without the focus, but not in a window too small to show it. */
  interrupt(): void {
    this.clock = null;
  }

  keyDown(key: Key): void {
    this.clock = null;
    if (this.typed !== null) return this.type(key, this.typed);
    const { playback } = this, { frame, pieceFrames, splits } = playback;
    const after = (marks: readonly number[]): number =>
      marks.find((mark) => mark > frame) ?? playback.length;
    const before = (marks: readonly number[], slack = 0): number =>
      marks.findLast((mark) => mark < frame - slack) ?? 0;

    switch (key.symbol) {
      case "space":
        if (playback.isAtEnd) playback.seek(0);
        else if (!this.paused) return void (this.paused = true);
        return void (this.paused = false);
      case "left":
        return playback.seek(frame - JUMP_FRAMES);
      case "right":
        return playback.seek(frame + JUMP_FRAMES);
      case "up":
      case "+":
        return void (this.speed = SPEEDS.find((speed) => speed > this.speed) ?? this.speed);
      case "down":
      case "-":
        return void (this.speed = SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed);
      case ",":
        return this.step(frame - 1);
      case ".":
        return this.step(frame + 1);
      case "z":
        return this.step(before(pieceFrames));
      case "x":
        return this.step(after(pieceFrames));
      case "b":
        // While it plays, a second press must reach the section before, not this one's start again.
        return playback.seek(before(splits, this.paused ? 0 : FRAMES_PER_SECOND * this.speed));
      case "n":
        return playback.seek(after(splits));
      case "home":
        return playback.seek(0);
      case "end":
        return playback.seek(playback.length);
      case "g":
        return void (this.typed = "");
      case "t":
        return this.takeOver();
      case "escape":
      case "q":
        return key.action === "repeat" ? undefined : this.back();
    }
    if (/^\d$/.test(key.symbol)) playback.seek([0, ...splits][Number(key.symbol)] ?? frame);
  }

  private step(frame: number): void {
    this.paused = true;
    this.playback.seek(frame);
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
      ["G", "go to time"],
      ["T", "take over"],
      ["Esc", "leave"],
    ];
    const scene = { game, tally, litButtons, help, notes: this.notes(), banner: this.banner() };
    drawScene(canvas, theme, scene, { columns: canvas.columns, rows: canvas.rows - 1 });
    this.drawTimeline(canvas, canvas.rows - 1);
  }

  private notes(): string[] {
    const { header, verdict } = this.timeline, origin = originOf(header);
    const kind = origin === "bot" ? "bot game" : "practice" in header.meta ? "practice" : null;
    const facts = [verdict.status, kind, header.meta.player?.slice(0, 40)];
    return [facts.filter(Boolean).join(", ")];
  }

  private banner(): string[] | undefined {
    if (this.typed !== null) return ["GO TO", `${this.typed}_`, "such as 1:30"];
    const { status, error } = this.timeline.verdict;
    if (!error || !this.playback.isAtEnd) return undefined;
    return [status.toUpperCase(), `line ${error.line}`, "", error.message];
  }

  private drawTimeline(canvas: Canvas, y: number): void {
    const { theme } = this.stage, { glyphs } = theme, { playback } = this;
    const state = playback.isAtEnd ? "end" : this.paused ? "paused" : "playing";
    canvas.text(canvas.text(1, y, state, theme.accent) + 1, y, `${this.speed}x`, theme.bold);
    const times = `${gameTime(playback.frame)} / ${gameTime(playback.length)}`;
    canvas.textLeftOf(canvas.columns - 1, y, times);

    const start = STATUS_COLUMNS + 1,
      end = canvas.columns - 2 * gameTime(playback.length).length - 6;
    const columnOf = (frame: number): number =>
      start + Math.round((end - start) * frame / Math.max(1, playback.length));
    const knob = columnOf(playback.frame);
    for (let x = start; x <= end; x++) {
      canvas.put(x, y, x < knob ? glyphs.bar : glyphs.rule, x < knob ? theme.accent : theme.dim);
    }
    for (const x of playback.splits.map(columnOf)) {
      canvas.put(x, y, glyphs.tick, x < knob ? theme.accent : theme.dim);
    }
    canvas.put(knob, y, glyphs.knob, theme.bold);
    if (this.timeline.verdict.error) canvas.put(end, y, "!", theme.bad);
  }
}
