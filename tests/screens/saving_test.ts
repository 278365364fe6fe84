// A game is whole on the disk at its end, whatever happened to its file meanwhile.

import assert from "node:assert/strict";
import { toShareCode, verify } from "../../replay/mod.ts";
import { playing, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { quit, verified } from "../support/game_screen.ts";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { BLOCKY, Sandbox } from "../support/sandbox.ts";

const SPRINT = { mode: "marathon" };

function drop(tty) {
  tty.send(" ");
  tty.wait(300);
}

const MEDDLING = {
  "simulate --update": (box) => box.run(["simulate", box.replayFolder, "--update"]),
  "deleting the folder": (box) => Deno.removeSync(box.at("home/.local"), { recursive: true }),
  "emptying the file": (box) => Deno.truncateSync(box.replays()[0]),
  "appending to the file": (box) =>
    Deno.writeTextFileSync(box.replays()[0], "x\n", { append: true }),
  "an edit of the same size": (box) =>
    box.write(box.replays()[0], box.read(box.replays()[0]).replace(" drop", " down")),
};

for (const [name, meddle] of Object.entries(MEDDLING)) {
  screenTest(`a game outlives ${name}`, async (box) => {
    using tty = await playing(box, SPRINT);
    drop(tty);
    await meddle(box);
    drop(tty);
    drop(tty);
    await quit(tty);
    assert.deepEqual(box.replays().map((path) => verified(box, path).pieces), [3]);
  });
}

screenTest(
  "a game whose folder becomes a file goes on, and leaves as a share code",
  async (box) => {
    using tty = await playing(box, SPRINT);
    drop(tty);
    Deno.removeSync(box.replayFolder, { recursive: true });
    box.write(box.replayFolder, "");
    tty.press("p", "Not saved");
    await quit(tty);
    assert.equal(verify(tty.host.store.games.partingLines().at(-1)).pieces, 1);
  },
);

screenTest(
  "a share code that is copied over a recording is kept, and so is the game",
  async (box) => {
    using tty = await playing(box, { ...SPRINT, record: "a.blocky" });
    const code = toShareCode(typed("mode master", "9 end quit"));
    box.write("a.blocky", code);
    drop(tty);
    await quit(tty);
    assert.deepEqual([box.read("a.blocky"), verified(box, box.replays()[0]).pieces], [code, 1]);
  },
);

screenTest("two recordings forced into one file leave two whole games", async (box) => {
  const flags = { ...SPRINT, record: "same.blocky", force: true };
  using first = await playing(box, flags);
  using second = await playing(box, flags);
  for (const tty of [first, second, first, second, first]) drop(tty);
  await quit(second);
  await quit(first);
  assert.equal(verified(box, "same.blocky").pieces, 2);
  assert.equal(verified(box, box.replays()[0]).pieces, 3);
  assert.ok(first.host.store.games.partingLines().includes(`Replay: ${box.replays()[0]}`));
});

screenTest("a recording into the replay folder ranks, and says so", async (box) => {
  Deno.mkdirSync(box.replayFolder, { recursive: true });
  Deno.symlinkSync(box.replayFolder, box.at("link"));
  using tty = await playing(box, { ...SPRINT, record: "link/mine.blocky" });
  drop(tty);
  assert.ok(tty.press(KEY.escape, "Rank 1 of 1"));
});

ptyTest(
  "a disk that takes no bytes is left with no empty file, and an old one is kept",
  async () => {
    using box = new Sandbox();
    box.write("old.blocky", "precious");
    for (
      const args of [["play", "-m", "blocky"], ["record", "new.blocky"], [
        "record",
        "old.blocky",
        "--force",
      ]]
    ) {
      const limited = ['trap "" XFSZ; ulimit -f 0; exec "$@"', "sh", Deno.execPath(), ...BLOCKY];
      await using pty = new Pty("sh", ["-c", ...limited, ...args], { cwd: box.path, env: box.env });
      await pty.until("Enter start");
      await pty.press(KEY.enter, "Not saved: file too large");
      await quit(pty);
    }
    const { stdout } = await box.exec("find", [".", "-type", "f"]);
    assert.deepEqual([stdout, box.read("old.blocky")], ["./old.blocky\n", "precious"]);
  },
);
