// Three ways to see where a replay stands, and to go elsewhere: the seek bar, the chart of the stack
// and the sections.

import { sectionsOf } from "../../game/scene/sections.ts";
import type { Playback } from "../../game/watch/playback.ts";
import type { Transport } from "../../game/watch/transport.ts";
import { gameTime } from "../../replay/time.ts";
import { find, make, makePath, setLabel, setText, tableRow } from "../dom.ts";

/** More marks than this would leave no bar between them. */
const MOST_MARKS = 60;

/** A finger that has gone this far sideways is not scrolling. */
const DRAG_PIXELS = 12;

/** A click or a drag on `target` goes to that share of `scale`'s width. */
function followPointer(
  target: Element & GlobalEventHandlers,
  scale: Element,
  go: (share: number) => void,
): void {
  let start: PointerEvent | null = null;
  let isDragging = false;
  const goTo = ({ clientX }: MouseEvent): void => {
    const { left, width } = scale.getBoundingClientRect();
    go((clientX - left) / width);
  };
  target.onpointerdown = (event) => {
    start = event;
    isDragging = event.pointerType === "mouse";
  };
  target.onpointermove = (event) => {
    if (!start || event.buttons !== 1) return;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    isDragging ||= Math.abs(across) > Math.max(DRAG_PIXELS, Math.abs(down));
    if (isDragging) goTo(event);
  };
  target.onclick = goTo;
}

/** The slider, marked where each section ends, and the clock below it. */
export class SeekBar {
  private readonly slider = find<HTMLInputElement>("#seek");
  private readonly track = find("#marks");

  constructor(private readonly transport: Transport, seek: (frame: number) => void) {
    const { splits, length } = transport;
    const marks = splits.length > MOST_MARKS ? [] : splits.filter((split) => split < length);
    this.track.replaceChildren(...marks.map((split) => {
      const mark = make("i");
      mark.style.left = this.shareOf(split);
      return mark;
    }));
    this.slider.max = `${length}`;
    this.slider.oninput = () => seek(this.slider.valueAsNumber);
    // For a finger, which the slider itself would follow even as it scrolls the page.
    followPointer(find("#seek-touch"), this.track, (share) => seek(share * length));
    find("#length").textContent = `/ ${gameTime(length)}`;
  }

  private shareOf(frame: number): string {
    return `${100 * frame / Math.max(1, this.transport.length)}%`;
  }

  update(isPlaying: boolean): void {
    const { slider, transport: { frame, length } } = this;
    slider.valueAsNumber = frame;
    this.track.style.setProperty("--played", this.shareOf(frame));
    setText(find("#now"), gameTime(frame));
    // A screen reader speaks each change, so a running time is given only in whole seconds.
    const spoken = `${gameTime(frame, isPlaying ? 0 : 2)} of ${gameTime(length, 0)}`;
    if (slider.getAttribute("aria-valuetext") !== spoken) {
      slider.setAttribute("aria-valuetext", spoken);
    }
  }
}

/** The chart's width in its own units. Each shows the highest stack of its stretch of time. */
const STEPS = 180;

/** The height of each game's stack as time goes. A click seeks. */
export class Chart {
  private readonly rows: number;

  constructor(
    private readonly transport: Transport,
    seek: (frame: number) => void,
  ) {
    const svg = find<SVGSVGElement>("#chart");
    const { playbacks, splits, length } = transport;
    const { height } = playbacks[0].game;
    const stacks = playbacks.map((playback) => this.highestBySteps(playback));
    const peaks = stacks.map((stack) => Math.max(...stack));
    this.rows = Math.max(height, ...peaks);
    svg.setAttribute("viewBox", `0 0 ${STEPS} ${this.rows}`);
    find("#chart-stacks").replaceChildren(
      ...stacks.map((stack) => makePath(this.outlineOf(stack))),
    );
    const marks = splits.length > MOST_MARKS ? [] : splits;
    find("#chart-sections").setAttribute("d", marks.map((split) => this.lineAt(split)).join(""));
    const words = peaks.map((peak) => peak > height ? "over the top" : `${peak} of ${height} rows`);
    const caption = `highest: ${words.join(" and ")}`;
    const subject = stacks.length > 1
      ? "each stack through the match"
      : "the stack through the game";
    find("#peak").textContent = caption;
    setLabel(svg, `The height of ${subject}; ${caption}`);

    followPointer(svg, svg, (share) => seek(share * length));
  }

  private stepOf(frame: number): number {
    return STEPS * frame / Math.max(1, this.transport.length);
  }

  private lineAt(frame: number): string {
    return `M${this.stepOf(frame)} 0V${this.rows}`;
  }

  /** Its floor lies outside the chart, and so do its sides if the game ran to the end. */
  private outlineOf(stack: readonly number[]): string {
    const floor = this.rows + 1;
    const top = stack.map((height, step) => `V${this.rows - height}H${step + 1}`).join("");
    return `M-1 ${floor}${top}h1V${floor}`;
  }

  /** Call it with the playback at its start, where the stack is the one that was given. */
  private highestBySteps(
    { pieces, game, length }: Playback,
  ): number[] {
    let height = game.stackHeight;
    let piece = 0;
    return Array.from({ length: Math.ceil(this.stepOf(Math.max(1, length))) }, (_, step) => {
      let highest = height;
      for (; piece < pieces.length && this.stepOf(pieces[piece].frame + 1) <= step + 1; piece++) {
        highest = Math.max(highest, height = pieces[piece].height);
      }
      return highest;
    });
  }

  update(): void {
    find("#chart-cursor").setAttribute("d", this.lineAt(this.transport.frame));
  }
}

/** Each section's time, with the one being watched picked out. A click goes to its start. */
export class Sections {
  /** The frame at which each row ends. The last may be a section that was not finished. */
  private readonly ends: readonly number[];
  private readonly rows: readonly HTMLElement[];
  private current: HTMLElement | undefined;

  constructor(private readonly playback: Playback, seek: (frame: number) => void) {
    const { lastTally: { splits }, length, timeline: { game } } = playback;
    const sections = sectionsOf(game, splits).filter(({ frames }, index) =>
      frames > 0 || index === 0
    );
    this.ends = [...splits, length].slice(0, sections.length);
    const longest = Math.max(1, ...sections.map(({ frames }) => frames));
    this.rows = sections.map(({ goal, frames, isRunning }, index) => {
      const name = isRunning ? `${goal}, not reached` : `${goal}`;
      const button = make("button", name);
      setLabel(button, `${name}: go to its start`);
      const bar = make("i");
      bar.style.width = `${100 * frames / longest}%`;
      const row = tableRow(button, bar, gameTime(frames), gameTime(this.ends[index]));
      row.onclick = () => {
        seek(this.ends[index] - frames);
        find("#stage").scrollIntoView({ block: "nearest" });
      };
      return row;
    });
    find("#measure").textContent = game.rules.mode.section.measure === "level"
      ? "To level"
      : "To line";
    find("#sections").replaceChildren(...this.rows);
  }

  update(): void {
    // Past the last end, the index is -1, which is the last row.
    const row = this.rows.at(this.ends.findIndex((end) => end > this.playback.frame));
    if (row === this.current) return;
    this.current?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "true");
    this.current = row;
  }
}
