import type { Stats } from "../../game/scores/stats.ts";
import type { Playback } from "../../game/watch/playback.ts";
import type { Transport } from "../../game/watch/transport.ts";
import { counted } from "../../replay/words.ts";
import { find, makePath, setLabel } from "../dom.ts";
import { MOST_MARKS } from "./seek_bar.ts";

/** The chart's width in its own units. Each shows the highest stack of its stretch of time. */
const STEPS = 180;

/** The height of each game's stack as time goes. A click seeks. */
export class Chart {
  private readonly rows: number;

  constructor(
    private readonly transport: Transport,
    stats: readonly Stats[],
    seek: (frame: number) => void,
  ) {
    const svg = find<SVGSVGElement>("#chart");
    const { playbacks, splits, length } = transport;
    const { height } = playbacks[0].game;
    const stacks = playbacks.map((playback, index) =>
      this.highestBySteps(playback, stats[index].heights)
    );
    const peaks = stacks.map((stack) => Math.max(...stack));
    this.rows = Math.max(height, ...peaks);
    svg.setAttribute("viewBox", `0 0 ${STEPS} ${this.rows}`);
    find("#chart-stacks").replaceChildren(
      ...stacks.map((stack) => makePath(this.outlineOf(stack))),
    );
    const marks = splits.length > MOST_MARKS ? [] : splits;
    find("#chart-sections").setAttribute("d", marks.map((split) => this.lineAt(split)).join(""));
    const caption = `highest: ${peaks.join(" and ")} of ${counted(height, "row")}`;
    const subject = stacks.length > 1
      ? "each stack through the match"
      : "the stack through the game";
    find("#peak").textContent = caption;
    setLabel(svg, `The height of ${subject}; ${caption}`);

    svg.onclick = svg.onpointermove = ({ type, buttons, clientX }: MouseEvent) => {
      const { left, width } = svg.getBoundingClientRect();
      if (type === "click" || buttons === 1) seek((clientX - left) / width * length);
    };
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
    { pieceFrames, game, length }: Playback,
    heights: readonly number[],
  ): number[] {
    let height = game.stackHeight;
    let piece = 0;
    return Array.from({ length: Math.ceil(this.stepOf(Math.max(1, length))) }, (_, step) => {
      let highest = height;
      for (; piece < heights.length && this.stepOf(pieceFrames[piece]) <= step + 1; piece++) {
        highest = Math.max(highest, height = heights[piece]);
      }
      return highest;
    });
  }

  update(): void {
    find("#chart-cursor").setAttribute("d", this.lineAt(this.transport.frame));
  }
}
