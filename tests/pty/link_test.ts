// Two real processes, each in its own terminal and home, play over loopback.

import assert from "node:assert/strict";
import { KEY, kitty, Pty, ptyTest } from "../support/pty.ts";
import { Relay } from "../support/relay.ts";
import { Sandbox } from "../support/sandbox.ts";

ptyTest("versus: two friends play a round through 200 ms, and keep the same match", async () => {
  using adasBox = new Sandbox();
  using bobsBox = new Sandbox();
  const hosting = ["versus", "--listen", "0", "--first-to", "1", "--name", "Ada", "--seed", "5"];
  await using ada = Pty.blocky(adasBox, hosting);
  const [line] = await ada.until(/^127\.0\.0\.1:\d+\/k[\da-f]{32}$/m);
  await ada.until(/works only on this machine[^]*for a LAN, type --listen/);
  await using relay = await Relay.before(line, { delayMs: 200 });
  const joining = ["versus", "--join", relay.line, "--name", "Bob"];
  await using bob = Pty.blocky(bobsBox, joining, { keyboardFlags: 15 });

  // Keys that come in the first moment are taken for ones typed at the shell, so each is repeated.
  for (const [pty, sign] of [[ada, "Waiting for Bob"], [bob, "FIRST TO 1"]]) {
    await pty.until(pty === ada ? "Bob is here" : "Ada is waiting for you");
    const typing = setInterval(() => pty.send(KEY.enter), 300);
    await pty.until(sign).finally(() => clearInterval(typing));
  }
  // Bob drops a piece for each picture that he is shown, until his well is full.
  await bob.until(() => bob.shows("against Ada") || bob.send(kitty(" ").tap));
  await ada.until("against Bob");

  const [adasFile] = adasBox.replays();
  assert.equal(adasBox.read(adasFile), bobsBox.read(bobsBox.replays()[0]));
  const [{ status, seed, winner }] = await adasBox.json(["simulate", adasFile]);
  assert.deepEqual({ status, seed, winner }, { status: "verified", seed: 5, winner: 1 });

  assert.match((await adasBox.run(["stats"])).stdout, /^ +1 +0 +Bob$/m);
  assert.match((await bobsBox.run(["stats"])).stdout, /^ +0 +1 +Ada$/m);

  const typing = setInterval(() => ada.send(KEY.enter), 300);
  await bob.until("Ada is waiting for you").finally(() => clearInterval(typing));
  bob.send(KEY.ctrlC);
  assert.equal(await bob.exited(), 0);
  await ada.until("Bob has left.");
});

for (const how of ["Ctrl-C", "SIGHUP"]) {
  ptyTest(
    `versus: ${how} over a slow link leaves the same verified loss at both ends`,
    async () => {
      using adasBox = new Sandbox();
      using bobsBox = new Sandbox();
      await using ada = Pty.blocky(adasBox, ["versus", "--listen", "0", "--name", "Ada"]);
      const [line] = await ada.until(/^127\.0\.0\.1:\d+\/k[\da-f]{32}$/m);
      await using relay = await Relay.before(line, { delayMs: 40 });
      await using bob = Pty.blocky(bobsBox, ["versus", "--join", relay.line, "--name", "Bob"]);
      await bob.until("Ada is here");
      const typing = setInterval(() => [ada, bob].forEach((pty) => pty.send(KEY.enter)), 300);
      await bob.until(/9:[0-5]\d\.[0-8]/).finally(() => clearInterval(typing));
      // A round with no piece is not kept. His pieces a second stand alone, left of his floor.
      await bob.until(() => bob.shows(/^ +(?!0\.0)\d+\.\d +▝/m) || bob.send(" "));
      if (how === "Ctrl-C") bob.send(KEY.ctrlC);
      else bob.process.kill(how);
      await bob.exited();
      await ada.until("Bob has left.");
      const [file] = bobsBox.replays();
      assert.equal(bobsBox.read(file), adasBox.read(adasBox.replays()[0]));
      assert.match((await bobsBox.run(["stats"])).stdout, /^ +0 +1 +Ada$/m);
    },
  );
}
