import type { Playback } from "../../replay/playback.ts";
import { gameTime } from "../../replay/time.ts";
import type { Canvas } from "./canvas.ts";
import type { Theme } from "./theme.ts";

const STATUS_COLUMNS = 15;
/** Section marks any closer than this would hide the line. */
const COLUMNS_PER_MARK = 2.5;

/** The window's last row: a status, a line with the sections and any fault marked, and the time. */
export function drawTimeline(
  canvas: Canvas,
  theme: Theme,
  playback: Playback,
  status: string,
): void {
  const { glyphs } = theme, { frame, length, splits } = playback, y = canvas.rows - 1;
  canvas.text(1, y, status, theme.accent);
  canvas.textLeftOf(canvas.columns - 1, y, `${gameTime(frame)} / ${gameTime(length)}`);

  const start = STATUS_COLUMNS, end = canvas.columns - 2 * gameTime(length).length - 6;
  const columnOf = (at: number): number =>
    start + Math.round((end - start) * at / Math.max(1, length));
  const knob = columnOf(frame);
  const marks = splits.length * COLUMNS_PER_MARK <= end - start ? splits.map(columnOf) : [];
  for (let x = start; x <= end; x++) {
    const glyph = marks.includes(x) ? glyphs.tick : x < knob ? glyphs.bar : glyphs.rule;
    canvas.put(x, y, glyph, x < knob ? theme.accent : theme.dim);
  }
  canvas.put(knob, y, glyphs.knob, theme.bold);
  if (playback.timeline.verdict.error) canvas.put(end, y, "!", theme.bad);
}
