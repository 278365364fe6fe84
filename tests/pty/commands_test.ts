// Each command that needs a terminal, from its arguments to its screen.

import assert from "node:assert/strict";
import { toShareCode } from "../../replay/mod.ts";
import { figure, rankedSprint, startGame, verified } from "../support/game_screen.ts";
import { KEY, kitty, Pty, ptyTest } from "../support/pty.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const KITTY = { keyboardFlags: 15 };

ptyTest("keys: shows what the terminal sends and what it means", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["keys"], KITTY);
  await pty.until("KEYS  held keys (kitty)");
  await pty.press(kitty("a").tap, /\\e\[97;1:3u +a release +left +turn 180/);
  pty.send(KEY.escape + KEY.escape);
  assert.equal(await pty.exited(), 0);
});

ptyTest("record: simulate gives the score that the screen showed", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, ["record", "my game.blocky", "--mode", "marathon"]);
  await pty.press(" ", () => figure(pty, "SCORE") !== "0");
  const score = Number(figure(pty, "SCORE"));

  pty.send(KEY.ctrlC);
  assert.equal(await pty.exited(), 0);
  assert.match(pty.text, /marathon@1 +score \d+ .*quit\nReplay: my game\.blocky/);
  assert.equal((verified(box, "my game.blocky")).score, score);
  assert.deepEqual(box.replays(), []);
});

ptyTest("play: a menu takes the mouse again after Ctrl-Z", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, []);
  await pty.until("Enter start");
  const timesMouseWasTaken = () => pty.output.split("\x1b[?1000h").length - 1;
  assert.equal(timesMouseWasTaken(), 1);
  await pty.press(KEY.ctrlZ, () => timesMouseWasTaken() === 2);
  assert.equal(pty.terminal.modes.mouseTrackingMode, "vt200");
});

ptyTest("record: a file that exists or cannot be written is refused before the game", async () => {
  using box = new Sandbox();
  box.write("old.blocky", "precious");
  for (
    const [file, cause] of [["old.blocky", "exists already"], [
      "no/such.blocky",
      "cannot be written",
    ], ["home", "it is a folder"]]
  ) {
    await using pty = Pty.blocky(box, ["record", file]);
    assert.equal(await pty.exited(), 2);
    assert.ok(pty.text.includes(`${file}: `) && pty.text.includes(cause), pty.text);
  }
  assert.equal(box.read("old.blocky"), "precious");
});

ptyTest("play: --race takes best, or a share code", async () => {
  using box = new Sandbox();
  const code = toShareCode(box.read(rankedSprint(box, "best", 1)));
  for (const args of [["--mode", "sprint", "--race", "best"], ["--race", code]]) {
    await using pty = Pty.blocky(box, ["play", ...args]);
    assert.ok(await pty.until(/RIVAL[^]*0 \/ 40/));
  }
});

ptyTest("bot: without -o its game is shown", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["bot", "--mode", "sprint", "--lines", "2", "--seed", "1"]);
  await pty.until(/bot\s+game|bot.*\n.*game/);
  await pty.press(KEY.end, "end 1x");
  assert.match(figure(pty, "LINES"), /^[2-5] \/ 2$/);
});

ptyTest("simulate: a long run shows a progress bar on a terminal, and takes it away", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, [
    "simulate",
    "-q",
    ...Array(400).fill(`${ROOT}/fixtures/long`),
  ]);
  assert.equal(await pty.exited(), 0);
  assert.match(pty.output, /verifying \[#*\.+\] \d+%/);
  assert.match(pty.text.trim(), /^4800 replays in [\d.]+ s: 4800 verified$/);
});

// A process of its own, since the first paint comes before the widths of letters are known.
ptyTest("the game starts with keys that are letters of any script", async () => {
  using box = new Sandbox();
  box.write(box.configFile, '[keys.arcade]\nccw = "ö"\ncw = "é"\n');
  await using pty = Pty.blocky(box, [], { columns: 120, rows: 40 });
  await pty.until(/Ö[^]*Enter start/i);
  await pty.press(KEY.enter, /É +turn right/);
});
