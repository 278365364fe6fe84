// Where `simulate` finds replays, and where its output goes.

import assert from "node:assert/strict";
import { BLOCKY, ROOT } from "../support/sandbox.ts";
import {
  assertRefused,
  each,
  GAMES,
  parseJsonLines,
  sandboxTest,
  shell,
  T_SPIN,
} from "./samples.ts";

const outcomes = (results) =>
  results.map(({ file, status, error }) => [file, error?.message ?? status]);
const TOO_LARGE = "the file is larger than the limit of 64 MiB";

sandboxTest(
  "results come in argument order, and a folder's in code-unit order",
  async (sandbox) => {
    const sorted = [
      "B.BLOCKY",
      "a-b.blocky",
      "a.blocky",
      "a/deep/z.Blocky",
      "d.blocky/e.blocky",
      "é.blocky",
    ]
      .map((name) => `set/${name}`);
    for (const name of [...sorted.toReversed(), "set/notes.txt", "z.txt"]) {
      sandbox.write(
        name,
        T_SPIN,
      );
    }
    const results = await sandbox.json(["simulate", "z.txt", "set/", "-"], { stdin: T_SPIN });
    assert.deepEqual(
      outcomes(results),
      ["z.txt", ...sorted, "-"].map((file) => [file, "verified"]),
    );
  },
);

sandboxTest("links, loops, pipes and missing files hide no other result", async (sandbox) => {
  sandbox.write("set/z.blocky", T_SPIN);
  const links = {
    "a.blocky": "z.blocky",
    "b.blocky": "b.blocky",
    "c.blocky": "gone",
    "d.blocky": ".",
    up: "..",
  };
  for (const [name, target] of Object.entries(links)) {
    Deno.symlinkSync(target, sandbox.at(`set/${name}`));
  }
  await sandbox.exec("mkfifo", ["set/e.blocky"]);
  assert.deepEqual(outcomes(await sandbox.json(["simulate", "gone.blocky", "set"])), [
    ["gone.blocky", "cannot be read: no such file or folder"],
    ["set/a.blocky", "verified"],
    ["set/b.blocky", "cannot be read: too many levels of symbolic links"],
    ["set/c.blocky", "cannot be read: no such file or folder"],
    ["set/e.blocky", "this is not a regular file"],
    ["set/z.blocky", "verified"],
  ]);
});

sandboxTest("a folder with no replay is exit code 2, and the rest still run", async (sandbox) => {
  const { code, stdout, stderr } = await sandbox.run(["simulate", "--json", "home", GAMES.arcade]);
  assert.deepEqual(outcomes(parseJsonLines(stdout)), [[GAMES.arcade, "verified"]]);
  assert.deepEqual([code, stderr], [2, "blocky: home: no .blocky or .match file in this folder\n"]);
});

sandboxTest("standard input cannot be named twice", async (sandbox) => {
  assertRefused(
    await sandbox.run(["simulate", "-", "-", "-j", "2"], { stdin: T_SPIN }),
    /only once/,
  );
});

sandboxTest("every command that reads a replay refuses a 4 GiB file", async (sandbox) => {
  Deno.truncateSync(sandbox.write("huge.blocky", T_SPIN), 4 * 2 ** 30);
  const commands = [["simulate"], ["stats"], ["review"], ["share"], ["bench"], ["watch"], [
    "play",
    "--race",
  ], [
    "export",
    "-o",
    "a.gif",
  ]];
  await each(commands, async (command) => {
    const { code, stdout, stderr } = await sandbox.run([...command, "huge.blocky"]);
    assert.match(stdout + stderr, new RegExp(`huge.blocky: .*${TOO_LARGE}`));
    assert.equal(code, 2);
  });
});

sandboxTest("an endless standard input is refused", async (sandbox) => {
  const { code, stdout } = await shell(sandbox, "yes '# more' | blocky simulate - --json");
  assert.deepEqual([code, outcomes(parseJsonLines(stdout))], [2, [["-", TOO_LARGE]]]);
});

sandboxTest("| head ends simulate quietly, with exit code 141", async (sandbox) => {
  await each([1, 2], async (jobs) => {
    // The trace is far longer than a pipe holds.
    const line = `blocky simulate --trace -j ${jobs} '${ROOT}/fixtures/long' | head -n 1`;
    const { code, stdout, stderr } = await shell(sandbox, `set -o pipefail; ${line}`);
    assert.match(stdout, /^verified .*\n$/);
    assert.deepEqual([code, stderr], [141, ""]);
  });
});

if (Deno.build.os === "linux") {
  sandboxTest("output to a full disk is an error of one line, not a mismatch", async (sandbox) => {
    sandbox.write("a.blocky", T_SPIN);
    await each(
      ["simulate a.blocky", "simulate -j 2 a.blocky a.blocky", "share a.blocky"],
      async (command) => {
        const result = await shell(sandbox, `blocky ${command} > /dev/full`);
        assertRefused(result, /standard output cannot be written: no space left/);
      },
    );
  });
}

sandboxTest("one replay is verified with no worker and no screen code", async (sandbox) => {
  // Workers name themselves as they start, since the program may exit halfway through their coverage.
  const spy = sandbox.write(
    "spy.js",
    `globalThis.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        console.error(String(url));
      }
    };`,
  );
  const workersOf = async (denoFlags, ...args) => {
    const command = [
      "run",
      `--preload=${spy}`,
      ...denoFlags,
      ...BLOCKY.slice(1),
      "simulate",
      ...args,
    ];
    const { code, stderr } = await sandbox.exec(Deno.execPath(), command);
    assert.equal(code, 0);
    return stderr.split("\n");
  };
  const [workers, control] = await Promise.all([
    workersOf(["--coverage=one"], GAMES.arcade, "--jobs", "4"),
    workersOf([], GAMES.arcade, GAMES.cluster, "--jobs", "2"),
  ]);
  const covered = [...Deno.readDirSync(sandbox.at("one"))].filter(({ name }) =>
    name.endsWith(".json")
  )
    .map(({ name }) => JSON.parse(sandbox.read(`one/${name}`)).url);
  const [one, two] = [[...workers, ...covered], control]
    .map((urls) => urls.map((url) => url.split("/").slice(-2).join("/")));
  assert.ok(one.includes("replay/verify.ts") && two.includes("threads/worker.ts"));
  const unwanted = one.filter((name) => /^(tui|draw|keys|screens)\/|worker/.test(name));
  assert.deepEqual(unwanted, []);
});

sandboxTest("a file whose name is not UTF-8 is refused for that cause", async (sandbox) => {
  const line = `mkdir in; cp '${GAMES.arcade}' in/$'caf\\xe9.blocky'; blocky simulate in`;
  const { code, stdout } = await shell(sandbox, line);
  assert.equal(code, 2);
  assert.match(stdout, /cannot be read: its name is not UTF-8/);
});

sandboxTest("a wildcard that the shell has left is expanded", async (sandbox) => {
  for (const name of ["a.blocky", "b.blocky", "in/c.blocky"]) sandbox.write(name, T_SPIN);
  for (const command of ["simulate", "stats"]) {
    const results = await sandbox.json([command, "*.blocky", sandbox.at("in/?.blocky")]);
    assert.deepEqual(results.map(({ file }) => file), [
      "a.blocky",
      "b.blocky",
      sandbox.at("in/c.blocky"),
    ]);
  }
  const { code, stdout } = await sandbox.run(["simulate", "*.match"]);
  assert.deepEqual([code, stdout.includes("*.match: no file matches this")], [2, true]);
  assertRefused(await sandbox.run(["share", "*.blocky"]), /matches 2 files/);
});
