import assert from "node:assert/strict";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";
import {
  figure,
  passTime,
  placePiece,
  quit,
  rankedSprint,
  span,
  startGame,
} from "./game_screen.ts";
import { untilLeftEdge, untilRunning, verified, well } from "./game_screen.ts";

ptyTest("record: simulate gives the score that the screen showed", async () => {
  using box = new Sandbox();
  // Seed 3 deals L, I and J, which fill the floor row.
  await using pty = await startGame(box, ["record", "my game.blocky", "--seed", "3"]);
  await placePiece(pty, `xx${KEY.shiftLeft}`);
  await placePiece(pty);
  pty.send(`xx${KEY.shiftRight}ws`);
  await pty.until(() => figure(pty, "LINES") === "1" && well(pty)[19] === "..........");
  assert.equal(well(pty)[18], "..#....#..", "the row above stays up during the line delay");
  await pty.until(() => well(pty)[19].replaceAll("g", ".") === "..#....#..");
  const score = Number(figure(pty, "SCORE"));
  assert.equal(score, 2);

  await pty.press(KEY.escape, "Esc quit");
  assert.match(pty.text, /Score +2\b[^]*my game\.blocky/);
  pty.send(KEY.escape);
  assert.equal(await pty.exited(), 0);
  assert.match(pty.text, /blocky@1 +score 2 +grade 9.*quit\nReplay: my game\.blocky/);
  assert.equal((await verified(box, "my game.blocky")).score, score);
  assert.deepEqual(box.replays(), []);
});

ptyTest(
  "play: the screen has the well in its centre, the next piece, the ghost and the keys",
  async () => {
    using box = new Sandbox();
    await using pty = await startGame(box, ["play", "--seed", "1"]);
    assert.equal(pty.lines[23].slice(29, 51), `▝${"▀".repeat(20)}▘`);
    assert.deepEqual(pty.lines.slice(0, 2).map((line) => line.slice(36, 42)), ["  ████", "████  "]);
    assert.deepEqual(well(pty).slice(18), ["...ggg....", "....g....."]);
    const figures = ["GRADE", "NEXT GRADE", "SCORE", "LEVEL", "LINES"].map((label) =>
      figure(pty, label)
    );
    assert.deepEqual(figures, ["9", "400", "0", "0 / 99", "0"]);
    assert.match(pty.text, /▌ R E X +turn right/);
    assert.match(pty.text, /taps \(no release\)/);

    // The lock bar runs down while the piece rests, and then the piece flashes in the text's colour.
    await pty.press("w", /▌ ━{1,9}·+/);
    await pty.until(() => well(pty)[19] === "....#....." && pty.cell(38, 22).isFgDefault());
    await pty.until(() => !pty.cell(38, 22).isFgDefault());
  },
);

ptyTest("play: a click on the button starts the mode that was clicked", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, []);
  const click = (text) => {
    const y = pty.lines.findIndex((line) => line.includes(text));
    return `\x1b[<0;${pty.lines[y].indexOf(text) + 1};${y + 1}M`;
  };
  await pty.until("Play blocky");
  const timesMouseWasTaken = () => pty.output.split("\x1b[?1000h").length - 1;
  assert.equal(timesMouseWasTaken(), 1);
  await pty.press(KEY.ctrlZ, () => timesMouseWasTaken() === 2 && pty.text.includes("Play blocky"));
  assert.equal(pty.terminal.modes.mouseTrackingMode, "vt200");
  await pty.press(click("death"), "Play death");
  await pty.press(click("Play death"), /DEATH[^]*READY/);
  assert.equal(pty.terminal.modes.mouseTrackingMode, "none");
});

ptyTest("record: leaving before the first frame writes nothing, even with --force", async () => {
  using box = new Sandbox();
  box.write("old.blocky", "precious");
  for (const args of [["new.blocky"], ["old.blocky", "--force"]]) {
    await using pty = Pty.blocky(box, ["record", ...args]);
    await pty.until("Enter start");
    pty.send(` ${KEY.escape}${KEY.escape}`);
    assert.equal(await pty.exited(), 0);
  }
  assert.deepEqual([box.exists("new.blocky"), box.read("old.blocky"), box.replays()], [
    false,
    "precious",
    [],
  ]);
});

ptyTest("record: a file that exists or cannot be written is refused before the game", async () => {
  using box = new Sandbox();
  box.write("old.blocky", "precious");
  for (
    const [file, cause] of [["old.blocky", "exists already"], [
      "no/such.blocky",
      "cannot be written",
    ], ["home", "it is a folder"]]
  ) {
    await using pty = Pty.blocky(box, ["record", file]);
    assert.equal(await pty.exited(), 2);
    assert.ok(pty.text.includes(`${file}: `) && pty.text.includes(cause), pty.text);
  }
  assert.equal(box.read("old.blocky"), "precious");
});

ptyTest(
  "record: Backspace restarts at once, and further games go to the replay folder",
  async () => {
    using box = new Sandbox();
    box.write("one.blocky", "x".repeat(9999));
    await using pty = await startGame(box, ["record", "one.blocky", "--force", "--mode", "sprint"]);
    await pty.press(" ", () => figure(pty, "SCORE") !== "0");
    const mark = pty.output.length;
    await pty.press(KEY.backspace, () => figure(pty, "SCORE") === "0");
    await untilRunning(pty);
    assert.ok(!pty.output.slice(mark).includes("READY"));
    await quit(pty);
    assert.match(pty.text, /Replay: one\.blocky/);
    assert.equal((await verified(box, "one.blocky")).pieces, 1);
    assert.equal((await verified(box, box.replays()[0])).pieces, 0);
  },
);

ptyTest("play: keys mashed at game over do not dismiss it, and it gives the rank", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, ["play", "--mode", "marathon", "--height", "4"]);
  pty.send(" c".repeat(12));
  await pty.until("GAME OVER");
  await pty.press(` ${KEY.enter}${KEY.escape}m`, "play again");
  assert.match(
    pty.text,
    /Pieces a second[^]*Tetris rate[^]*Rank 1 of 1[^]*~\/\.local\/share\/blocky\/replays/,
  );
  await pty.press(KEY.enter, "READY");
  await quit(pty);
  const [game] = await box.json(["scores"]);
  assert.deepEqual([game.variant, game.end, [game.file]], ["10x4", "topout", box.replays()]);
});

ptyTest(
  "play: a pause hides the well, stops the clock, writes nothing and is counted",
  async () => {
    using box = new Sandbox();
    await using pty = await startGame(box, ["play"]);
    await placePiece(pty);
    await pty.press("p", "PAUSED");
    assert.ok(!pty.text.includes("█"));
    const time = figure(pty, "TIME"), written = pty.output.length;
    // Starting another process takes many frames, and shows that the count is already on the disk.
    assert.equal((await box.json(["simulate", box.replays()[0]]))[0].status, "incomplete");
    assert.match(box.read(box.replays()[0]), /^meta pauses 1$/m);
    assert.deepEqual([figure(pty, "TIME"), pty.output.length], [time, written]);
    await pty.press(" ", "█");
    await pty.press(KEY.focusLost, "PAUSED");
    await quit(pty);
    assert.match(box.read(box.replays()[0]), /^meta pauses 2$/m);
    assert.equal((await verified(box, box.replays()[0])).pieces, 1);
  },
);

ptyTest(
  "sprint: hold, the flags in the replay, a named clear and the split against the best",
  async () => {
    using box = new Sandbox();
    await rankedSprint(box, "best", 1);
    await using menu = Pty.blocky(box, ["play", "--mode", "sprint"]);
    await menu.until(/sprint .* 0:\d\d\.\d\d/);
    await menu.press(KEY.enter, "SECTIONS vs BEST");

    box.write("bar.pieces", "piece A red\n####\n");
    const args = [
      "--mode",
      "sprint",
      "--lines",
      "11",
      "--das",
      "7",
      "--sdf",
      "instant",
      "--width",
      "4",
      "--pieces",
      "bar.pieces",
    ];
    await using pty = await startGame(box, ["record", "s.blocky", ...args], { keyboardFlags: 15 });
    const tap = (code) => `\x1b[${code}u\x1b[${code};1:3u`;
    await pty.press(tap(99) + tap(32) + tap(32), /SINGLE[^]*COMBO 1[^]*PERFECT/);
    assert.equal(figure(pty, "LINES"), "2 / 11");
    await pty.press(tap(32).repeat(9), "COMPLETE");
    assert.match(pty.text, / 10 0:0\d\.\d[^]* 11 0:0\d\.\d/);
    await quit(pty);
    assert.match(
      box.read("s.blocky"),
      /set das 7\nset arr 2\nset sdf instant\nset lines 11\nsize 4 20\npiece A red ####/,
    );
    Deno.removeSync(box.at("bar.pieces"));
    const { end, lines } = await verified(box, "s.blocky");
    assert.deepEqual([end, lines], ["complete", 11]);
  },
);

ptyTest("marathon: a new piece shows whole above the well, with five previews", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["record", "m.blocky", "--mode", "marathon", "--seed", "1"]);
  await pty.until("Enter start");
  await pty.press(KEY.enter, "READY");
  assert.deepEqual(well(pty, 21).slice(0, 2), ["....#.....", "...###...."]);
  assert.equal(pty.lines.map((line) => line.slice(52, 62)).join("").split("██").length - 1, 5 * 4);
  await untilRunning(pty);
  await pty.press(`a${KEY.shiftLeft} `, () => figure(pty, "SCORE") !== "0");
  const score = Number(figure(pty, "SCORE"));
  await quit(pty);
  const result = await verified(box, "m.blocky");
  assert.deepEqual([result.score, result.well], [score, ["TTT.......", ".T........"]]);
});

ptyTest("cluster: drop lands a piece without locking it, and down locks it", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, [
    "record",
    "c.blocky",
    "--mode",
    "cluster",
    "--seed",
    "1",
  ]);
  assert.deepEqual(span(pty), [5, 7]);
  pty.send(KEY.shiftLeft);
  await untilLeftEdge(pty, 0);
  await pty.press("wds", () => figure(pty, "PIECES") === "1");
  await passTime(pty, 0.1);
  await quit(pty);
  assert.deepEqual((await verified(box, "c.blocky")).well, [".BBB.........."]);
});
