// asciicast, version 2: what the game's own renderer would have sent to a terminal.

import { tableName, tableOf } from "../../replay/ranking.ts";
import { Canvas } from "../../tui/draw/canvas.ts";
import { comfortableWindow } from "../../tui/draw/layout.ts";
import { Painter } from "../../tui/draw/painter.ts";
import { drawScene } from "../../tui/draw/scene.ts";
import { Theme } from "../../tui/draw/theme.ts";
import { jsonLine } from "../output.ts";
import { type Clip, LAST_PICTURE_SECONDS, pictures } from "./clip.ts";

const PICTURES_PER_SECOND = 30;

export function exportClip(clip: Clip): string {
  const { rules } = clip.timeline.header, wanted = comfortableWindow(rules);
  const canvas = new Canvas({
    columns: Math.max(80, wanted.columns),
    rows: Math.max(24, wanted.rows),
  });
  const theme = new Theme("dark", { depth: "true", unicode: true, light: false });
  const painter = new Painter(), title = `blocky: ${tableName(tableOf(rules))}`;
  const event = (seconds: number, text: string): string =>
    jsonLine([Number(seconds.toFixed(3)), "o", text]);

  const lines = [
    jsonLine({ version: 2, width: canvas.columns, height: canvas.rows, title }),
    event(0, "\x1b[?25l"),
  ];
  let end = 0;
  for (
    const { playback: { game, tally, litButtons }, seconds } of pictures(clip, PICTURES_PER_SECOND)
  ) {
    canvas.clear();
    drawScene(canvas, theme, { game, tally, litButtons });
    const output = painter.paint(canvas);
    if (output !== "") lines.push(event(seconds, output));
    end = seconds;
  }
  lines.push(event(end + LAST_PICTURE_SECONDS, `\x1b[m\x1b[${canvas.rows};1H\x1b[?25h`));
  return lines.join("");
}
