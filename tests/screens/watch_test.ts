import assert from "node:assert/strict";
import { toShareCode } from "../../replay/mod.ts";
import { assertRefused } from "../cli/samples.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { figure, quit, rankedSprint, untilRunning, verified } from "../support/game_screen.ts";
import { KEY } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";

// Its first piece locks on frame 27, and its last on frame 37260, with a score of 183302.
const LONG = `${ROOT}/fixtures/long/master-long-001.blocky`;

screenTest("watch: pauses, steps by frame and piece, jumps, and changes speed", async (box) => {
  using tty = await FakeTerminal.start(box, { watch: LONG });
  tty.until("playing 1x");
  tty.press(` ${KEY.home}`, /paused 1x .* 0:00\.00 \/ 10:21\.01/);
  tty.press("x", " 0:00.46 /");
  tty.press("..,", " 0:00.48 /");
  tty.press("xzz", " 0:00.00 /");
  tty.press("g1:30\r", " 1:30.00 /");
  tty.press(KEY.left, " 1:25.00 /");
  tty.press("3", () => /^30\d \/ 399/.test(figure(tty, "LEVEL")));
  tty.press("nnb", () => /^40\d \/ 499/.test(figure(tty, "LEVEL")));
  tty.press(KEY.down.repeat(5), "paused 0.25x");
  tty.press(`${KEY.up.repeat(9)}g10:10\r `, /end 16x/);
  assert.deepEqual([figure(tty, "SCORE"), figure(tty, "GRADE")], ["183302", "GM"]);
  tty.send(KEY.escape);
  assert.equal(await tty.exited(), 0);
});

screenTest(
  "watch: taking over makes a new practice replay, and leaves the original alone",
  async (box) => {
    const original = rankedSprint(box, "0-best", 1);
    const text = box.read(original);
    using tty = await FakeTerminal.start(box, { watch: original });
    tty.until("playing");
    tty.press(" g10\r", " 0:10.00 /");
    const { pieces } = tty.app.screen.transport.longest.game;
    tty.press("t", "READY");
    untilRunning(tty);
    tty.send(" ");
    tty.press(KEY.escape, "Not ranked: practice");
    await quit(tty);

    const [, taken] = box.replays();
    assert.equal(verified(box, taken).pieces, pieces + 1);
    assert.match(box.read(taken), /^meta practice taken over at frame 600$/m);
    assert.equal(box.read(original), text);
    assert.deepEqual((await box.json(["scores"])).map(({ file }) => file), [original]);
  },
);

screenTest(
  "watch: a mismatch or an incomplete replay plays up to its fault and shows it",
  async (box) => {
    const lines = Deno.readTextFileSync(LONG).split("\n");
    const cases = [
      [
        lines.join("\n").replace("27 check 1 0", "27 check 1 50"),
        /MISMATCH[^]*line 14[^]*score is 0, not 50[^]* 0:00\.46 \/ 0:00\.46/,
      ],
      [`${lines.slice(0, 14).join("\n")}\n`, /INCOMPLETE[^]*there is no end/],
    ];
    for (const [text, shown] of cases) {
      using tty = await FakeTerminal.start(box, { watch: box.write("bad.blocky", text) });
      assert.ok(tty.until(shown));
    }
  },
);

screenTest("watch: text from meta is shown, never obeyed", async (box) => {
  const replay = "blocky 1\nmode master\nmeta player \x1b]0;owned\x07\u009b2J漢字\n9 end quit\n";
  using tty = await FakeTerminal.start(box, { watch: box.write("w.blocky", replay) }, {
    columns: 120,
  });
  tty.until("end 1x");
  const leftColumn = tty.lines.map((line) => line.slice(0, 35).trim()).join("");
  assert.match(leftColumn, /\\u001b\]0;owned\\u0007\\u009b2J漢字/);
  assert.ok(!tty.output.includes("\x1b]0") && !tty.output.includes("\u009b"));
});

screenTest("watch: a name with combining marks is drawn whole", async (box) => {
  box.write("w.blocky", "blocky 1\nmode master\nmeta player हिंदी.blocky\n9 end quit\n");
  using tty = await FakeTerminal.start(box, { watch: "w.blocky" });
  assert.match(tty.text, /हिंदी\.blocky/);
});

screenTest("the score list and the game-over screen open the viewer", async (box) => {
  rankedSprint(box, "best", 1);
  using menu = await FakeTerminal.start(box, { mode: "sprint" });
  menu.until(/Your best +0:\d\d\.\d\d/);
  menu.press(`s${KEY.enter}`, /SPRINT[^]*playing 1x/);
  menu.press(KEY.escape, "SCORES  sprint");
  menu.press(`${KEY.escape}h`, /HELP[^]*reports no releases/);

  using game = await playing(box, {});
  game.press(KEY.escape, "V watch");
  game.press("v", "end 1x");
  assert.ok(game.press(KEY.escape, "play again"));
});

screenTest(
  "race: the same pieces beside the rival's well in 80x24, with the player's own handling",
  async (box) => {
    box.write(box.configFile, "[handling]\ndas = 6\narr = 1\n");
    const rival = rankedSprint(box, "0-best", 1);
    using tty = await FakeTerminal.start(box, { mode: "sprint", race: rival, arr: 0 });
    tty.until(/RIVAL[^]*READY/);
    assert.equal(tty.text.split(`▝${"▀".repeat(20)}▘`).length, 3);
    tty.until(/LINE LEAD[^]*▌ -\d/);
    tty.send(" ");
    tty.press(KEY.escape, /You lose\. The rival: 0:\d\d/);
    await quit(tty);
    const [, own] = box.replays();
    assert.match(box.read(own), /^seed 1\nset das 6\nset arr 0\n[^]*^meta practice race$/m);
    verified(box, own);
    assert.deepEqual((await box.json(["scores"])).map(({ file }) => file), [rival]);
  },
);

screenTest("race: a share code is a rival, and its splits are compared live", async (box) => {
  const drops = Array.from({ length: 11 }, (_, n) => `${600 + n} drop\n`).join("");
  box.write(
    "r.blocky",
    `blocky 1\nmode sprint\nsize 4 20\npiece A red ####\n${drops}700 end quit\n`,
  );
  box.write("code.txt", toShareCode(box.read("r.blocky")));
  using tty = await FakeTerminal.start(box, { race: "code.txt" }, { keyboardFlags: 15 });
  untilRunning(tty);
  tty.press("\x1b[32u\x1b[32;1:3u".repeat(10), /TIME GAP[^]* 10 +-\d+\.\d/);
  assert.match(tty.text, /\+10/);
});

screenTest("race: cluster's wider well also fits 80x24", async (box) => {
  using tty = await FakeTerminal.start(box, {
    race: box.write("r.blocky", "blocky 1\nmode cluster\n99 end quit\n"),
  });
  untilRunning(tty);
  tty.wait(100);
  assert.match(tty.text, new RegExp(`▝${"▀".repeat(28)}▘.*▝${"▀".repeat(14)}▘`));
});

screenTest("one side of a match is neither raced nor taken over", async (box) => {
  box.write("side.blocky", typed("mode versus", "10 garbage 2", "600 end quit"));
  assertRefused(
    await box.run(["--race", "side.blocky"]),
    /side\.blocky: a versus game cannot be raced/,
  );
  using tty = await FakeTerminal.start(box, { watch: "side.blocky" });
  tty.press("rt?", "KEYS");
  assert.match(tty.text, /copy code/);
  assert.doesNotMatch(tty.text, /race it|take over/);
});

screenTest("the viewer shows a few keys, and a label spares the sections", async (box) => {
  using tty = await FakeTerminal.start(box, { watch: LONG }, { reviews: true });
  assert.match(tty.text, /\? +more keys/);
  assert.doesNotMatch(tty.text, /take over/);
  tty.press(" 3k", "It costs");
  assert.match(tty.text, /SECTIONS[^]*100 1:19\.0/);
  assert.ok(tty.press("?", "take over"));
});

screenTest("a clip that is marked in the viewer is what a GIF and a cast hold", async (box) => {
  const saved = (extension) =>
    tty.eventually(new RegExp(`~(\\S+${extension})`)).then(([, path]) =>
      Deno.readFileSync(box.env.HOME + path)
    );
  using tty = await FakeTerminal.start(box, { watch: LONG });
  // An end before the start takes that away, and so does the same mark again.
  tty.press(" g9\rig5\ro", /\[.*\]/);
  tty.press("o", () => !tty.shows("]"));
  tty.press(`${KEY.end}i`, () => tty.shows("end 1x") && !tty.shows("]"));
  tty.press("g1:00\rig1:03\roe", "Your clip, 1:00.0 to 1:03.0");
  const gif = await saved(".gif");
  tty.send(KEY.down.repeat(2) + KEY.enter);
  const cast = await saved(".cast");
  for (const [name, bytes] of [["a.gif", gif], ["a.cast", cast]]) {
    await box.run(["export", LONG, "--from", "1:00", "--to", "1:03", "-o", name]);
    assert.deepEqual(bytes, Deno.readFileSync(box.at(name)));
  }
});

screenTest("the sections stay in view as the window grows", async (box) => {
  using tty = await FakeTerminal.start(box, { watch: LONG });
  for (let columns = 80; columns <= 200; columns += 4) {
    for (const rows of [24, 35, 50]) {
      tty.resize(columns, rows);
      assert.match(tty.text, /SECTIONS/, `${columns}x${rows}`);
    }
  }
});

screenTest("the code of a replay with a false claim is refused in words", async (box) => {
  box.write("bad.blocky", "blocky 1\nmode master\n60 end quit score=999\n");
  using tty = await FakeTerminal.start(box, { watch: "bad.blocky" });
  tty.send("c");
  await tty.eventually(/Only a game that verifies can be shared/);
});
