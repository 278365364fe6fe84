// Reads a game off the emulator's screen, as a player would.

import assert from "node:assert/strict";
import { KEY, Pty } from "../support/pty.ts";

/** The value under a label, such as SCORE. The first one on the screen is the player's own. */
export function figure(pty, label) {
  const { lines } = pty, wall = lines.find((line) => line.includes("▝"))?.indexOf("▝");
  const y = lines.findIndex((line) => line.slice(0, wall).endsWith(`${label} `));
  return y < 0 ? null : lines[y + 1].slice(Math.max(0, wall - 11), wall).trim();
}

export function seconds(pty) {
  const time = /^(\d+):(\d\d\.\d)$/.exec(figure(pty, "TIME") ?? "");
  return time ? time[1] * 60 + Number(time[2]) : 0;
}

/** Waits while the game's own clock runs on. */
export function passTime(pty, duration) {
  const end = seconds(pty) + duration;
  return pty.until(() => seconds(pty) >= end);
}

/** The first well's rows from the top, with `#` for a block, `g` for the ghost and `.` for none. */
export function well(pty, rows = 20) {
  const { lines } = pty, floor = lines.findIndex((line) => line.includes("▝"));
  if (floor < 0) return [];
  const left = lines[floor].indexOf("▝") + 1, right = lines[floor].indexOf("▘");
  return lines.slice(floor - rows, floor).map((line) =>
    line.slice(left, right).match(/../g).map((cell) => ({ "██": "#", "[]": "g" })[cell] ?? ".")
      .join("")
  );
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
  return pty.until(() => seconds(pty) > 0 && !/READY|PAUSED/.test(pty.text));
}

/** Starts a game from the welcome screen, and waits out the countdown. */
export async function startGame(sandbox, args, options) {
  const pty = Pty.blocky(sandbox, args, options);
  await pty.until(options?.keyboardFlags === 15 ? "held keys (kitty)" : "Enter start");
  await pty.press(KEY.enter, "READY");
  await untilRunning(pty);
  return pty;
}

/** Lands and locks an arcade piece, and waits for the next. */
export async function placePiece(pty, moves = "") {
  const level = figure(pty, "LEVEL");
  await pty.press(`${moves}ws`, () => figure(pty, "LEVEL") !== level && span(pty));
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

export async function verified(sandbox, path) {
  const [result] = await sandbox.json(["simulate", path]);
  assert.equal(result.status, "verified", JSON.stringify(result));
  return result;
}

/** Puts a finished sprint on the score table: a bot's game, without its mark. */
export async function rankedSprint(sandbox, name, seed) {
  const path = `${sandbox.replayFolder}/${name}.blocky`;
  await sandbox.run(["bot", "-m", "sprint", "-s", `${seed}`, "-o", `${name}.blocky`]);
  sandbox.write(path, sandbox.read(`${name}.blocky`).replace(/^meta bot.*/m, "meta seed random"));
  return path;
}
