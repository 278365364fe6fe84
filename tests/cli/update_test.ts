// `simulate --update`, on real files.

import assert from "node:assert/strict";
import { typed } from "../support/fixtures.ts";
import { BY_STATUS, GAMES, parseJsonLines, sandboxTest, T_SPIN } from "./samples.ts";

sandboxTest("--update turns a typed well, queue and inputs into a test", async (sandbox) => {
  const unchecked = T_SPIN.replace(/^\d+ (check|end).*\n/gm, "").trimEnd();
  sandbox.write("a.blocky", unchecked);
  const { code, stdout } = await sandbox.run(["simulate", "--update", "--quiet", "a.blocky"]);
  assert.equal(sandbox.read("a.blocky"), T_SPIN);
  assert.match(stdout, /updated: .*2 checks/);
  assert.match(stdout, /1 verified, 1 updated\n$/);
  assert.equal(code, 0);
});

sandboxTest(
  "--update mends false claims, and leaves good and invalid files alone",
  async (sandbox) => {
    for (const [status, text] of Object.entries(BY_STATUS)) {
      sandbox.write(
        `set/${status}.blocky`,
        text,
      );
    }
    const { ino } = Deno.statSync(sandbox.at("set/verified.blocky"));
    const { code, stdout } = await sandbox.run([
      "simulate",
      "set",
      "--update",
      "--json",
      "-j",
      "2",
    ]);
    for (const status of ["verified", "mismatch", "incomplete"]) {
      assert.equal(sandbox.read(`set/${status}.blocky`), T_SPIN);
    }
    for (const status of ["invalid", "unsupported"]) {
      assert.equal(sandbox.read(`set/${status}.blocky`), BY_STATUS[status]);
    }
    assert.deepEqual(parseJsonLines(stdout).map(({ changes }) => changes?.length), [
      1,
      undefined,
      1,
      undefined,
      0,
    ]);
    assert.equal(Deno.statSync(sandbox.at("set/verified.blocky")).ino, ino);
    assert.equal([...Deno.readDirSync(sandbox.at("set"))].length, 5);
    assert.equal(code, 2);
  },
);

sandboxTest("--update closes a recording of each family that was cut off", async (sandbox) => {
  for (const [name, path] of Object.entries(GAMES)) {
    const text = sandbox.read(path);
    sandbox.write(`set/${name}.blocky`, text.slice(0, text.indexOf(" check", text.length / 2) + 4));
  }
  await sandbox.run(["simulate", "set", "--update"]);
  const results = await sandbox.json(["simulate", "set"]);
  assert.deepEqual(
    results.map(({ status, end }) => `${status} ${end}`),
    Array(4).fill("verified quit"),
  );
});

sandboxTest("--update keeps a link, the file's permissions and its line ends", async (sandbox) => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const path = sandbox.write("real/a.blocky", crlf(BY_STATUS.mismatch));
  Deno.chmodSync(path, 0o660);
  Deno.symlinkSync(path, sandbox.at("link.blocky"));
  await sandbox.run(["simulate", "link.blocky", "--update"]);
  assert.deepEqual(Deno.readFileSync(path), new TextEncoder().encode(crlf(T_SPIN)));
  assert.ok(Deno.lstatSync(sandbox.at("link.blocky")).isSymlink);
  assert.equal(Deno.statSync(path).mode & 0o777, 0o660);
});

sandboxTest("--update refuses standard input", async (sandbox) => {
  const [{ status, error }] = await sandbox.json(["simulate", "-", "--update"], {
    stdin: typed("mode master"),
  });
  assert.equal(status, "invalid");
  assert.match(error.message, /--update needs a replay file/);
});
