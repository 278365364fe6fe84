// Extremes are refused with the limit named, and no argument is echoed at length.

import assert from "node:assert/strict";
import { toShareCode } from "../../replay/mod.ts";
import { typed } from "../support/fixtures.ts";
import { assertRefused, each, GAMES, sandboxTest, shell } from "./samples.ts";

const BARS = ["mode cluster", "size 4 20", "piece I red ####"];

sandboxTest("a header or a file past a limit is refused by its name", async (sandbox) => {
  await each([
    ["meta a b\n".repeat(10_001), /limit of 10,000 meta lines/],
    [`queue ${"I".repeat(50_000)}\n`.repeat(21), /a queue's limit is 1,000,000 pieces/],
    ["#\n".repeat(1_000_000), /limit of 1,000,000 lines/],
  ], async ([lines, limit]) => {
    const [{ status, error }] = await sandbox.json(["simulate", "-"], {
      stdin: typed("mode sprint", lines, "9 end quit"),
    });
    assert.equal(status, "invalid");
    assert.match(error.message, limit);
  });
});

sandboxTest(
  "a game of too many pieces verifies, and can be put to no other use",
  async (sandbox) => {
    const frames = Array.from({ length: 2400 }, (_, frame) => frame + " drop down".repeat(128));
    sandbox.write("a.blocky", typed(...BARS, ...frames, "2400 end quit"));
    assert.equal((await sandbox.run(["simulate", "a.blocky"])).code, 0);
    const commands = [
      "simulate --trace",
      "simulate --update",
      "stats",
      "share",
      "export -o a.cast",
      "play --race",
    ];
    await each(commands, async (command) => {
      const { code, stdout, stderr } = await sandbox.run([...command.split(" "), "a.blocky"]);
      assert.match(stdout + stderr, /a\.blocky:\d+: .*past the limit of 300,000 pieces/);
      assert.equal(code, 2);
    });
  },
);

sandboxTest("export refuses a day's game, and takes a part of it", async (sandbox) => {
  const code = toShareCode(typed(...BARS, "5184000 end quit"));
  await each(["a.gif", "a.cast"], async (name) => {
    const limit = /24:00:00, past the limit of 15 minutes; .*--from and --to, or raise --speed/;
    assertRefused(await sandbox.run(["export", code, "-o", name]), limit);
    assert.equal((await sandbox.run(["export", code, "-o", name, "--from", "23:59:55"])).code, 0);
  });
});

sandboxTest("no error echoes a long argument", async (sandbox) => {
  const long = "Ab+9 ".repeat(400);
  await each([
    ["simulate", long],
    ["simulate", "--json", long],
    ["watch", long],
    [long],
    ["share", "a", long],
    ["play", "--seed", long],
    ["play", `--mode=${long}`],
    ["play", "--pieces", long],
    ["export", GAMES.arcade, "-o", `${long}.gif`],
  ], async (args) => {
    const { code, stdout, stderr } = await sandbox.run(args);
    assert.equal(code, 2);
    assert.ok((stdout + stderr).length < 500, stdout + stderr);
  });
});

sandboxTest("help that cannot be written is one line of error", async (sandbox) => {
  await each(["--help", "--version", "help simulate", "completions fish"], async (args) => {
    assertRefused(
      await shell(sandbox, `blocky ${args} >/dev/full`),
      /standard output cannot be written/,
    );
  });
});
