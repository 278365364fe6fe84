import type { Stretch } from "../../game/store.ts";
import type { Transport } from "../../game/watch/transport.ts";
import { colourOfGrade } from "../../game/words/review.ts";
import { gameTime } from "../../replay/time.ts";
import type { Canvas } from "./canvas.ts";

const STATUS_COLUMNS = 15;
/** Section marks any closer than this would hide the line. */
const COLUMNS_PER_MARK = 2.5;

/** A row of the window: a status, a line that marks sections, mistakes, a clip and a fault, and the time. */
export function drawSeekBar(canvas: Canvas, transport: Transport, y: number, clip?: Stretch): void {
  const { theme, theme: { glyphs } } = canvas;
  const { splits, frame, length, speed, isAtEnd, isPaused } = transport;
  const status = `${isAtEnd ? "end" : isPaused ? "paused" : "playing"} ${speed}x`;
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
  // Where two share a column, the blunder is the one that shows.
  const mistakes = transport.reviews.flatMap((review) => review.mistakes);
  for (const [grade, glyph] of [["mistake", "?"], ["blunder", glyphs.cross]]) {
    for (const piece of mistakes.filter((one) => one.grade === grade)) {
      canvas.put(columnOf(piece.spawn.shownAt), y, glyph, theme.strong(colourOfGrade(piece)));
    }
  }
  canvas.put(knob, y, glyphs.knob, theme.bold);
  if (clip) {
    const first = Math.min(end - 1, columnOf(clip.from));
    canvas.put(first, y, "[", theme.badge("yellow"));
    canvas.put(Math.max(first + 1, columnOf(clip.to)), y, "]", theme.badge("yellow"));
  }
  if (transport.replay.verdict.error) canvas.put(end, y, "!", theme.bad);
}
