// Real sound, from the real game through pacat.

import assert from "node:assert/strict";
import { samplesOf } from "../../game/sound/synth.ts";
import { quit, startGame } from "../support/game_screen.ts";
import { ptyTest } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";
import { NullSink } from "../support/sound.ts";

ptyTest("a turn is heard at a PulseAudio null sink, at its own loudness", async () => {
  using box = new Sandbox();
  await using sink = await NullSink.start(box);
  const args = ["--mode", "zen", "--queue", "T", "--sound", "on", "--volume", "100"];
  await using pty = await startGame(box, args, { env: { LD_LIBRARY_PATH: box.path } });
  await sink.until(() => sink.samples.some(Boolean));
  const peakOf = (samples) => Math.max(...samples.map(Math.abs));
  const wanted = peakOf(samplesOf({ name: "turn", step: 0 }));
  // The countdown's last note may still be on its way, and a busy machine may break up an effect.
  let isHeard = false;
  for (let tries = 0; tries < 10 && !isHeard; tries++) {
    await sink.silence();
    const sound = sink.sound();
    pty.send("x");
    await sound;
    isHeard = Math.abs(peakOf(await sink.silence()) / 0x7fff - wanted) < 0.003;
  }
  assert.ok(isHeard);
  await quit(pty);
});
