// Each way of installing, outside the checkout and with an empty Deno cache. It needs a registry.

import assert from "node:assert/strict";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";

/** How this machine reaches its registry. */
const NETWORK_VARIABLES =
  /^(npm_config_(registry|cafile|(https_|no)?proxy|strict_ssl)|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|DENO_(CERT|TLS_CA_STORE))$/i;

async function succeed(sandbox, program, args, options) {
  const { code, stdout, stderr } = await sandbox.exec(program, args, options);
  assert.equal(code, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

function newMachine() {
  const sandbox = new Sandbox(), own = Deno.env.toObject();
  for (const name in own) if (NETWORK_VARIABLES.test(name)) sandbox.env[name] = own[name];
  sandbox.env.DENO_DIR = sandbox.at("deno-cache");
  sandbox.env.npm_config_prefix = sandbox.env.DENO_INSTALL_ROOT = sandbox.at("prefix");
  return sandbox;
}

/** A repository of the checkout as it stands, so that work not yet committed is tested too. */
async function repositoryIn(sandbox) {
  const folder = sandbox.at("repository");
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const name of (await succeed(sandbox, "git", list, { cwd: ROOT })).split("\0")) {
    if (name === "" || !sandbox.exists(`${ROOT}/${name}`)) continue;
    Deno.copyFileSync(`${ROOT}/${name}`, sandbox.write(`${folder}/${name}`, ""));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]]) {
    await succeed(sandbox, "git", args, { cwd: folder });
  }
  return folder;
}

/** The launcher falls back on any `deno` on the PATH, which would hide a broken install. */
function breakOtherDenos(sandbox) {
  Deno.chmodSync(sandbox.write("first/deno", "#!/bin/sh\nexit 99\n"), 0o755);
  sandbox.env.PATH = `${sandbox.at("first")}:${sandbox.env.PATH}`;
}

async function assertInstalled(sandbox) {
  const blocky = sandbox.at("prefix/bin/blocky"), run = (...args) => succeed(sandbox, blocky, args);
  for (const game of ["master/master", "dig/dig", "cluster/cluster"]) {
    const name = `${game}-seeded-${game.startsWith("master") ? "001" : "01"}.blocky`;
    sandbox.write(`games/${name}`, sandbox.read(`${ROOT}/fixtures/replays/${name}`));
  }
  assert.match(await run("simulate", "games", "--jobs", "2"), /: 3 verified\n$/);
  assert.equal(JSON.parse(await run("bench", "--json")).games, 12);
  assert.match(await run("completions", "fish"), /complete -c blocky/);
  assert.equal((await sandbox.exec(blocky, ["simulate", "missing.blocky"])).code, 2);

  for (const args of [[], ["record", "my.blocky"]]) {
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
}

ptyTest("npm installs a working blocky from the tarball", async () => {
  using sandbox = newMachine();
  const packed = await succeed(sandbox, "npm", ["pack", "--silent", ROOT]);
  await succeed(sandbox, "npm", ["install", "-g", sandbox.at(packed.trim())]);
  breakOtherDenos(sandbox);
  await assertInstalled(sandbox);
});

ptyTest("npm installs a working blocky from a git URL", async () => {
  using sandbox = newMachine();
  const repository = await repositoryIn(sandbox);
  await succeed(sandbox, "npm", ["install", "-g", `git+file://${repository}`]);
  Deno.removeSync(repository, { recursive: true });
  breakOtherDenos(sandbox);
  await assertInstalled(sandbox);
});

ptyTest("deno task install gives a working blocky, and leaves the clone as it was", async () => {
  using sandbox = newMachine();
  const cwd = await repositoryIn(sandbox);
  await succeed(sandbox, Deno.execPath(), ["task", "blocky", "--version"], { cwd });
  await succeed(sandbox, Deno.execPath(), ["task", "install"], { cwd });
  await assertInstalled(sandbox);
  assert.equal(await succeed(sandbox, "git", ["status", "--short", "--ignored"], { cwd }), "");
  // package.json names Deno's own package, which Deno has no use for.
  for (const { name } of Deno.readDirSync(`${sandbox.env.DENO_DIR}/npm`)) {
    assert.ok(!sandbox.exists(`${sandbox.env.DENO_DIR}/npm/${name}/deno`));
  }
});
