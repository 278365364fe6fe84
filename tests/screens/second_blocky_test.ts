// What one blocky makes of another's files, and what a power cut would leave of them.

import assert from "node:assert/strict";
import { isSameFile } from "../../cli/files/paths.ts";
import { writeAtomically } from "../../cli/files/write_file.ts";
import { playing, screenTest } from "../support/fake_terminal.ts";
import { fixtureText, typed } from "../support/fixtures.ts";

screenTest("a game in play is not damaged, until its blocky has gone", async (box) => {
  box.write(
    `${box.replayFolder}/old.blocky`,
    typed("mode zen", "meta date 2020-01-01T00:00:00Z", "9 end quit"),
  );
  using tty = await playing(box, { mode: "sprint" });
  tty.send(" ");
  tty.wait(300);
  const file = box.replays().find((path) => path.includes("sprint"));
  for (
    const args of [["stats"], ["stats", "--json"], ["stats", box.replayFolder], ["scores"], [
      "simulate",
      "last",
    ]]
  ) {
    const { code, stdout, stderr } = await box.run(args);
    assert.deepEqual([code, stderr], [0, ""], args.join(" "));
    assert.doesNotMatch(stdout, /--update|damaged/);
  }
  const text = box.read(file);
  for (const args of [["simulate", file], ["simulate", "--update", file], ["share", file]]) {
    const { stdout, stderr } = await box.run(args);
    assert.match(stdout + stderr, /still being played/);
    assert.doesNotMatch(stdout + stderr, /--update/);
  }
  assert.equal(box.read(file), text);

  box.write(`${box.replayFolder}/crashed.blocky`, text);
  assert.match((await box.run(["simulate", "last"])).stdout, /crashed[^]*--update/);
});

screenTest(
  "a match that is in the folder twice counts once, for the player of that name",
  async (box) => {
    const match = fixtureText("matches/versus-example.match");
    for (const seat of ["host", "guest"]) {
      box.write(
        `${box.replayFolder}/a-versus-${seat}.match`,
        match,
      );
    }
    assert.doesNotMatch((await box.run(["stats"])).stdout, /first|second/);
    box.write(box.configFile, 'name = "second"');
    const { stdout } = await box.run(["stats"]);
    assert.match(stdout, /versus: 1 round\n.*\n +0 +1 +first\n/);
    assert.doesNotMatch(stdout, /Left out/);
  },
);

screenTest("a file's new content is on the disk before it takes the name", (box) => {
  const { syncDataSync } = Deno.FsFile.prototype;
  const path = box.write("config.toml", "old");
  const seen = [];
  Deno.FsFile.prototype.syncDataSync = function () {
    seen.push([this.statSync().size, box.read(path)]);
  };
  try {
    writeAtomically(path, "newer");
  } finally {
    Deno.FsFile.prototype.syncDataSync = syncDataSync;
  }
  assert.deepEqual(seen, [["newer".length, "old"]]);
});

screenTest("files without numbers are not all the same file", (box) => {
  const [a, b] = ["a", "bb"].map((text) => ({
    ...Deno.statSync(box.write(text, text)),
    ino: null,
  }));
  assert.deepEqual([isSameFile(a, b), isSameFile(a, { ...a })], [false, true]);
});
