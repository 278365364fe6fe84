// Which sounds each family makes, and that each is clean.

import assert from "node:assert/strict";
import { MODES } from "../../engine/modes.ts";
import { EFFECTS } from "../../game/sound/effects.ts";
import { SAMPLE_RATE, samplesOf } from "../../game/sound/synth.ts";
import { Transport } from "../../game/watch/transport.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { fixtureBytes, typed, utf8 } from "../support/fixtures.ts";
import { Listener } from "../support/sound.ts";

/** What the viewer plays of a replay, as `frame name` with any step after it. */
function heardIn(bytes, speed = 1) {
  const transport = new Transport(loadTimeline(bytes), speed);
  const listener = new Listener(() => `${transport.frame - 1} `);
  for (let now = 0; now !== null;) now = transport.update(now + 0.01, listener);
  return listener.heard;
}

const heard = (...lines) => heardIn(utf8(typed(...lines))).join(", ");
const SHAFT = Array(4).fill("well #####.####");

Deno.test("the arcade names the next piece, and moves and turns in silence", () => {
  assert.equal(
    heard(
      "mode tap",
      "queue ITS",
      ...SHAFT,
      "2 cw",
      "4 left",
      "6 right",
      "8 drop",
      "9 down",
      "60 +ccw",
      "90 end quit",
    ),
    "0 next 5, 8 land, 9 lock, 10 tetris, 50 fall, 77 next 4, 77 initialTurn",
  );
});

Deno.test("a piece that lands as it appears is heard to land", () => {
  assert.equal(heard("mode 20g", "queue TI", "9 end quit"), "0 next, 0 land");
});

Deno.test("the NES is heard as its clear begins, and has no sound for a landing", () => {
  const lines = [
    "mode classic",
    "set level 29",
    "queue IO",
    ...SHAFT,
    "2 cw",
    "4 left",
    "12 right",
  ];
  assert.match(heard(...lines, "150 end quit"), /^2 turn, 4 move, 12 move, \d+ lock, \d+ tetris$/);
});

Deno.test("a modern combo rises, and garbage is heard as it enters", () => {
  const rows = Array(3).fill("well ###....###");
  assert.equal(
    heard(
      "mode versus",
      "queue OIIIT",
      ...rows,
      "0 hold",
      "1 drop",
      "2 drop",
      "3 drop",
      "4 garbage 2",
      "30 drop",
      "31 end quit",
    ),
    "0 hold, 1 drop, 1 clear, 2 drop, 2 clear, 2 combo, 3 drop, 3 clear, 3 combo 1, 3 perfect, 30 drop, 30 garbage",
  );
});

Deno.test("the viewer is silent at any other speed, and after a seek", () => {
  const bytes = fixtureBytes("replays/marathon/marathon-full-01.blocky");
  assert.deepEqual([0.5, 2].flatMap((speed) => heardIn(bytes, speed)), []);
  const transport = new Transport(loadTimeline(bytes));
  const listener = new Listener();
  transport.update(0, listener);
  listener.heard = [];
  transport.seek(transport.length - 1);
  transport.update(1, listener);
  assert.ok(listener.heard.length < 8, `${listener.heard}`);
});

Deno.test("every effect is used, short and audible, and has no click, clipping or offset", () => {
  assert.deepEqual(new Set(MODES.flatMap(({ sounds }) => sounds)), new Set(Object.keys(EFFECTS)));
  for (const name of Object.keys(EFFECTS)) {
    for (const step of { next: [0, 6], combo: [0, 99], clear: [0, 2] }[name] ?? [0]) {
      const samples = samplesOf({ name, step });
      const peak = Math.max(...samples.map(Math.abs));
      const jump = Math.max(...samples.slice(1).map((value, at) => Math.abs(value - samples[at])));
      const edges = [...samples.slice(0, 3), ...samples.slice(-3)].map(Math.abs);
      const offset = samples.reduce((sum, value) => sum + value) / samples.length;
      assert.ok(
        samples.length < 0.8 * SAMPLE_RATE && peak > 0.04 && peak < 0.35,
        `${name} ${peak}`,
      );
      assert.ok(jump < 0.45 * peak && Math.max(...edges) < 0.002 && Math.abs(offset) < 0.004, name);
    }
  }
});
