// `bot -o`, and through it the flags and piece files of every command that starts a game.

import assert from "node:assert/strict";
import { utf16 } from "../support/fixtures.ts";
import { assertRefused, each, sandboxTest } from "./samples.ts";

const SHORT_SPRINT = "--mode sprint --lines 4 --seed 1";
const PIECES = "# Mine.\n\npiece A red\n##\n#.\n\npiece B #00ff88\n###\n";

const bot = (sandbox, flags) => sandbox.run(["bot", ...flags.split(" ")]);

sandboxTest(
  "bot --taps keeps to its speed in classic, and says so in the replay",
  async (sandbox) => {
    await each([["", 12], [" --taps 6", 6]], async ([flag, taps]) => {
      await bot(sandbox, `--mode classic --level 29 --seed 1 -o ${taps}.blocky${flag}`);
      const text = sandbox.read(`${taps}.blocky`);
      assert.match(text, new RegExp(`^meta taps ${taps}$`, "m"));
      const frames = [...text.matchAll(/^(\d+) .*(?<!-)(left|right)/gm)].map(([, frame]) => +frame);
      assert.equal(Math.min(...frames.slice(1).map((frame, at) => frame - frames[at])), 60 / taps);
    });
    assertRefused(await bot(sandbox, "--mode master --taps 9 -o a"), /goes with --mode classic/);
    assert.match((await bot(sandbox, "--mode classic --taps 31 -o a")).stderr, /from 1 to 30/);
  },
);

sandboxTest("bot -o writes a marked replay that verifies, in each family", async (sandbox) => {
  const games = [
    "--mode blocky --width 4 --height 5",
    SHORT_SPRINT,
    "--mode cluster --width 4 --height 4",
  ];
  await each(games, async (flags, index) => {
    const file = `${index}.blocky`;
    const { stdout } = await bot(sandbox, `${flags} --seed 1 -o ${file}`);
    const [{ status, mode, score, origin }] = await sandbox.json(["stats", file]);
    assert.deepEqual([status, origin, mode], ["verified", "bot", `${flags.split(" ")[1]}@1`]);
    assert.match(stdout, new RegExp(`^${mode}  score ${score} .*\nReplay: ${file}\n$`));
  });
  assert.deepEqual(sandbox.replays(), []);
});

sandboxTest("a game's flags are written into its replay", async (sandbox) => {
  await bot(sandbox, `${SHORT_SPRINT} --das 7 --arr 0 --sdf instant --width 8 --height 12 -o a`);
  const lines = sandbox.read("a").split("\n");
  for (const line of ["seed 1", "set lines 4", "set das 7", "set arr 0", "set sdf instant"]) {
    assert.ok(lines.includes(line), line);
  }
  const [{ end, variant }] = await sandbox.json(["stats", "a"]);
  assert.deepEqual([end, variant], ["complete", "lines 4, 8x12"]);
});

sandboxTest(
  "bot -o overwrites only with --force, and refuses what it cannot write",
  async (sandbox) => {
    sandbox.write("a", "precious");
    await each(
      [
        ["a", /exists already; --force overwrites it/],
        ["a/b", /cannot be written: not a directory/],
        ["home --force", /cannot be written: it is a folder/],
        ["-", /must be a file/],
      ],
      async ([output, message]) =>
        assertRefused(await bot(sandbox, `${SHORT_SPRINT} -o ${output}`), message),
    );
    assert.equal(sandbox.read("a"), "precious");
    await bot(sandbox, `${SHORT_SPRINT} -o a --force`);
    assert.match(sandbox.read("a"), /^blocky 1\n/);
  },
);

sandboxTest("what pieces prints is the built-in set, as a piece file", async (sandbox) => {
  await each([["cluster", 11], ["pentomino", 18]], async ([name, count]) => {
    const { stdout } = await sandbox.run(["pieces", name]);
    assert.equal(stdout.match(/^piece /gm).length, count);
    sandbox.write(`${name}.txt`, stdout);
    await each(
      [name, `${name}.txt`],
      (set) => bot(sandbox, `${SHORT_SPRINT} --pieces ${set} -o ${set}.out`),
    );
    assert.equal(sandbox.read(`${name}.txt.out`), sandbox.read(`${name}.out`));
  });
});

sandboxTest("cluster with its own set, in any letter case, is no variant", async (sandbox) => {
  await bot(sandbox, "--mode cluster --width 4 --height 4 --seed 1 --pieces Cluster -o a");
  assert.equal((await sandbox.json(["stats", "a"]))[0].variant, "4x4");
});

sandboxTest(
  "a piece file as people save it gives the same game, which needs no file",
  async (sandbox) => {
    const forms = [
      PIECES,
      `\ufeff${
        PIECES.replace("#.", "#").replaceAll("\n", " \t\r\n").replaceAll("piece ", "PIECE\t")
      }`,
      utf16(PIECES.trimEnd(), true),
    ];
    const [clean, ...others] = await each(forms, async (form, index) => {
      const path = sandbox.write(`${index}.txt`, form);
      await bot(sandbox, `${SHORT_SPRINT} --pieces ${index}.txt -o ${index}.blocky`);
      Deno.removeSync(path);
      return sandbox.read(`${index}.blocky`);
    });
    assert.deepEqual(others, [clean, clean]);
    assert.equal((await sandbox.run(["simulate", "0.blocky"])).code, 0);
  },
);

sandboxTest("a mistake in a piece file names its line", async (sandbox) => {
  await each([
    ["piece C red\n..\n", /:10: piece C is empty/],
    ["piece A blue\n#\n", /:10: the letter A is already taken/],
    ["piece C red\n######\n", /:10: piece C is larger than the limit of 5x5/],
    ["piece C red\n#####\n", /:10: piece C is 5 cells long: too large for a 4x20 well/],
    ["piece C gren\n#\n", /:10: unknown colour "gren"; did you mean "green"/],
    ["piece C red\n# #\n", /:11: draw an empty cell with a dot/],
  ], async ([extra, message], index) => {
    sandbox.write(`${index}.txt`, `${PIECES}\n${extra}`);
    const result = await bot(sandbox, `${SHORT_SPRINT} --width 4 --pieces ${index}.txt -o a`);
    assertRefused(result, new RegExp(`${index}.txt${message.source}`));
  });
  assert.ok(!sandbox.exists("a"));
});

sandboxTest(
  "--pieces refuses an unknown set, another kind of file and a fixed mode",
  async (sandbox) => {
    sandbox.write("a.json", '{"pieces": []}');
    await each([
      ["--pieces pentominos", /did you mean "pentomino"/],
      ["--pieces a.json", /JSON.*not a piece set/],
      ["--pieces pentomino --mode master", /master takes no custom pieces/],
    ], async ([flags, message]) => assertRefused(await bot(sandbox, `${flags} -o a`), message));
  },
);

sandboxTest("a piece file that is named like the mode is still read", async (sandbox) => {
  sandbox.write("sprint", PIECES);
  await bot(sandbox, `${SHORT_SPRINT} --pieces sprint -o a`);
  assert.match(sandbox.read("a"), /^piece B #00ff88 ###$/m);
});
