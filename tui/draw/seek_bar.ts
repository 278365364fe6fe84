import { gameTime } from "../../replay/words/time.ts";
import type { Transport } from "../play/transport.ts";
import type { Canvas } from "./canvas.ts";
import type { Theme } from "./theme.ts";

const STATUS_COLUMNS = 15;
/** Section marks any closer than this would hide the line. */
const COLUMNS_PER_MARK = 2.5;

/** A row of the window: a status, a line with the sections and any fault marked, and the time. */
export function drawSeekBar(
  canvas: Canvas,
  theme: Theme,
  transport: Transport,
  y: number,
): void {
  const { glyphs } = theme;
  const { status, splits, frame, length } = transport;
  canvas.erase({ x: 0, y, width: canvas.columns, height: 1 });
  canvas.text(1, y, status, theme.accent);
  canvas.textLeftOf(canvas.columns - 1, y, `${gameTime(frame)} / ${gameTime(length)}`);

  const start = STATUS_COLUMNS;
  const end = canvas.columns - 2 * gameTime(length).length - 6;
  const columnOf = (at: number): number =>
    start + Math.round((end - start) * at / Math.max(1, length));
  const knob = columnOf(frame);
  const marks = splits.length * COLUMNS_PER_MARK <= end - start ? splits.map(columnOf) : [];
  for (let x = start; x <= end; x++) {
    const glyph = marks.includes(x) ? glyphs.tick : x < knob ? glyphs.bar : glyphs.rule;
    canvas.put(x, y, glyph, x < knob ? theme.accent : theme.dim);
  }
  canvas.put(knob, y, glyphs.knob, theme.bold);
  if (transport.played.verdict.error) canvas.put(end, y, "!", theme.bad);
}
