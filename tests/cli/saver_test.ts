// The saver on a disk that fills up. A limit on the size of files stands in for that.

import assert from "node:assert/strict";
import { verify, verifyMatch } from "../../replay/mod.ts";
import { fixtureText } from "../support/fixtures.ts";
import { ROOT } from "../support/sandbox.ts";
import { sandboxTest } from "./samples.ts";

/** Saves each `[start, lines]` with room for 4 KiB, and gives the warning and the file after each. */
async function saveEach(sandbox, extension, saves) {
  const program = sandbox.write(
    "save.js",
    `import { Saver } from "file://${ROOT}/cli/store/saver.ts";
    const saver = new Saver({ folder: "out", stem: "a", extension: "${extension}" }, null, null);
    console.log(JSON.stringify(${JSON.stringify(saves)}.map((save) => {
      saver.save(...save);
      return [saver.warning, Deno.readTextFileSync(saver.path)];
    })));`,
  );
  const deno = [Deno.execPath(), "run", "-qA", "--no-code-cache", `--config=${ROOT}/deno.json`];
  // The first run fills Deno's own cache, which the limit would refuse.
  await sandbox.exec(deno[0], [...deno.slice(1), program]);
  Deno.removeSync(sandbox.at("out"), { recursive: true });
  const limited = ["-c", 'trap "" XFSZ; ulimit -f 4; exec "$@"', "bash", ...deno, program];
  const { stdout, stderr } = await sandbox.exec("bash", limited);
  assert.deepEqual([...Deno.readDirSync(sandbox.at("out"))].map(({ name }) => name), [
    `a.${extension}`,
  ], stderr);
  return JSON.parse(stdout);
}

const matchOf = (inputs) => {
  const game = `blocky 1\nmode versus\n${"1 left\n".repeat(inputs)}`;
  return `blocky match 1\nlag 60\n${game}${game}`;
};

sandboxTest("a full disk leaves a match readable, and the next save tries again", async (box) => {
  const saves = [100, 400, 200].map((inputs) => [matchOf(inputs)]);
  const found = await saveEach(box, "match", saves);
  assert.deepEqual(found.map(([warning]) => warning), [null, "file too large", null]);
  assert.deepEqual(found.map(([, text]) => `${text.trimEnd()}\n`), [100, 100, 200].map(matchOf));
  assert.equal(verifyMatch(found[1][1]).status, "incomplete");
});

sandboxTest("a full disk leaves a replay readable, and the next save tries again", async (box) => {
  const [, header, lines] = /^([^]*?)^(\d[^]*)/m.exec(fixtureText("long/master-long-001.blocky"));
  const upTo = (length) => [header, lines.slice(0, lines.lastIndexOf("\n", length) + 1)];
  const found = await saveEach(box, "blocky", [upTo(1000), upTo(9000), upTo(2000)]);
  assert.deepEqual(found.map(([warning, text]) => [warning, verify(text).status]), [
    [null, "incomplete"],
    ["file too large", "incomplete"],
    [null, "incomplete"],
  ]);
  assert.equal(found[2][1], upTo(2000).join(""));
});
