// Keys that are held across a change of state, and terminals and links that send them oddly.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { resolveRules } from "../../engine/rules.ts";
import { Pad } from "../../game/play/pad.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { plainKey } from "../../tui/keys/key.ts";
import { holds, setups } from "../support/arbitraries.ts";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import {
  figure,
  inputsOf,
  quit,
  span,
  untilLeftEdge,
  untilRunning,
  verified,
  well,
} from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";
import { ROOT } from "../support/sandbox.ts";

const KITTY = { keyboardFlags: 15 };
const SPRINT = { record: "game.blocky", mode: "sprint", seed: 1 };
const CHARGED = { ...SPRINT, das: 30, arr: 0 };
const keyCode = (code, modifiers = 1) => kitty(String.fromCodePoint(code), modifiers);
const BACKSPACE = keyCode(127);

async function result(box, tty, path = "game.blocky") {
  await quit(tty);
  return { ...verified(box, path), inputs: inputsOf(box.read(path)), text: box.read(path) };
}

screenTest("a slide against a held key ends, and the keys go on working", async (box) => {
  using tty = await playing(box, { ...SPRINT, das: 1, arr: 0 }, KITTY);
  tty.press(kitty("left").press, () => span(tty)?.[0] === 0);
  tty.send(kitty("right", 2).tap + kitty("left").release + kitty(" ").tap);
  tty.wait(500);
  assert.deepEqual((await result(box, tty)).well, ["........T.", ".......TTT"]);
});

Deno.test("whatever keys come, the pad's queue drains", () => {
  const actions = ["left", "right", "down", "drop", "cw", "ccw", "hold", "wall_left", "wall_right"];
  const events = fc.array(
    fc.tuple(
      fc.constantFrom(...actions),
      fc.constantFrom("press", "press", "repeat", "release", "tap", "resume"),
      fc.nat(3),
    ),
    { maxLength: 25 },
  );
  const check = (setup, events) => {
    const recorder = new Recorder(resolveRules(setup));
    const pad = new Pad(recorder);
    const now = () => recorder.game.frame * 17;
    for (const [action, kind, frames] of events) {
      const key = plainKey(action, { action: kind });
      if (kind === "release") pad.keyUp(key);
      else if (kind === "resume") pad.resume([[key, action]], now());
      else pad.keyDown(key, action, now());
      for (let n = 0; n < frames; n++) pad.runFrame(now());
    }
    // Each key may be a slide across the well, after a wait for the next piece.
    const patience = (events.length + 1) * (2 * recorder.game.width + 80);
    for (let n = 0; n < patience && pad.hasPress && !recorder.isOver; n++) pad.runFrame(now());
    assert.ok(!pad.hasPress || recorder.isOver);
    pad.resume([], now());
    for (let n = 0; n < patience && !pad.isIdle && !recorder.isOver; n++) pad.runFrame(now());
    assert.ok(pad.isIdle && recorder.game.held === 0 || recorder.isOver);
  };
  holds(fc.property(setups, events, check), 600);
});

screenTest("whatever keys come with it, a pause runs no frame", async (box) => {
  const keys = ["left", "right", "down", "x"].flatMap((name) =>
    [kitty(name), kitty(name, 2)].flatMap(({ press, release }) => [press, release])
  );
  const bursts = fc.array(fc.constantFrom(...keys), { maxLength: 12 }).map((keys) => keys.join(""));
  const check = async (mode, before, during) => {
    using tty = await playing(box, { mode, record: "game.blocky", force: true }, KITTY);
    const time = figure(tty, "TIME");
    const file = box.read("game.blocky").replace("pauses 0", "pauses 1");
    tty.send(before + kitty("p").tap + during);
    tty.wait(3000);
    assert.deepEqual([figure(tty, "TIME"), box.read("game.blocky")], [time, file]);
  };
  const modes = fc.constantFrom("blocky", "sprint");
  await fc.assert(fc.asyncProperty(modes, bursts, bursts, check), { seed: 1, numRuns: 30 });
});

screenTest("keys that came with a pause count, even if the game is ended from it", async (box) => {
  using tty = await playing(box, SPRINT, KITTY);
  tty.press(kitty(" ").tap.repeat(2) + kitty("p").tap, "PAUSED");
  assert.equal((await result(box, tty)).pieces, 2);
});

screenTest("rxvt's Alt with an arrow, and Konsole's Shift with F1, do nothing", async (box) => {
  using tty = await playing(box, SPRINT);
  tty.send("\x1b\x1b[D\x1bO2P");
  tty.wait(1000);
  assert.match(tty.text, /LOCK DELAY/);
  assert.match((await result(box, tty)).text, /^meta pauses 0\n\d+ end/m);
});

screenTest("an arrow that a slow link splits moves, and never ends the game", async (box) => {
  using tty = await playing(box, SPRINT);
  for (const parts of [["\x1b", "[D"], ["\x1b[", "D"], ["\x1b", "O", "D"]]) {
    for (const part of parts) {
      tty.send(part);
      tty.wait(150);
    }
  }
  assert.deepEqual((await result(box, tty)).inputs, ["left", "left", "left"]);
});

screenTest("quitting over a slow link leaves nothing in the shell", async (box) => {
  using tty = await playing(box, SPRINT, { ...KITTY, latency: 300 });
  tty.send(kitty("c", 5).press);
  tty.wait(299);
  tty.send(kitty("c", 5).release);
  assert.equal(await tty.exited(), 0);
  tty.wait(5000);
  assert.equal(tty.leftInShell, "");
});

screenTest("quitting does not wait for ever for a terminal that never answers", async (box) => {
  using tty = await FakeTerminal.start(box);
  tty.answer = () => {};
  await quit(tty);
});

const AT_WALL = [".T........", "TTT......."];

screenTest("a direction that is held from READY is charged", async (box) => {
  using tty = await FakeTerminal.start(box, CHARGED, KITTY);
  tty.press(keyCode(13).tap, "READY");
  tty.press(kitty("left").press, () => !tty.shows("READY"));
  tty.send(kitty(" ").tap + kitty(" ").tap);
  assert.deepEqual((await result(box, tty)).well.slice(-2).map((row) => row.slice(4)), [
    "......",
    "......",
  ]);
  assert.equal(verified(box, "game.blocky").well.at(-1), AT_WALL[1]);
});

screenTest("a direction that repeats from READY is charged without releases too", async (box) => {
  using tty = await FakeTerminal.start(box, CHARGED);
  tty.press(KEY.enter, "READY");
  while (tty.shows("READY")) {
    tty.send(KEY.left);
    tty.wait(30);
  }
  tty.send(" ");
  assert.deepEqual((await result(box, tty)).well, AT_WALL);
});

screenTest("a direction that is held through a restart or a pause is charged", async (box) => {
  using tty = await playing(box, CHARGED, KITTY);
  tty.send(kitty("left").press + BACKSPACE.tap + kitty(" ").tap);
  tty.send(kitty("p").tap + kitty("left").release + kitty("right").press);
  tty.press(kitty("p").tap, "READY");
  assert.ok(well(tty).at(-1).startsWith("###"), "the countdown shows the stack");
  untilRunning(tty);
  tty.send(kitty(" ").tap);
  await quit(tty);
  assert.match(verified(box, box.replays()[0]).well.join(" "), /^\S*\w( \S+)* TTT\.+\w+\.?$/);
});

screenTest("a charged direction repeats at the player's rate", async (box) => {
  using tty = await FakeTerminal.start(box, { ...SPRINT, das: 30, arr: 3 }, KITTY);
  tty.press(keyCode(13).tap, "READY");
  tty.press(kitty("right").press, () => span(tty)?.[1] === 9);
  const { text } = await result(box, tty);
  assert.deepEqual(text.match(/^\d+(?=.*\+right)/gm), ["0", "3", "6", "9"]);
});

screenTest(
  "in the arcade modes a direction that is held through a restart is held",
  async (box) => {
    using tty = await playing(box, { seed: 1 }, KITTY);
    tty.send(kitty("a").press + BACKSPACE.tap);
    assert.ok(untilLeftEdge(tty, 0));
  },
);

for (const [config, late, pieces] of [["", 80, 1], ["", 130, 2], ["drop_guard = false", 20, 2]]) {
  screenTest(
    `a hard drop ${late} ms after a lock, with "${config}", leaves ${pieces}`,
    async (box) => {
      box.write(box.configFile, config);
      using tty = await playing(box, { ...SPRINT, sdf: "instant" }, KITTY);
      tty.send(kitty("down").tap);
      tty.until(() => /check/.test(box.read("game.blocky")));
      tty.wait(late);
      tty.send(kitty(" ").tap);
      assert.equal((await result(box, tty)).pieces, pieces);
    },
  );
}

screenTest("WezTerm: a held P pauses once", async (box) => {
  using tty = await playing(box, SPRINT, KITTY);
  for (let repeat = 0; repeat < 16; repeat++) {
    tty.send(kitty("p").press);
    tty.wait(40);
  }
  assert.match((await result(box, tty)).text, /^meta pauses 1$/m);
});

screenTest("older ConPTY: arrows move, and a held Space drops one piece", async (box) => {
  const downAndUp = (virtual, character) =>
    [1, 0].map((isDown) => `\x1b[${virtual};0;${character};${isDown};0;1_`).join("");
  using tty = await playing(box, SPRINT);
  tty.send([...KEY.left].map((character) => downAndUp(0, character.charCodeAt(0))).join(""));
  for (const gap of [500, ...Array(11).fill(33)]) {
    tty.send(downAndUp(32, 32));
    tty.wait(gap);
  }
  tty.wait(500);
  assert.deepEqual((await result(box, tty)).inputs, ["left", "drop"]);
});

screenTest("the keypad's digits can be bound and typed, and otherwise move", async (box) => {
  box.write(box.configFile, '[keys.guideline]\ncw = "8"');
  using tty = await playing(box, SPRINT, KITTY);
  tty.send([57407, 57419, 57403, 57404].map((code) => keyCode(code, 129).tap).join(""));
  tty.wait(2000);
  assert.deepEqual((await result(box, tty)).inputs, ["cw", "cw", "left", "down"]);

  using viewer = await FakeTerminal.start(box, {
    watch: `${ROOT}/fixtures/long/master-long-001.blocky`,
  }, KITTY);
  viewer.send(kitty(" ").tap + kitty("g").tap);
  assert.ok(
    viewer.press(
      [57403, 57407, 57414].map((code) => keyCode(code, 129).tap).join(""),
      " 0:48.00 /",
    ),
  );
});

screenTest("the two Shift keys are separate, and shift means both", async (box) => {
  const [leftShift, rightShift] = [keyCode(57441, 2), keyCode(57447, 2)];
  const play = async (config, keys) => {
    box.write(box.configFile, `[keys.guideline]\n${config}`);
    using tty = await playing(box, { ...SPRINT, force: true }, KITTY);
    tty.send(keys);
    tty.wait(100);
    return (await result(box, tty)).inputs.join(" ");
  };
  const both = leftShift.press + rightShift.press + leftShift.release;
  assert.equal(await play('cw = "shift"', both), "+cw");
  assert.equal(await play('cw = "left_shift"\nccw = "Right Shift"', both), "+cw +ccw -cw");
  assert.equal(
    await play('hold = "left_shift"', rightShift.press + kitty("left", 2).tap),
    "left left left",
  );
});

screenTest(
  "a terminal that adds a return to every line feed shows the same picture",
  async (box) => {
    const pictures = [];
    for (const mode of ["", "\x1b[20h"]) {
      using tty = await FakeTerminal.start(box, { seed: 1 });
      tty.write(mode);
      tty.press(KEY.enter, "READY");
      tty.wait(3000);
      pictures.push(tty.text);
    }
    assert.equal(pictures[1], pictures[0]);
  },
);

/** Starts a game of I pieces, or goes on with one between two pieces, with these keys in the countdown. */
async function afterCountdown(box, mode, isResumed, keys, options) {
  const tty = await FakeTerminal.start(box, { mode, queue: "III", record: "game.blocky" }, options);
  tty.press(KEY.enter, "READY");
  if (isResumed) {
    untilRunning(tty);
    const { recorder } = tty.app.screen.session;
    tty.press(options ? kitty("w").tap + kitty("s").tap : "ws", () => recorder.game.pieces === 1);
    tty.press(options ? kitty("p").tap : "p", "PAUSED");
    tty.press(options ? kitty("p").tap : "p", "READY");
  }
  const { loop, session } = tty.app.screen;
  tty.until(() => loop.count === 1);
  tty.send(keys);
  tty.until(() => loop.isRunning && session.game.piece);
  return Object.assign(tty, { piece: session.game.piece });
}

for (
  const [mode, isResumed] of [["tap", false], ["death", false], ["tap", true], ["master", true]]
) {
  const when = isResumed ? "a resume" : "the countdown";
  for (const [how, keys, options] of [["held", kitty("x").press, KITTY], ["tapped", "x"]]) {
    screenTest(`${mode}: a turn ${how} in ${when} is an initial rotation`, async (box) => {
      using tty = await afterCountdown(box, mode, isResumed, keys, options);
      assert.equal(tty.piece.orientation % 2, 1);
    });
  }
}

screenTest(
  "master's first piece has no initial rotation, so a held turn acts a frame later",
  async (box) => {
    using tty = await afterCountdown(box, "master", false, kitty("x").press, KITTY);
    tty.wait(40);
    assert.equal(tty.app.screen.session.game.piece.orientation % 2, 1);
  },
);

screenTest(
  "a turn held through the countdown does not turn a piece that is in play",
  async (box) => {
    using tty = await afterCountdown(box, "sprint", false, kitty("x").press, KITTY);
    tty.wait(200);
    assert.equal(tty.app.screen.session.game.piece.orientation, 0);
  },
);
