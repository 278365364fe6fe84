// Help, wrong usage, the tasks and the permissions.

import assert from "node:assert/strict";
import { filesBelow } from "../support/fixtures.ts";
import { ROOT } from "../support/sandbox.ts";
import {
  assertNoControlCodes,
  assertRefused,
  BY_STATUS,
  CONTROL_CODES,
  each,
  GAMES,
  sandboxTest,
} from "./samples.ts";

const read = (path) => Deno.readTextFileSync(`${ROOT}/${path}`);
const { tasks, permissions } = JSON.parse(read("deno.json"));

sandboxTest("every command's --help has examples, with NO_COLOR unset", async (sandbox) => {
  const { code, stdout } = await sandbox.run(["--help"]);
  assert.equal(code, 0);
  const commands = stdout.split(/Commands:|Examples:/)[1].match(/(?<=^ {2})\w+/gm);
  assert.equal(
    commands.join(" "),
    "play record daily drill solve versus simulate watch review share export import stats scores bot bench keys pieces completions help",
  );
  await each(commands.slice(0, -1), async (command) => {
    const { code, stdout, stderr } = await sandbox.run([command, "--help"]);
    assert.match(
      stdout,
      new RegExp(`^Usage: blocky ${command}[^]*\nExamples:\n  blocky ${command}`),
    );
    assert.deepEqual([code, stderr], [0, ""]);
  });
});

sandboxTest("--version prints the package's version", async (sandbox) => {
  const { version } = JSON.parse(read("package.json"));
  assert.deepEqual(await sandbox.run(["--version"]), {
    code: 0,
    stdout: `${version}\n`,
    stderr: "",
  });
});

sandboxTest("wrong usage is exit code 2, and says what was expected", async (sandbox) => {
  await each([
    ["simlate", /Did you mean simulate/],
    ["simulate", /missing required argument 'path'/],
    ["simulate a --jsno", /Did you mean --json/],
    ["simulate a --jobs 0", /from 1 to 256/],
    ["simulate a --shard 5/4", /I\/N with I from 1 to N/],
    ["--mode mastr", /Expected one of blocky, master/],
    ["play --seed 4294967296", /from 0 to 4294967295/],
    ["play --mode master --das 5", /--das does not apply to master/],
    ["play --mode master --width 12", /always 10x20/],
    ["export a", /required option '-o/],
    ["export a -o a.gif --from 1:75", /such as 90 or 1:30\.5/],
    ["export a -o a.gif --speed 17", /from 0\.25 to 16/],
    [`x${CONTROL_CODES}`, /unknown command/],
  ], async ([line, message]) => {
    const { code, stdout, stderr } = await sandbox.run(line.split(" "));
    assert.match(stderr, message);
    assertNoControlCodes(stderr);
    assert.deepEqual([code, stdout], [2, ""]);
  });
});

sandboxTest("the commands with a screen refuse to run without a terminal", async (sandbox) => {
  const commands = [[], ["play"], ["record", "a.blocky"], ["watch", GAMES.arcade], ["keys"], [
    "bot",
  ]];
  await each(commands, async (args) => {
    assertRefused(await sandbox.run(args), new RegExp(`: ${args[0] ?? "play"} .*needs a terminal`));
  });
  assert.deepEqual([sandbox.exists("a.blocky"), [...Deno.readDirSync(sandbox.env.HOME)]], [
    false,
    [],
  ]);
});

sandboxTest(
  "deno task takes paths from the caller's folder, and passes the exit code",
  async (sandbox) => {
    const task = (args, cwd) => sandbox.exec(Deno.execPath(), ["task", "-q", ...args], { cwd });
    sandbox.write("my folder/a.blocky", BY_STATUS.mismatch);
    const [below, outside] = await Promise.all([
      task(["simulate", "dig", "../long", "--jobs", "2"], `${ROOT}/fixtures/replays`),
      task(
        [`--config=${ROOT}/deno.json`, "blocky", "simulate", "a.blocky"],
        sandbox.at("my folder"),
      ),
    ]);
    assert.match(below.stdout, /^verified +dig\/dig-last-row-01\.blocky/m);
    assert.match(outside.stdout, /^mismatch +a\.blocky:14:/);
    assert.deepEqual([below.code, outside.code], [0, 1]);
  },
);

// tests/install shows that what `blocky` is granted is given up unless the command asks for it.
Deno.test("the tasks that play, record and simulate are never granted the network or a shell", () => {
  assert.deepEqual(Object.keys(permissions.play).sort(), ["env", "read", "run", "write"]);
  assert.deepEqual(Object.keys(permissions.simulate).sort(), ["env", "read", "write"]);
  const players = ["pacat", "pw-cat", "aplay", "play"];
  assert.deepEqual(permissions.play.run, ["kill", ...players]);
  assert.deepEqual(permissions.blocky.run, ["kill", "sh", "cmd", ...players]);
  const grants = (text) =>
    text.replace(/--allow-env=\S+/, "").match(/--allow-[\w=,-]+|-A\b|-P=\w+/g);
  assert.deepEqual(
    [tasks.blocky, tasks.versus, read("cli/launcher.cjs"), tasks.play, tasks.record, tasks.simulate]
      .flatMap(grants),
    [...Array(3).fill("-P=blocky"), "-P=play", "-P=play", "-P=simulate"],
  );
  assert.deepEqual(grants(tasks.install), [
    "--allow-read",
    "--allow-write",
    "--allow-net",
    `--allow-run=${permissions.blocky.run}`,
  ]);
});

Deno.test("the allow lists hold exactly the variables that the source reads", () => {
  const paths = ["cli", "tui"].flatMap((folder) =>
    filesBelow(new URL(`../../${folder}/`, import.meta.url), ".ts").map((name) =>
      `${folder}/${name}`
    )
  );
  // Helpers pass the names on, so any quoted capitals count in a file that reads the environment.
  const names = ["main.ts", ...paths].map(read).filter((source) => /\benv(\.get)?\(/.test(source))
    .flatMap((source) => source.match(/(?<=")[A-Z][A-Z_]{2,}(?=")/g) ?? []);
  const wanted = [...new Set(names)].sort();
  // A bot or a player of sound is started with these blanked, so they must be found.
  const withLoaders = [...wanted, "DYLD_*", "LD_*"].sort();
  assert.deepEqual(permissions.play.env.allow.toSorted(), withLoaders);
  assert.deepEqual(permissions.blocky.env.allow.toSorted(), withLoaders);
  assert.deepEqual(/--allow-env='(\S+)'/.exec(tasks.install)[1].split(",").sort(), withLoaders);
});
