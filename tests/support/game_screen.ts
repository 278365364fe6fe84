// Reads a game off the emulator's screen, as a player would.

import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { contrast } from "../../game/scene/palette.ts";
import { record, verify } from "../../replay/mod.ts";
import { KEY, Pty } from "./pty.ts";

/** The value under a label, such as SCORE. The first one on the screen is the player's own. */
export function figure(pty, label) {
  const { lines } = pty;
  const wall = lines.find((line) => line.includes("▐"))?.indexOf("▐");
  const y = lines.findIndex((line) => line.slice(0, wall).endsWith(`  ${label} `));
  return y < 0 ? null : lines[y + 1].slice(Math.max(0, wall - 11), wall).trim();
}

export function seconds(pty) {
  const time = /^(\d+):(\d\d\.\d)$/.exec(figure(pty, "TIME") ?? "");
  return time ? time[1] * 60 + Number(time[2]) : 0;
}

const CUBE = [0, 95, 135, 175, 215, 255];

/** A cell's foreground as 0xrrggbb, or null for one of the terminal's own colours. */
export function inkOf(cell) {
  const index = cell.getFgColor();
  if (cell.isFgRGB()) return index;
  if (index < 16) return null;
  if (index >= 232) return (8 + 10 * (index - 232)) * 0x010101;
  return [36, 6, 1].reduce((rgb, step) => rgb << 8 | CUBE[Math.floor((index - 16) / step) % 6], 0);
}

/** `#` for a block, `g` for a ghost and `.` for neither, on a dark background. */
export function markOf(cell) {
  if (!cell.isInverse()) return ".";
  const ink = inkOf(cell) ?? 0xffffff;
  const isGrey = ink % 0x010101 === 0;
  return contrast(ink, 0x1c1c1c) < (isGrey ? 4 : 2) ? "g" : "#";
}

/** The first well's rows from the top, as marks. */
export function well(pty, rows = 20) {
  const { lines } = pty;
  const wall = lines.findLastIndex((line) => line.includes("▐"));
  if (wall < 0) return [];
  const left = lines[wall].indexOf("▐") + 1;
  const width = (lines[wall].indexOf("▌") - left) / 2;
  const mark = (x, y) => /[ ▔▁]/.test(lines[y][x]) ? markOf(pty.cell(x, y)) : ".";
  return Array.from(
    { length: rows },
    (_, row) =>
      Array.from({ length: width }, (_, x) => mark(left + 2 * x, wall + 1 - rows + row)).join(""),
  );
}

/** How many cells of blocks are outside the first well, to its right. */
export function previewCells(pty) {
  const right = pty.lines.find((line) => line.includes("▌")).indexOf("▌");
  const marks = pty.lines.flatMap((line, y) =>
    [...line.slice(right)].map((_, x) => markOf(pty.cell(right + x, y)))
  );
  return marks.filter((mark) => mark === "#").length / 2;
}

/** The leftmost and rightmost columns of the blocks in the well's upper half, or null. */
export function span(pty) {
  const rows = well(pty).slice(0, 10).filter((row) => row.includes("#"));
  if (rows.length === 0) return null;
  return [
    Math.min(...rows.map((row) => row.indexOf("#"))),
    Math.max(...rows.map((row) => row.lastIndexOf("#"))),
  ];
}

export function untilLeftEdge(pty, column) {
  return pty.until(() => span(pty)?.[0] === column);
}

export function untilRunning(pty) {
  const hasRun = () => seconds(pty) > 0 || /^1:/.test(figure(pty, "TIME LEFT"));
  return pty.until(() => hasRun() && !/READY|PAUSED/.test(pty.text));
}

/** Starts a game from the welcome screen, and waits out the countdown. */
export async function startGame(sandbox, args, options) {
  const pty = Pty.blocky(sandbox, args, options);
  await pty.until("Enter start");
  const [shown] = await pty.press(KEY.enter, /READY|WHICH KEYS/);
  if (shown !== "READY") await pty.press(KEY.enter, "READY");
  await untilRunning(pty);
  return pty;
}

/** Lands and locks an arcade piece, and waits for the next. */
export function placePiece(pty, moves = "") {
  const level = figure(pty, "LEVEL");
  return pty.press(`${moves}ws`, () => figure(pty, "LEVEL") !== level && span(pty));
}

export async function quit(pty) {
  pty.send(KEY.ctrlC);
  assert.equal(await pty.exited(), 0);
}

/** The input words of a replay, in order and without their frames. */
export function inputsOf(replay) {
  return replay.split("\n").filter((line) => /^\d+ (?!check|end)/.test(line))
    .flatMap((line) => line.split(" ").slice(1));
}

export function verified(sandbox, path) {
  const result = verify(sandbox.read(path));
  assert.equal(result.status, "verified", JSON.stringify(result));
  return result;
}

/** Puts a finished sprint on the score table: a bot's game, without its mark. */
export function rankedSprint(sandbox, name, seed) {
  const recording = record({ mode: "sprint", seed }, { seed: "random" });
  const bot = new Bot();
  while (recording.game.ending === null) {
    bot.act(recording.game, recording);
    recording.advanceTo(recording.game.frame + 1);
  }
  return sandbox.write(`${sandbox.replayFolder}/${name}.blocky`, recording.finish());
}
