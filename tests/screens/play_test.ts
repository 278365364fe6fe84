import assert from "node:assert/strict";
import { verify } from "../../replay/mod.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import {
  figure,
  placePiece,
  previewCells,
  quit,
  rankedSprint,
  span,
  untilLeftEdge,
  untilRunning,
  verified,
  well,
} from "../support/game_screen.ts";
import { KEY } from "../support/pty.ts";

screenTest("play: the row above a clear stays up during the line delay", async (box) => {
  // Seed 3 deals L, I and J, which fill the floor row.
  using tty = await playing(box, { seed: 3 });
  placePiece(tty, `xx${KEY.shiftLeft}`);
  placePiece(tty);
  tty.send(`xx${KEY.shiftRight}ws`);
  tty.until(() => figure(tty, "LINES") === "1" && well(tty)[19] === "..........");
  assert.equal(well(tty)[18], "..#....#..");
  tty.until(() => well(tty)[19].replaceAll("g", ".") === "..#....#..");
  assert.equal(figure(tty, "SCORE"), "2");
});

screenTest(
  "play: the screen has the well in its centre, the next piece, the ghost and the keys",
  async (box) => {
    using tty = await playing(box, { seed: 1 });
    assert.equal(tty.lines[22].slice(29, 51), `▝${"▀".repeat(20)}▘`);
    assert.equal(previewCells(tty), 4);
    assert.deepEqual(well(tty).slice(18), ["...ggg....", "....g....."]);
    const figures = ["GRADE", "NEXT GRADE", "SCORE", "LEVEL", "LINES"].map((label) =>
      figure(tty, label)
    );
    assert.deepEqual(figures, ["9", "400", "0", "0 / 99", "0"]);
    assert.match(tty.text, /▌ R E X +turn right/);
    assert.match(tty.text, /Shift\+←→ +to wall/);
    assert.ok(tty.press("w", /▌ ━{1,9}─+/), "the lock bar runs down while the piece rests");
  },
);

screenTest("play: a click chooses a mode, and a second starts it", async (box) => {
  using tty = await FakeTerminal.start(box, {});
  const click = (text) => {
    const y = tty.lines.findIndex((line) => line.includes(text));
    return `\x1b[<0;${tty.lines[y].indexOf(text) + 1};${y + 1}M`;
  };
  tty.until("[blocky]");

  assert.equal(tty.terminal.modes.mouseTrackingMode, "vt200");
  tty.press(click("death"), "[death]");
  tty.press(click("[death]"), /DEATH[^]*READY/);
  assert.equal(tty.terminal.modes.mouseTrackingMode, "none");
});

screenTest(
  "record: leaving before the first frame writes nothing, even with --force",
  async (box) => {
    box.write("old.blocky", "precious");
    for (const args of [{ record: "new.blocky" }, { record: "old.blocky", force: true }]) {
      using tty = await FakeTerminal.start(box, args);
      tty.until("Enter start");
      tty.send(` ${KEY.escape}${KEY.escape}`);
      assert.equal(await tty.exited(), 0);
    }
    assert.deepEqual([box.exists("new.blocky"), box.read("old.blocky"), box.replays()], [
      false,
      "precious",
      [],
    ]);
  },
);

screenTest(
  "record: Backspace restarts at once, and further games go to the replay folder",
  async (box) => {
    box.write("one.blocky", "x".repeat(9999));
    using tty = await playing(box, { record: "one.blocky", force: true, mode: "marathon" });
    tty.press(" ", () => figure(tty, "SCORE") !== "0");
    const mark = tty.output.length;
    tty.press(KEY.backspace, () => figure(tty, "SCORE") === "0");
    untilRunning(tty);
    assert.ok(!tty.output.slice(mark).includes("READY"));
    tty.press(" ", () => figure(tty, "SCORE") !== "0");
    await quit(tty);
    assert.match(tty.host.store.games.partingLines().join(), /Replay: \S*one\.blocky/);
    assert.equal(verified(box, "one.blocky").pieces, 1);
    assert.equal(verified(box, box.replays()[0]).pieces, 1);
  },
);

screenTest("a game with no piece placed is not kept, unless record asked for it", async (box) => {
  using tty = await playing(box, { record: "one.blocky", mode: "zen" });
  tty.press(KEY.escape, "Saved as");
  tty.press(KEY.backspace, "TIME");
  tty.press("xp", "PAUSED");
  tty.press(KEY.escape, "Not kept, since you placed no piece");
  assert.deepEqual(box.replays(), []);
  tty.press(KEY.backspace, "TIME");
  tty.press(" ", () => figure(tty, "PIECES") === "1");
  tty.press(`u${KEY.escape}`, "Not kept");
  await quit(tty);
  assert.deepEqual([box.replays(), verified(box, "one.blocky").pieces], [[], 0]);
  assert.match(tty.host.store.games.partingLines().join("\n"), /^.*\nReplay: \S*one\.blocky$/);
});

screenTest(
  "play: keys mashed at game over do not dismiss it, and it gives the rank",
  async (box) => {
    using tty = await playing(box, { mode: "marathon", height: 4 });
    tty.send(" c".repeat(12));
    tty.until("Pieces a second");
    tty.press(` ${KEY.enter}${KEY.escape}m`, "play again");
    assert.match(
      tty.text,
      /Rank 1 of 1[^]*Pieces a second[^]*Tetris rate[^]*Saved as 2026\S+\.blocky/,
    );
    tty.press(KEY.enter, "READY");
    await quit(tty);
    const [game] = await box.json(["scores"]);
    assert.deepEqual([game.variant, game.end, [game.file]], ["10x4", "topout", box.replays()]);
  },
);

screenTest(
  "play: a pause hides the well, stops the clock, writes nothing and is counted",
  async (box) => {
    using tty = await playing(box, {});
    placePiece(tty);
    tty.press("p", "PAUSED");
    assert.deepEqual([previewCells(tty), span(tty), well(tty)[19]], [0, null, ".........."]);
    const time = figure(tty, "TIME");
    const written = tty.output.length;
    tty.wait(5000);
    assert.ok(tty.clock.isIdle);
    assert.equal(verify(box.read(box.replays()[0])).status, "incomplete");
    assert.match(box.read(box.replays()[0]), /^meta pauses 1$/m);
    assert.deepEqual([figure(tty, "TIME"), tty.output.length], [time, written]);
    tty.press(" ", "READY");
    tty.press(KEY.focusLost, "PAUSED");
    await quit(tty);
    assert.match(box.read(box.replays()[0]), /^meta pauses 2$/m);
    assert.equal(verified(box, box.replays()[0]).pieces, 1);
  },
);

screenTest(
  "sprint: hold, the flags in the replay, a named clear and the split against the best",
  async (box) => {
    rankedSprint(box, "best", 1);
    using menu = await FakeTerminal.start(box, { mode: "sprint" });
    menu.until(/Your best +0:\d\d\.\d\d/);
    menu.resize(100, 24);
    menu.press(KEY.enter, "SECTIONS vs BEST");

    const pieces = box.write("bar.pieces", "piece A red\n####\n");
    const flags = { mode: "sprint", lines: 11, das: 7, sdf: "instant", width: 4, pieces };
    using tty = await playing(box, { record: "s.blocky", ...flags }, { keyboardFlags: 15 });
    const tap = (code) => `\x1b[${code}u\x1b[${code};1:3u`;
    tty.press(tap(99) + tap(32) + tap(32), /PERFECT[^]*SINGLE[^]*COMBO 1/);
    assert.equal(figure(tty, "LINES"), "2 / 11");
    tty.press(tap(32).repeat(9), "Pieces a second");
    assert.match(tty.text, / 10 0:0\d\.\d[^]* 11 0:0\d\.\d/);
    await quit(tty);
    assert.match(
      box.read("s.blocky"),
      /set das 7\nset arr 2\nset sdf instant\nset lines 11\nsize 4 20\npiece A red ####/,
    );
    Deno.removeSync(box.at("bar.pieces"));
    const { end, lines } = verified(box, "s.blocky");
    assert.deepEqual([end, lines], ["complete", 11]);
  },
);

screenTest("marathon: a new piece shows whole above the well, with five previews", async (box) => {
  using tty = await FakeTerminal.start(box, { record: "m.blocky", mode: "marathon", seed: 1 });
  tty.until("Enter start");
  tty.press(KEY.enter, "READY");
  assert.deepEqual(well(tty, 21).slice(0, 2), ["....#.....", "...###...."]);
  assert.equal(previewCells(tty), 5 * 4);
  untilRunning(tty);
  tty.press(`a${KEY.shiftLeft} `, () => figure(tty, "SCORE") !== "0");
  const score = Number(figure(tty, "SCORE"));
  await quit(tty);
  const result = verified(box, "m.blocky");
  assert.deepEqual([result.score, result.well], [score, ["TTT.......", ".T........"]]);
});

screenTest("cluster: drop lands a piece without locking it, and down locks it", async (box) => {
  using tty = await playing(box, { record: "c.blocky", mode: "cluster", seed: 1 });
  assert.deepEqual(span(tty), [5, 7]);
  tty.send(KEY.shiftLeft);
  untilLeftEdge(tty, 0);
  tty.press("wds", () => figure(tty, "PIECES") === "1");
  tty.wait(100);
  await quit(tty);
  assert.deepEqual(verified(box, "c.blocky").well, [".BBB.........."]);
});
