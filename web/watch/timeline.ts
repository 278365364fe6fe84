// Three ways to see where a replay stands, and to go elsewhere: the seek bar, the chart of the stack
// and the sections.

import { sectionsOf, sizeOfSection } from "../../game/scene/sections.ts";
import type { Playback } from "../../game/watch/playback.ts";
import type { Transport } from "../../game/watch/transport.ts";
import { gameTime } from "../../replay/time.ts";
import { find, make, makeSvg, setAria, setText, tableRow } from "../dom.ts";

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

type Seek = (frame: number) => void;
/** Brings a part of the page to the transport's frame. */
export type Follower = () => void;

/** How far along a frame is, where the whole replay measures `whole`. */
export function placeOf(frame: number, { length }: Transport, whole: number): number {
  return whole * frame / Math.max(1, length);
}

function marksOf({ splits }: Transport): readonly number[] {
  return splits.length > MOST_MARKS ? [] : splits;
}

/** The slider, marked where each section ends, and the clock below it. */
export function showSeekBar(transport: Transport, seek: Seek): Follower {
  const { length } = transport;
  const slider = find<HTMLInputElement>("#seek");
  const track = find("#marks");
  const marks = marksOf(transport).filter((split) => split < length);
  track.replaceChildren(...marks.map((split) => {
    const mark = make("i");
    mark.style.left = `${placeOf(split, transport, 100)}%`;
    return mark;
  }));
  slider.max = `${length}`;
  slider.oninput = () => seek(slider.valueAsNumber);
  // For a finger, which the slider itself would follow even as it scrolls the page.
  followPointer(find("#seek-touch"), track, (share) => seek(share * length));
  find("#length").textContent = `/ ${gameTime(length)}`;

  return () => {
    const { frame, isPlaying } = transport;
    slider.valueAsNumber = frame;
    track.style.setProperty("--played", `${placeOf(frame, transport, 100)}%`);
    setText(find("#now"), gameTime(frame));
    // A screen reader speaks each change, so a running time is given only in whole seconds.
    const spoken = `${gameTime(frame, isPlaying ? 0 : 2)} of ${gameTime(length, 0)}`;
    setAria(slider, "valuetext", spoken);
  };
}

/** The chart's width in its own units. Each shows the highest stack of its stretch of time. */
const STEPS = 180;

/** The height of each game's stack as time goes. A click seeks. */
export function showChart(transport: Transport, seek: Seek): Follower {
  const svg = find<SVGSVGElement>("#chart");
  const { playbacks, length } = transport;
  const { height } = playbacks[0].game;
  const stacks = playbacks.map((playback) => highestBySteps(playback, transport));
  const peaks = stacks.map((stack) => Math.max(...stack));
  const rows = Math.max(height, ...peaks);
  const lineAt = (frame: number): string => `M${placeOf(frame, transport, STEPS)} 0V${rows}`;
  svg.setAttribute("viewBox", `0 0 ${STEPS} ${rows}`);
  find("#chart-stacks").replaceChildren(...stacks.map((stack) => outlineOf(stack, rows)));
  find("#chart-sections").setAttribute("d", marksOf(transport).map(lineAt).join(""));

  const words = peaks.map((peak) => peak > height ? "over the top" : `${peak} of ${height} rows`);
  const caption = `highest: ${words.join(" and ")}`;
  const subject = stacks.length > 1 ? "each stack through the match" : "the stack through the game";
  find("#peak").textContent = caption;
  setAria(svg, "label", `The height of ${subject}; ${caption}`);
  followPointer(svg, svg, (share) => seek(share * length));
  return () => find("#chart-cursor").setAttribute("d", lineAt(transport.frame));
}

/** Its floor lies outside the chart, and so do its sides if the game ran to the end. */
function outlineOf(stack: readonly number[], rows: number): SVGElement {
  const floor = rows + 1;
  const top = stack.map((height, step) => `V${rows - height}H${step + 1}`).join("");
  return makeSvg("path", "d", `M-1 ${floor}${top}h1V${floor}`);
}

/** Call it with the playback at its start, where the stack is the one that was given. */
function highestBySteps({ pieces, game, length }: Playback, transport: Transport): number[] {
  const stepOf = (frame: number): number => placeOf(frame, transport, STEPS);
  let height = game.stackHeight;
  let piece = 0;
  return Array.from({ length: Math.ceil(stepOf(Math.max(1, length))) }, (_, step) => {
    let highest = height;
    for (; piece < pieces.length && stepOf(pieces[piece].frame + 1) <= step + 1; piece++) {
      highest = Math.max(highest, height = pieces[piece].height);
    }
    return highest;
  });
}

/** Each section's time or score, with the one being watched picked out. A click goes to its start. */
export function showSections({ playbacks: [playback] }: Transport, seek: Seek): Follower {
  const { lastTally, lastTally: { splits }, length, timeline: { game } } = playback;
  const sections = sectionsOf(game, lastTally).filter(({ frames }, at) => frames > 0 || at === 0);
  /** The frame at which each row ends. The last may be a section that was not finished. */
  const ends = [...splits, length].slice(0, sections.length);
  const longest = Math.max(1, ...sections.map(sizeOfSection));
  const rows = sections.map((section, index) => {
    const { goal, frames, isRunning, scored } = section;
    const name = isRunning ? `${goal}, not reached` : `${goal}`;
    const button = make("button", name);
    setAria(button, "label", `${name}: go to its start`);
    const bar = make("i");
    bar.style.width = `${100 * sizeOfSection(section) / longest}%`;
    const figures = scored
      ? [`${scored.score}`, scored.tetrisRate]
      : [frames, ends[index]].map((at) => gameTime(at));
    const row = tableRow(button, bar, ...figures);
    row.onclick = () => {
      seek(ends[index] - frames);
      find("#stage").scrollIntoView({ block: "nearest" });
    };
    return row;
  });
  const { measure } = game.rules.mode.section;
  find("#measure").textContent = measure === "level" ? "To level" : "To line";
  find("#section-own").textContent = lastTally.scoring ? "Score" : "Time";
  find("#section-more").textContent = lastTally.scoring ? "Tetris rate" : "Total";
  find("#sections").replaceChildren(...rows);

  let current: HTMLElement | undefined;
  return () => {
    // Past the last end, the index is -1, which is the last row.
    const row = rows.at(ends.findIndex((end) => end > playback.frame));
    if (row === current) return;
    current?.removeAttribute("aria-current");
    row?.setAttribute("aria-current", "true");
    current = row;
  };
}
