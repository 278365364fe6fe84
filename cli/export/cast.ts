// asciicast, version 2: what the game's own renderer would have sent to a terminal.

import { tableName, tableOf } from "../../game/scores/result.ts";
import { gamesOf } from "../../replay/open.ts";
import { Canvas, loadLettering } from "../../tui/draw/canvas.ts";
import { drawReplay } from "../../tui/draw/duel.ts";
import { comfortableWindow } from "../../tui/draw/layout.ts";
import { Theme } from "../../tui/draw/theme.ts";
import { Painter } from "../../tui/terminal/painter.ts";
import { jsonLine } from "../output.ts";
import { type Clip, pictures } from "./clip.ts";

const PICTURES_PER_SECOND = 30;
const LAST_PICTURE_SECONDS = 2;

export async function castOf(clip: Clip): Promise<string> {
  await loadLettering();
  const { rules } = gamesOf(clip.replay)[0].header;
  const wanted = comfortableWindow(rules);
  const size = { columns: Math.max(80, wanted.columns), rows: Math.max(24, wanted.rows) };
  const theme = new Theme("dark", { depth: "true", unicode: true, background: null });
  const canvas = new Canvas(size, theme);
  const painter = new Painter();
  const title = `blocky: ${tableName(tableOf(rules))}`;
  const event = (seconds: number, text: string): string =>
    jsonLine([Number(seconds.toFixed(3)), "o", text]);

  const lines = [
    jsonLine({ version: 2, width: canvas.columns, height: canvas.rows, title }),
    event(0, "\x1b[?25l"),
  ];
  let end = 0;
  for (const { transport, seconds } of pictures(clip, PICTURES_PER_SECOND)) {
    canvas.clear();
    drawReplay(canvas, transport);
    const output = painter.paint(canvas);
    if (output !== "") lines.push(event(seconds, output));
    end = seconds;
  }
  lines.push(event(end + LAST_PICTURE_SECONDS, `\x1b[m\x1b[${canvas.rows};1H\x1b[?25h`));
  return lines.join("");
}
