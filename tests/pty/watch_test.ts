import assert from "node:assert/strict";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import {
  figure,
  passTime,
  quit,
  rankedSprint,
  startGame,
  untilRunning,
  verified,
} from "./game_screen.ts";

// Its first piece locks on frame 27, and its last on frame 37260, with a score of 183302.
const LONG = `${ROOT}/fixtures/long/master-long-001.blocky`;

ptyTest("watch: pauses, steps by frame and piece, jumps, and changes speed", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["watch", LONG]);
  await pty.until("playing 1x");
  await pty.press(` ${KEY.home}`, /paused 1x .* 0:00\.00 \/ 10:21\.01/);
  await pty.press("x", " 0:00.46 /");
  await pty.press("..,", " 0:00.48 /");
  await pty.press("xzz", " 0:00.00 /");
  await pty.press("g1:30\r", " 1:30.00 /");
  await pty.press(KEY.left, " 1:25.00 /");
  await pty.press("3", () => /^30\d \/ 399/.test(figure(pty, "LEVEL")));
  await pty.press("nnb", () => /^40\d \/ 499/.test(figure(pty, "LEVEL")));
  await pty.press(KEY.down.repeat(5), "paused 0.25x");
  await pty.press(`${KEY.up.repeat(9)}g10:10\r `, /end 16x/);
  assert.deepEqual([figure(pty, "SCORE"), figure(pty, "GRADE")], ["183302", "GM"]);
  pty.send(KEY.escape);
  assert.equal(await pty.exited(), 0);
});

ptyTest(
  "watch: taking over makes a new practice replay, and leaves the original alone",
  async () => {
    using box = new Sandbox();
    const original = await rankedSprint(box, "0-best", 1), text = box.read(original);
    await using pty = Pty.blocky(box, ["watch", original]);
    await pty.until("playing");
    await pty.press(" g10\r", " 0:10.00 /");
    const score = Number(figure(pty, "SCORE"));
    await pty.press("t", "READY");
    await untilRunning(pty);
    await pty.press(" ", () => Number(figure(pty, "SCORE")) > score);
    const shown = Number(figure(pty, "SCORE"));
    await pty.press(KEY.escape, "Not ranked: practice");
    await quit(pty);

    const [, taken] = box.replays();
    assert.equal((await verified(box, taken)).score, shown);
    assert.match(box.read(taken), /^meta practice taken over at frame 600$/m);
    assert.equal(box.read(original), text);
    assert.deepEqual((await box.json(["scores"])).map(({ file }) => file), [original]);
  },
);

ptyTest(
  "watch: a mismatch or an incomplete replay plays up to its fault and shows it",
  async () => {
    using box = new Sandbox();
    const lines = Deno.readTextFileSync(LONG).split("\n");
    const cases = [
      [
        lines.join("\n").replace("27 check 1 0", "27 check 1 50"),
        /MISMATCH[^]*line 14[^]*score is 0, not 50[^]* 0:00\.46 \/ 0:00\.46/,
      ],
      [`${lines.slice(0, 14).join("\n")}\n`, /INCOMPLETE[^]*there is no end/],
    ];
    for (const [text, shown] of cases) {
      await using pty = Pty.blocky(box, ["watch", box.write("bad.blocky", text)]);
      assert.ok(await pty.until(shown));
    }
  },
);

ptyTest("watch: text from meta is shown, never obeyed", async () => {
  using box = new Sandbox();
  const replay = "blocky 1\nmode master\nmeta player \x1b]0;owned\x07\u009b2J漢字\n9 end quit\n";
  await using pty = Pty.blocky(box, ["watch", box.write("w.blocky", replay)], { columns: 120 });
  await pty.until("end 1x");
  assert.match(pty.text, /\\u001b\]0;owned\\u0007\\u009b2J漢字/);
  assert.ok(!pty.output.includes("\x1b]0") && !pty.output.includes("\u009b"));
});

ptyTest("the score list and the game-over screen open the viewer", async () => {
  using box = new Sandbox();
  await rankedSprint(box, "best", 1);
  await using menu = Pty.blocky(box, ["play", "--mode", "sprint"]);
  await menu.until(/sprint .* 0:\d\d\.\d\d/);
  await menu.press(`s${KEY.enter}`, /SPRINT[^]*playing 1x/);
  await menu.press(KEY.escape, "SCORES: sprint");
  await menu.press(`${KEY.escape}h`, /HELP[^]*reports no releases/);

  await using game = await startGame(box, ["play"]);
  await game.press(KEY.escape, "view replay");
  await game.press("v", "end 1x");
  assert.ok(await game.press(KEY.escape, "GAME OVER"));
});

ptyTest(
  "race: the same pieces beside the rival's well in 80x24, with the player's own handling",
  async () => {
    using box = new Sandbox();
    box.write(box.configFile, "[handling]\ndas = 6\narr = 1\n");
    const rival = await rankedSprint(box, "0-best", 1);
    await using pty = Pty.blocky(box, ["play", "--mode", "sprint", "--race", "best", "--arr", "0"]);
    await pty.until(/RIVAL[^]*READY/);
    assert.equal(pty.text.split(`▝${"▀".repeat(20)}▘`).length, 3);
    await pty.until(/LINE LEAD[^]*▌ -\d/);
    await pty.press(KEY.escape, /You lose\. The rival: 0:\d\d/);
    await quit(pty);
    const [, own] = box.replays();
    assert.match(box.read(own), /^seed 1\nset das 6\nset arr 0\n[^]*^meta practice race$/m);
    await verified(box, own);
    assert.deepEqual((await box.json(["scores"])).map(({ file }) => file), [rival]);
  },
);

ptyTest("race: a share code is a rival, and its splits are compared live", async () => {
  using box = new Sandbox();
  const drops = Array.from({ length: 11 }, (_, n) => `${600 + n} drop\n`).join("");
  box.write(
    "r.blocky",
    `blocky 1\nmode sprint\nsize 4 20\npiece A red ####\n${drops}700 end quit\n`,
  );
  const code = (await box.run(["share", "r.blocky"])).stdout.trim();
  await using pty = Pty.blocky(box, ["play", "--race", code], { keyboardFlags: 15 });
  await untilRunning(pty);
  await pty.press("\x1b[32u\x1b[32;1:3u".repeat(10), /SPLITS[^]* 10 +-\d+\.\d/);
  assert.match(pty.text, /\+10/);
});

ptyTest("race: cluster's wider well also fits 80x24", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, [
    "play",
    "--race",
    box.write("r.blocky", "blocky 1\nmode cluster\n99 end quit\n"),
  ]);
  await untilRunning(pty);
  await passTime(pty, 0.1);
  assert.match(pty.text, new RegExp(`▝${"▀".repeat(28)}▘.*▝${"▀".repeat(14)}▘`));
});

ptyTest("bot: without -o its game is shown", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["bot", "--mode", "sprint", "--lines", "2", "--seed", "1"]);
  await pty.until(/bot\s+game|bot.*\n.*game/);
  await pty.press(KEY.end, "end 1x");
  assert.match(figure(pty, "LINES"), /^[2-5] \/ 2$/);
});

ptyTest("simulate: a long run shows a progress bar on a terminal, and takes it away", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, [
    "simulate",
    "-q",
    ...Array(400).fill(`${ROOT}/fixtures/long`),
  ]);
  assert.equal(await pty.exited(), 0);
  assert.match(pty.output, /verifying \[#*\.+\] \d+%/);
  assert.match(pty.text.trim(), /^4800 replays in [\d.]+ s: 4800 verified$/);
});
