import assert from "node:assert/strict";
import { encoder, Field } from "tetris-fumen";
import { positionsIn } from "../../import/fumen.ts";
import { verify } from "../../replay/mod.ts";
import { assertRefused, each, sandboxTest } from "../cli/samples.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { quit, untilRunning, verified, well } from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";

const KITTY = { keyboardFlags: 15 };
const FUMEN = encoder.encode([
  { field: Field.create("LL________" + "XXXXXXXXXX" + "XXXXXX____"), comment: "#Q=[O](I)TZ" },
  { field: Field.create("SS________"), comment: "The second page" },
]);

function type(tty, ...keys) {
  for (const key of keys) {
    tty.send(key);
    tty.wait(200);
  }
}

screenTest("undo takes back a piece at a time, and the replay counts it", async (box) => {
  using tty = await playing(box, { mode: "zen", queue: "IOT" });
  type(tty, KEY.shiftLeft, " ", KEY.shiftRight, " ", "x", " ", "u", "u");
  assert.equal(well(tty)[19].replaceAll("g", "."), "####......");
  type(tty, " ");
  await quit(tty);
  const [path] = box.replays();
  assert.deepEqual(verified(box, path).well, ["....OO....", "IIIIOO...."]);
  assert.match(box.read(path), /^meta undos 2$/m);
  assert.deepEqual(await box.json(["scores"]), []);
});

screenTest("a game that can rank ignores undo and hints", async (box) => {
  using tty = await playing(box, { mode: "marathon" });
  type(tty, " ", "u", "h");
  assert.doesNotMatch(tty.text, /undo|\[\]/);
  tty.press(KEY.escape + "u", "Rank 1 of 1");
  assert.equal(verified(box, box.replays()[0]).pieces, 1);
});

screenTest("after a top-out in practice, undo goes on with the same game and file", async (box) => {
  using tty = await playing(box, { mode: "20g", practice: true });
  tty.until("U undo");
  const { pieces } = verified(box, box.replays()[0]);
  tty.press("u", "READY");
  untilRunning(tty);
  await quit(tty);
  assert.deepEqual(box.replays().map((path) => verified(box, path).pieces), [pieces - 1]);
  assert.equal(tty.host.store.games.partingLines().length, 2);
});

screenTest("an undo takes a chosen seed's game out of a tournament", async (box) => {
  using tty = await playing(box, { mode: "marathon", seed: 5, record: "a.blocky" });
  type(tty, " ", "u", "x", " ");
  await quit(tty);
  assert.deepEqual(await box.json(["scores", "a.blocky", "--seed", "5"]), []);
});

screenTest(
  "a pasted fumen starts from its well, queue and hold, without its full row",
  async (box) => {
    using tty = await FakeTerminal.start(box);
    tty.paste(`https://example.org/fumen/#?d=${encodeURIComponent(FUMEN)}`);
    await tty.eventually(/Enter plays from this[^]*page, with 1 full row/);
    tty.press(KEY.enter, "1 full row cleared");
    untilRunning(tty);
    assert.match(tty.text, /1 full row[^]*cleared/);
    type(tty, KEY.shiftRight, " ", KEY.backspace);
    assert.equal(box.replays().length, 1);
    assert.match(
      box.read(box.replays()[0]),
      /zen@1[^]*^queue ITZ\nhold O\nwell LL\.{8}\nwell #{6}\.{4}\n/m,
    );
    type(tty, KEY.escape, KEY.escape, KEY.right);
    assert.match(tty.text, /page 2 of 2/);
    assert.equal(well(tty, 1)[0], "##........");
  },
);

sandboxTest("--fumen, --page and --queue start a game, or say why not", async (sandbox) => {
  const high = encoder.encode([{ field: Field.create("XXXXXXXXX_".repeat(22)) }]);
  await sandbox.run([
    "bot",
    "-m",
    "sprint",
    "--fumen",
    FUMEN,
    "--page",
    "2",
    "--queue",
    "t z",
    "-o",
    "a.blocky",
  ]);
  assert.match(sandbox.read("a.blocky"), /^queue TZ\nwell SS\.{8}$/m);
  await each([
    [["--fumen", FUMEN, "--page", "3"], /this fumen has 2 pages/],
    [["--fumen", FUMEN.slice(0, 12)], /damaged or cut short/],
    [["--fumen", "hello"], /not a fumen/],
    [["--fumen", FUMEN, "--mode", "master"], /master has no hold/],
    [["--fumen", high], /no room for the first piece/],
    [["--page", "2"], /needs one/],
    [["--queue", "TX"], /unknown piece "X"/],
    [["--trainer", "--mode", "master"], /needs a modern mode/],
  ], async ([args, message]) => assertRefused(await sandbox.run(["play", ...args]), message));
});

screenTest(
  "the practice screen sets up a queue and the trainer, which takes a fault back",
  async (box) => {
    using tty = await FakeTerminal.start(box, { mode: "sprint" });
    type(tty, "t", KEY.down, KEY.right, KEY.down, "o", "i");
    tty.press(KEY.enter, "READY");
    untilRunning(tty);
    type(tty, KEY.left, KEY.left, KEY.left, KEY.left, " ");
    assert.match(tty.text, /3 keys too many[^]*Shift\+← +to wall[^]*Space +hard drop/);
    assert.ok(tty.lines[21].includes("▐[][]"), tty.text);
    type(tty, KEY.shiftLeft, " ");
    assert.doesNotMatch(tty.text, /too many/);
    await quit(tty);
    assert.deepEqual(verified(box, box.replays()[0]).well, ["OO........", "OO........"]);
  },
);

const TRAINER = { mode: "zen", trainer: true, queue: "OI" };

for (const columns of [80, 54]) {
  screenTest(
    `a lesson has its hold, and spares the hold's box in ${columns} columns`,
    async (box) => {
      using tty = await FakeTerminal.start(box, TRAINER, { columns });
      tty.press(KEY.enter, "READY");
      tty.wait(1500);
      type(tty, "c", KEY.left, KEY.right, " ");
      assert.match(tty.text, /2 keys too[^]* C +hold[^]* Space +(hard )?drop/);
      assert.match(tty.text, /─ HOLD ─[^]*FAULTS 1/);
      type(tty, "c", " ");
      tty.press(KEY.escape, /Finesse faults +1/);
      assert.deepEqual(verified(box, box.replays()[0]).well, ["...IIII..."]);
      assert.equal((await box.json(["stats", box.replays()[0]]))[0].finesseFaults, 0);
    },
  );
}

screenTest(
  "in the trainer a soft drop excuses a fault only if the piece needed it",
  async (box) => {
    using tty = await playing(box, TRAINER);
    type(tty, KEY.down, KEY.left, KEY.right, " ");
    assert.match(tty.text, /2 keys too many/);

    const roof = encoder.encode([{ field: Field.create("XXXX______" + "_".repeat(20)) }]);
    const flags = { ...TRAINER, pages: positionsIn(roof), sdf: "instant", record: "a.blocky" };
    using tucking = await playing(box, flags);
    type(tucking, KEY.down, KEY.left, KEY.left, KEY.left, KEY.left, " ");
    assert.doesNotMatch(tucking.text, /too many/);
    await quit(tucking);
    assert.equal(verified(box, "a.blocky").well[2], "OO........");
  },
);

screenTest("a move that is still held does not carry off the trainer's piece", async (box) => {
  using tty = await playing(box, TRAINER, KITTY);
  type(tty, kitty("right").tap, kitty("left").press, "", "", kitty(" ").tap, "", "");
  assert.match(tty.text, /1 key too many/);
  assert.match(well(tty)[19], /^\.{4}gg\.{4}$/);
});

screenTest("faults are counted in play and at game over, for a player who asks", async (box) => {
  using unasked = await playing(box, { mode: "sprint" });
  type(unasked, KEY.left, KEY.right, " ");
  assert.doesNotMatch(unasked.text, /FAULTS/);
  unasked.press(KEY.escape, "play again");
  assert.doesNotMatch(unasked.text, /Finesse|Score|Level/);

  box.write(box.configFile, "finesse = true");
  using tty = await playing(box, { mode: "sprint" });
  type(tty, KEY.left, KEY.right, " ");
  assert.match(tty.text, /FAULTS 1/);
  assert.ok(tty.press(KEY.escape, /Finesse faults +1/));
});

screenTest(
  "a take-over counts down each time, keeps one attempt, and brings the player's handling",
  async (box) => {
    box.write(box.configFile, "[handling]\ndas = 2\narr = 0");
    box.write("w.blocky", typed("mode zen", "queue TT", "0 +left", "11 -left drop", "60 end quit"));
    using tty = await FakeTerminal.start(box, { watch: "w.blocky" }, KITTY);
    tty.until("end 1x");
    for (const key of ["t", "\x7f", "\x7f"]) {
      tty.press(kitty(key).tap, "READY");
      assert.match(well(tty)[19], /^\.###/);
      untilRunning(tty);
    }
    type(tty, kitty("right").press, kitty(" ").tap);
    await quit(tty);
    assert.deepEqual(box.replays().map((path) => verified(box, path).well[1]), [".TTT...TTT"]);
  },
);

screenTest("a hint outlines the bot's place, in practice and in the viewer", async (box) => {
  const lines = ["mode zen", "queue IO", ...Array(4).fill("well #########.")];
  box.write("w.blocky", typed(...lines, "600 end quit"));
  using tty = await FakeTerminal.start(box, { watch: "w.blocky" });
  const outlined = () => tty.lines.slice(18, 22).every((line) => line.includes("[]▌"));
  tty.press("h", outlined);
  tty.press("t", "READY");
  untilRunning(tty);
  assert.ok(!outlined());
  assert.ok(tty.press("h", outlined));
});

screenTest(
  "classic's hint keeps to the taps of the config, or of the bot that played",
  async (box) => {
    const well = Array(13).fill("well #########.");
    const hinted = async (config, ...meta) => {
      box.write(box.configFile, config);
      const header = ["mode classic", "set level 19", "queue I", ...well, ...meta];
      box.write("w.blocky", typed(...header, "1 down", "9 end quit"));
      using tty = await FakeTerminal.start(box, { watch: "w.blocky" });
      tty.press(" \x1b[H..h", "[]");
      return tty.lines.filter((line) => line.includes("[]▌")).length === 4;
    };
    assert.equal(await hinted("taps = 1"), false);
    assert.equal(await hinted("taps = 20"), true);
    assert.equal(await hinted("taps = 1", "meta taps 20"), true);
  },
);

screenTest(
  "a hint is worked out between keys, and not shown for a piece that has gone",
  async (box) => {
    using tty = await FakeTerminal.start(box, { mode: "zen", queue: "IO" });
    tty.send(KEY.enter);
    untilRunning(tty);
    tty.send("h");
    assert.doesNotMatch(tty.text, /\[\]/);
    tty.eventually("[]");
    tty.send("hh ");
    tty.clock.pass(100);
    assert.doesNotMatch(tty.text, /\[\]/);
  },
);

screenTest(
  "handling is taken as a time or a fraction, and the frames used are said",
  async (box) => {
    box.write(box.configFile, '[handling]\narr = "33ms"\ndcd = 1.4');
    using tty = await FakeTerminal.start(box, { mode: "sprint", das: "6.5", record: "a.blocky" });
    assert.match(
      tty.text.replace(/\s+/g, " "),
      /arr 33ms is played as 2 frames; dcd 1\.4 is played as 1 frame; das 6\.5 is played as 7 frames/,
    );
    tty.press(KEY.enter, "READY");
    untilRunning(tty);
    assert.match(box.read("a.blocky"), /set das 7\nset arr 2\nset sdf 20\nset dcd 1\n/);
    const { stderr } = await box.run([
      "bot",
      "-m",
      "sprint",
      "--lines",
      "1",
      "--das",
      "100ms",
      "-o",
      "b.blocky",
    ]);
    assert.equal(stderr, "blocky: das 100ms is played as 6 frames\n");
  },
);

screenTest(
  "the settings' own well plays with each value as it is changed, and saves no game",
  async (box) => {
    using tty = await FakeTerminal.start(box, {}, KITTY);
    const keys = (text) => [...text].map((key) => kitty(key).tap).join("");
    tty.press(keys("o") + kitty("down").tap.repeat(5) + keys("\r"), "try the handling");
    const reach = () => {
      tty.send(kitty("left").press);
      tty.wait(100);
      tty.send(kitty("left").release);
      return well(tty, 10)[0].indexOf("#");
    };
    assert.ok(reach() >= 2);
    tty.send(keys("---------\t--"));
    assert.equal(reach(), 0);
    assert.deepEqual([box.read(box.configFile), box.replays()], [
      "[handling]\ndas = 1\narr = 0\n",
      [],
    ]);
  },
);

screenTest(
  "a game from the practice screen is practice, and leaves the others ranked",
  async (box) => {
    using tty = await FakeTerminal.start(box, { mode: "marathon" });
    tty.press(`t${KEY.enter}`, /practice[^]*READY[^]*U +undo/);
    tty.press(KEY.escape, "in games started here");
    tty.press(KEY.escape, "Enter start");
    tty.press(KEY.enter, "READY");
    untilRunning(tty);
    type(tty, " ");
    tty.press(KEY.escape, "Rank 1 of 1");
    assert.doesNotMatch(box.read(box.replays()[0]), /practice/);
  },
);

screenTest("a good paste takes away the complaint about a bad one", async (box) => {
  using tty = await FakeTerminal.start(box, { mode: "zen" });
  tty.press("t", "PRACTICE");
  tty.paste("nonsense");
  await tty.eventually("That is not");
  tty.paste(FUMEN);
  await tty.eventually("page 1 of 2");
  assert.doesNotMatch(tty.text, /That is not/);
});

screenTest(
  "an undo moves a game from a pipe to the replay folder, and it verifies",
  async (box) => {
    await box.exec("mkfifo", ["pipe"]);
    const reading = box.exec("cat", ["pipe"]);
    using tty = await playing(box, { mode: "zen", record: "pipe", force: true });
    type(tty, " ", " ", " ", "u", "u", " ");
    await quit(tty);
    const piped = verify((await reading).stdout);
    assert.deepEqual([piped.status, piped.pieces], ["incomplete", 3]);
    assert.deepEqual(box.replays().map((path) => verified(box, path).pieces), [2]);
    assert.match(tty.host.store.games.partingLines().join(), /replays.*zen\.blocky/);
  },
);

screenTest("a pipe is never left with a false replay, or one that lacks its mark", async (box) => {
  const games = [
    [[" ", "h", KEY.left, " ", " "], "incomplete"],
    [[" ", "h", "p"], "incomplete"],
    [[" ", "p"], "verified"],
  ];
  await box.exec("mkfifo", ["pipe"]);
  for (const [keys, status] of games) {
    const reading = box.exec("cat", ["pipe"]);
    using tty = await playing(box, { mode: "marathon", seed: 7, record: "pipe", force: true });
    type(tty, ...keys);
    await quit(tty);
    const piped = verify((await reading).stdout);
    assert.deepEqual([piped.status, piped.pauses], [status, null]);
  }
  assert.deepEqual(
    box.replays().map((path) => verified(box, path)).map((
      { pieces, practice },
    ) => [pieces, practice]),
    [[3, "with undo or hints"], [1, "with undo or hints"]],
  );
});

screenTest(
  "a run of take-overs keeps its best and its last, and calls neither saved",
  async (box) => {
    box.write("w.blocky", typed("mode zen", "0 drop", "60 end quit"));
    using tty = await FakeTerminal.start(box, { watch: "w.blocky" }, KITTY);
    tty.until("end 1x");
    const first = [["t", 1, "a better"], ["\x7f", 3, "a better"]];
    const attempts = [...first, ["\x7f", 2, "the next"], ["\x7f", 1, "the next"]];
    for (const [key, drops, until] of attempts) {
      tty.press(kitty(key).tap, "READY");
      untilRunning(tty);
      type(tty, ...Array(drops).fill(kitty(" ").tap));
      tty.press(kitty("\x1b").tap, `Kept until ${until} attempt`);
      assert.doesNotMatch(tty.text, /Saved/);
    }
    await quit(tty);
    assert.deepEqual(box.replays().map((path) => verified(box, path).pieces).sort(), [2, 4]);
  },
);

screenTest("a typed queue takes a hold, and no pattern", async (box) => {
  using tty = await FakeTerminal.start(box, { mode: "zen" });
  type(tty, "t", KEY.down, KEY.down, ..."*p");
  assert.match(tty.text, /Patterns such as/);
  type(tty, KEY.backspace, KEY.backspace, ..."[t]iz", KEY.enter);
  untilRunning(tty);
  type(tty, "c", " ");
  await quit(tty);
  assert.match(box.read(box.replays()[0]), /^queue IZ\nhold T$/m);
});

screenTest("an attempt that is no better does not replace the best", async (box) => {
  box.write("w.blocky", typed("mode sprint", "0 drop", "60 end quit"));
  using tty = await FakeTerminal.start(box, { watch: "w.blocky" }, KITTY);
  tty.until("end 1x");
  for (const [key, drops] of [["t", 4], ["\x7f", 1]]) {
    tty.press(kitty(key).tap, "READY");
    untilRunning(tty);
    type(tty, ...Array(drops).fill(kitty(" ").tap));
  }
  await quit(tty);
  assert.deepEqual(box.replays().map((path) => verified(box, path).pieces).sort(), [2, 5]);
});
