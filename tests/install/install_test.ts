// Each way of installing, outside the checkout and with an empty Deno cache. It needs a registry.

import assert from "node:assert/strict";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";
import { newMachine, repositoryIn, succeed } from "./machine.ts";
import { addProbe, assertPowers, assertTaskPowers } from "./powers.ts";

const SIMULATE = ["simulate", `${ROOT}/fixtures/long`];

/** The launcher falls back on any `deno` on the PATH, which would hide a broken install. */
function breakOtherDenos(sandbox) {
  Deno.chmodSync(sandbox.write("first/deno", "#!/bin/sh\nexit 99\n"), 0o755);
  sandbox.env.PATH = `${sandbox.at("first")}:${sandbox.env.PATH}`;
}

async function assertInstalled(sandbox) {
  const blocky = sandbox.at("prefix/bin/blocky");
  const run = (...args) => succeed(sandbox, blocky, args);
  for (const game of ["master/master", "dig/dig", "cluster/cluster"]) {
    const name = `${game}-seeded-${game.startsWith("master") ? "001" : "01"}.blocky`;
    sandbox.write(`games/${name}`, sandbox.read(`${ROOT}/fixtures/replays/${name}`));
  }
  assert.match(await run("simulate", "games", "--jobs", "2"), /: 3 verified\n$/);
  assert.equal(JSON.parse(await run("bench", "--json")).games, 12);
  assert.match(await run("completions", "fish"), /complete -c blocky/);
  assert.equal((await sandbox.exec(blocky, ["simulate", "missing.blocky"])).code, 2);

  for (const args of [["--layout", "arcade"], ["record", "my.blocky"]]) {
    await using pty = new Pty(blocky, args, { cwd: sandbox.path, env: sandbox.env });
    await pty.until("Enter start");
    await pty.press(KEY.enter, "READY");
    await pty.until(() => !pty.text.includes("READY"));
    // Drop the piece and lock it. The next one raises the level.
    await pty.press("ws", /LEVEL.*\n *1\b/);
    pty.send(KEY.ctrlC);
    assert.equal(await pty.exited(), 0);
  }
  const played = await run("simulate", "--json", ...sandbox.replays(), "my.blocky");
  assert.deepEqual(played.trim().split("\n").map((line) => JSON.parse(line).pieces), [1, 1]);
  await run("export", "my.blocky", "-o", "my.gif");
  await run("export", "my.blocky", "-o", "my.html");
  assert.match(await run("simulate", "my.html"), /^verified/);
}

ptyTest("npm installs a working blocky from the tarball", async () => {
  using sandbox = newMachine();
  const packed = await succeed(sandbox, "npm", ["pack", "--silent", ROOT]);
  await succeed(sandbox, "npm", ["install", "-g", sandbox.at(packed.trim())]);
  breakOtherDenos(sandbox);
  await assertInstalled(sandbox);
});

Deno.test("npm installs a working blocky from a git URL", async () => {
  using sandbox = newMachine();
  const repository = await repositoryIn(sandbox, addProbe);
  await succeed(sandbox, "npm", ["install", "-g", `git+file://${repository}`]);
  Deno.removeSync(repository, { recursive: true });
  breakOtherDenos(sandbox);
  // The library's test shows that the files are the tarball's, so one command is enough here.
  const blocky = sandbox.at("prefix/bin/blocky");
  assert.match(
    await succeed(sandbox, blocky, SIMULATE),
    /12 verified/,
  );
  await assertPowers(sandbox, blocky);
});

Deno.test("npm links a clone, which brings its own Deno and outlasts npm update -g", async () => {
  using sandbox = newMachine();
  const cwd = await repositoryIn(sandbox);
  await succeed(sandbox, "npm", ["install", "--no-package-lock"], { cwd });
  await succeed(sandbox, "npm", ["link"], { cwd });
  assert.equal(await succeed(sandbox, "git", ["status", "--short"], { cwd }), "");
  assert.match(await succeed(sandbox, "npm", ["update", "-g", "--dry-run"]), /^\s*up to date/);
  breakOtherDenos(sandbox);
  const verified = await succeed(sandbox, sandbox.at("prefix/bin/blocky"), SIMULATE);
  assert.match(verified, /12 verified/);
});

Deno.test("npx runs blocky from a tarball or a git URL, and installs nothing global", async () => {
  using sandbox = newMachine();
  Deno.mkdirSync(sandbox.at("prefix/lib"), { recursive: true });
  const tarball = `./${(await succeed(sandbox, "npm", ["pack", "--silent", ROOT])).trim()}`;
  const url = `git+file://${await repositoryIn(sandbox)}`;
  breakOtherDenos(sandbox);
  for (const route of [["--package", tarball, "blocky"], [url]]) {
    const args = ["--yes", "--allow-git=all", ...route, ...SIMULATE];
    assert.match(await succeed(sandbox, "npx", args), /12 verified/);
  }
  assert.ok(!sandbox.exists("prefix/lib/node_modules/blocky"));
});

ptyTest("deno task install gives a working blocky, and leaves the clone as it was", async () => {
  using sandbox = newMachine();
  const cwd = await repositoryIn(sandbox, addProbe);
  await succeed(sandbox, Deno.execPath(), ["task", "blocky", "--version"], { cwd });
  await succeed(sandbox, Deno.execPath(), ["task", "install"], { cwd });
  await assertInstalled(sandbox);
  await assertPowers(sandbox, sandbox.at("prefix/bin/blocky"));
  await assertTaskPowers(sandbox, cwd);
  assert.equal(await succeed(sandbox, "git", ["status", "--short", "--ignored"], { cwd }), "");
  // package.json names Deno's own package, which Deno has no use for. A player needs no tool either.
  for (const { name } of Deno.readDirSync(`${sandbox.env.DENO_DIR}/npm`)) {
    for (
      const unused of ["deno", "@esbuild", "playwright-core", "fast-check", "@lydell", "@xterm"]
    ) {
      assert.ok(!sandbox.exists(`${sandbox.env.DENO_DIR}/npm/${name}/${unused}`), unused);
    }
  }
});
