import { firstLevelOf } from "../../engine/rules.ts";
import type { Playback } from "../../game/watch/playback.ts";
import { sectionFrames, sectionGoal } from "../../replay/tally/tally.ts";
import { capitalised, gameTime } from "../../replay/words.ts";
import { find, make, setLabel, tableRow } from "../dom.ts";

/** Each section's time, with the one being watched picked out. A click goes to its start. */
export class Sections {
  /** The frame at which each row ends. The last may be a section that was not finished. */
  private readonly ends: readonly number[];
  private readonly rows: readonly HTMLElement[];
  private current: HTMLElement | undefined;

  constructor(private readonly playback: Playback, seek: (frame: number) => void) {
    const { splits, length, timeline: { game } } = playback;
    const { measure, last } = game.rules.mode.section;
    // A roll comes after the last section.
    const isDone = game.ending === "complete" || game[measure] === last;
    const hasRest = splits.length === 0 || !isDone && splits.at(-1)! < length;
    this.ends = hasRest ? [...splits, length] : splits;
    const times = sectionFrames(this.ends);
    const longest = Math.max(1, ...times);
    this.rows = times.map((frames, index) => {
      const from = index === 0 ? firstLevelOf(game.rules) : sectionGoal(game, index - 1);
      const isLast = index === times.length - 1;
      const isCutShort = isLast && (hasRest || game[measure] < sectionGoal(game, index));
      const to = isCutShort ? game[measure] : sectionGoal(game, index);
      const button = make("button", `${from}–${to}`);
      setLabel(button, `${from}–${to}: go to its start`);
      const bar = make("i");
      bar.style.width = `${100 * frames / longest}%`;
      const row = tableRow(button, bar, gameTime(frames), gameTime(this.ends[index]));
      row.onclick = () => seek(this.ends[index] - frames);
      return row;
    });
    find("#measure").textContent = capitalised(measure);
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
