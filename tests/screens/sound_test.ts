// M, and what the screens play. The processes here have a script in place of the system's player.

import assert from "node:assert/strict";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { quit, startGame, untilRunning, verified } from "../support/game_screen.ts";
import { KEY, Pty } from "../support/pty.ts";
import { Listener } from "../support/sound.ts";

/** Presses M on the welcome screen. */
async function listening(box, flags) {
  const tty = await FakeTerminal.start(box, flags);
  const listener = new Listener();
  tty.host.openSound = () => Promise.resolve(listener);
  tty.press("m", /M mute[^]*Sound on/);
  await Promise.resolve();
  assert.deepEqual(listener.heard.splice(0), ["go"]);
  return [tty, listener];
}

screenTest("M turns the sound on and is saved, an undo is silent, and M closes it", async (box) => {
  const [started, listener] = await listening(box, { mode: "zen" });
  using tty = started;
  assert.equal(box.read(box.configFile), "sound = true\n");
  tty.send(KEY.enter);
  untilRunning(tty);
  for (const key of [KEY.left, " ", "u"]) {
    tty.send(key);
    tty.wait(200);
  }
  assert.deepEqual(listener.heard, ["count", "count", "count", "go", "move", "drop"]);
  tty.press("po", "SETTINGS");
  tty.press("m", /Sound +off[^]*Sound off/);
  assert.deepEqual([listener.isClosed, box.read(box.configFile)], [true, "sound = false\n"]);
  tty.until(() => !tty.text.includes("Sound off"));
});

screenTest("a player who has bound M keeps it, and so does a field of text", async (box) => {
  const config = '[keys.guideline]\npause = "m"\n';
  box.write(box.configFile, config);
  using tty = await FakeTerminal.start(box, { mode: "zen" });
  tty.press(`t${KEY.down}${KEY.down}m`, /Queue +M/);
  tty.send(KEY.backspace + KEY.enter);
  untilRunning(tty);
  tty.press("m", "PAUSED");
  assert.equal(box.read(box.configFile), config);
});

screenTest("a round of versus is heard from the player's own well", async (box) => {
  const [started, listener] = await listening(box, { mode: "versus", seed: 1 });
  using tty = started;
  tty.send(KEY.enter);
  await tty.eventually("READY");
  tty.wait(5000);
  tty.send(" ");
  assert.deepEqual(listener.heard, ["count", "count", "count", "go", "drop"]);
});

/** A PATH that has only these players. Each notes its process's id as it starts. */
function players(box, scripts) {
  box.write("bin/.keep", "");
  for (const [name, script] of Object.entries(scripts)) {
    const text = `#!/bin/sh\nPATH=/usr/bin:/bin\necho $$ >${name}.id\n${script}\n`;
    Deno.chmodSync(box.write(`bin/${name}`, text), 0o755);
  }
  return { env: { PATH: box.at("bin") } };
}

screenTest("with no player, M and the setting say what to install", async (box) => {
  await using pty = Pty.blocky(box, [], players(box, {}));
  await pty.until("M sound");
  await pty.press("m", "install pulseaudio-utils");
  await pty.press(`o${KEY.down.repeat(11)}`, /▸ Sound +on[^]*install pulseaudio-utils[^]*Esc back/);
});

screenTest("a player that dies gives way, and one that prints and hangs is ended", async (box) => {
  const options = players(box, {
    pacat: "echo NOISE >&2; exit 1",
    aplay: "trap '' TERM HUP; echo NOISE; echo NOISE >&2; exec sleep 600",
  });
  await using muted = await startGame(box, ["-m", "zen"], options);
  await quit(muted);
  assert.ok(!box.exists("pacat.id"));

  await using pty = await startGame(
    box,
    ["record", "a.blocky", "-m", "zen", "--sound", "on"],
    options,
  );
  await pty.until(() => box.exists("aplay.id"));
  await pty.press(` ${KEY.escape}`, "play again");
  await quit(pty);
  assert.equal(verified(box, "a.blocky").pieces, 1);
  assert.doesNotMatch(pty.output, /NOISE|No sound/);
  const { stdout } = await box.exec("ps", ["-o", "stat=", "-p", box.read("aplay.id").trim()]);
  assert.match(stdout, /^(Z.*\n)?$/);
});
