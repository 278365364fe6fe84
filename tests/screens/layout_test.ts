// The two layouts of the arcade keys, and the one time that a newcomer is asked.

import assert from "node:assert/strict";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import { inputsOf, quit, rankedSprint, untilRunning, verified } from "../support/game_screen.ts";
import { KEY, Pty } from "../support/pty.ts";

const newcomer = (box) => FakeTerminal.start(box, { greetsNewcomer: true });

screenTest("a newcomer is asked once, and with usual Up turns and Space drops", async (box) => {
  using tty = await newcomer(box);
  tty.press(KEY.enter, /WHICH KEYS[^]*▸ arcade[^]*usual/);
  tty.press(KEY.escape, "[blocky]");
  tty.press(KEY.enter + KEY.down, "▸ usual");
  tty.wait(3000);
  tty.press(KEY.enter, /READY[^]*/);
  assert.match(tty.text, /Space +hard drop[^]*↑.* turn/);
  untilRunning(tty);
  for (const key of [KEY.up, "a", "d", "s", "q", "r", " "]) {
    tty.send(key);
    tty.wait(200);
  }
  tty.press("p", "PAUSED");
  tty.press(KEY.escape, "play again");
  const inputs = ["cw", "left", "right", "down", "ccw", "cw", "drop", "+down", "-down"];
  assert.deepEqual(inputsOf(box.read(box.replays()[0])), inputs);
  assert.equal(box.read(box.configFile), 'layout = "usual"\n');
  tty.press(KEY.escape + KEY.right + KEY.enter, /MASTER[^]*READY/);
});

screenTest(
  "nobody is asked who has a config or a game, or who plays a modern mode",
  async (box) => {
    using modern = await newcomer(box);
    modern.press(KEY.down + KEY.enter, "READY");
    for (const write of [() => box.write(box.configFile, ""), () => rankedSprint(box, "a", 1)]) {
      const path = write();
      using tty = await newcomer(box);
      tty.press(KEY.enter, "READY");
      Deno.removeSync(path);
    }
  },
);

screenTest("plain play asks, and record and --mode never do", async (box) => {
  const lines = [[[], "WHICH KEYS"], [["record", "a.blocky"], "READY"], [["-m", "tap"], "READY"]];
  for (const [args, wanted] of lines) {
    await using pty = Pty.blocky(box, args);
    await pty.until("Enter start");
    await pty.press(KEY.enter, wanted);
    await quit(pty);
  }
});

screenTest("the player's own keys hold in the usual layout", async (box) => {
  box.write(box.configFile, 'layout = "usual"\n[keys.arcade]\npause = "space"\nhard_drop = "j"');
  using tty = await playing(box, { mode: "cluster" });
  tty.press("j ", "PAUSED");
  tty.press(KEY.escape, /Pieces +1/);
});

screenTest("a hard drop that is still under way counts before an undo or the end", async (box) => {
  using tty = await playing(box, { mode: "master", layout: "usual", practice: true });
  for (const [keys, wait] of [[" ", 3000], [" ", 100], ["u", 3000], [" ", 100]]) {
    tty.send(keys);
    tty.wait(wait);
  }
  tty.press(KEY.escape, "play again");
  assert.equal(verified(box, box.replays()[0]).pieces, 2);
});
