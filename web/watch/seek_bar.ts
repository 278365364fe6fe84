import type { Transport } from "../../game/watch/transport.ts";
import { gameTime } from "../../replay/words.ts";
import { find, make, setText } from "../dom.ts";

/** More marks than this would leave no bar between them. */
export const MOST_MARKS = 60;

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
