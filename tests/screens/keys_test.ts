import assert from "node:assert/strict";
import { FakeTerminal, playing, screenTest } from "../support/fake_terminal.ts";
import {
  figure,
  inputsOf,
  quit,
  seconds,
  span,
  untilLeftEdge,
  untilRunning,
  verified,
} from "../support/game_screen.ts";
import { KEY, kitty } from "../support/pty.ts";

// Seed 1 deals a T first, in columns 3 to 5.
const GAME = { record: "game.blocky", seed: 1 };
const KITTY = { keyboardFlags: 15 };

async function recordedInputs(box, tty) {
  await quit(tty);
  return inputsOf(box.read("game.blocky"));
}

/** Sends a key as a terminal repeats it, until the screen shows a result. */
function holdUntil(tty, key, wanted) {
  for (let repeats = 0; !tty.shows(wanted); repeats++) {
    assert.ok(repeats < 1000, tty.text);
    tty.send(key);
    tty.wait(30);
  }
}

screenTest(
  "kitty: holding right repeats to the wall, and turning does not stop it",
  async (box) => {
    using tty = await playing(box, GAME, KITTY);
    tty.press(kitty("right").press, () => span(tty)?.[0] === 4);
    tty.press(kitty("x").tap, () => span(tty)?.join() === "8,9");
    tty.send(kitty("right").release);
    tty.wait(100);
    assert.deepEqual(await recordedInputs(box, tty), ["+right", "cw", "-right"]);
  },
);

screenTest("kitty: taps that arrive together each act once, in order", async (box) => {
  using tty = await playing(box, GAME, KITTY);
  const keys = ["left", "left", "x", "right", "up", "down"].map((key) => kitty(key).tap).join("");
  tty.press(keys, () => figure(tty, "LEVEL") === "1 / 99");
  assert.deepEqual(await recordedInputs(box, tty), ["left", "left", "cw", "right", "drop", "down"]);
  assert.deepEqual(verified(box, "game.blocky").well, [
    "...T......",
    "..TT......",
    "...T......",
  ]);
});

screenTest("kitty: a sequence that is split across reads is not lost", async (box) => {
  using tty = await playing(box, GAME, KITTY);
  for (const part of ["\x1b", "[1;1", ":1D\x1b[1;1:3D"]) {
    tty.send(part);
    tty.wait(200);
  }
  assert.deepEqual(await recordedInputs(box, tty), ["left"]);
});

screenTest("kitty: Caps Lock, Num Lock and other layouts give the default keys", async (box) => {
  using tty = await playing(box, GAME, KITTY);
  const tap = (code, modifiers = 1) => `\x1b[${code};${modifiers}u\x1b[${code};${modifiers}:3u`;
  const russianZ = tap("1103::122");
  const frenchA = tap("97::113");
  const germanZ = tap("122::121");
  const keys = [
    tap(100, 65),
    kitty("right", 129).tap,
    russianZ,
    frenchA,
    germanZ,
    tap(57403, 129),
    tap(57417),
    tap(119),
    tap(115),
  ];
  tty.press(keys.join(""), () => figure(tty, "LEVEL") === "1 / 99");
  assert.deepEqual(await recordedInputs(box, tty), [
    "right",
    "right",
    "ccw",
    "left",
    "ccw",
    "left",
    "left",
    "drop",
    "down",
  ]);
});

screenTest("kitty: losing focus releases every key and pauses", async (box) => {
  using tty = await playing(box, GAME, KITTY);
  tty.press(kitty("left").press, () => span(tty)?.[0] === 2);
  tty.press(KEY.focusLost, "PAUSED");
  tty.press(kitty("p").tap, "READY");
  untilRunning(tty);
  tty.press(kitty("right").press, () => span(tty)?.[0] === 3);
  tty.press(KEY.focusLost, "PAUSED");
  tty.press(kitty("p").tap, "READY");
  untilRunning(tty);
  tty.wait(200);
  assert.deepEqual(await recordedInputs(box, tty), ["+left", "-left", "+right", "-right"]);
});

screenTest("a terminal that grants only some kitty flags is played by taps", async (box) => {
  using tty = await playing(box, GAME, { keyboardFlags: 1 });
  assert.match(tty.text, /to wall/);
  tty.press(KEY.left, () => span(tty)?.[0] === 2);
  tty.wait(500);
  assert.deepEqual(await recordedInputs(box, tty), ["left"]);
});

screenTest(
  "win32-input-mode: a key is held until its release, whatever its repeats",
  async (box) => {
    using tty = await playing(box, GAME);
    const left = (isDown) => `\x1b[37;75;0;${isDown};256;1_`;
    tty.press(left(1).repeat(3), () => !tty.shows("to wall"));
    untilLeftEdge(tty, 0);
    tty.send(left(0));
    tty.wait(200);
    assert.deepEqual(await recordedInputs(box, tty), ["+left", "-left"]);
  },
);

screenTest(
  "taps: at 20G they never overshoot, and between pieces a turn and a slide wait for the next",
  async (box) => {
    using tty = await playing(box, { record: "game.blocky", mode: "20g", seed: 3 });
    tty.send(KEY.backspace);
    // After a restart the first piece has its whole lock delay. Seed 3 deals T, O and I.
    tty.press("ВВs", () => figure(tty, "LEVEL") === "1 / 99");
    tty.send(`${KEY.shiftLeft}s`);
    tty.until(() => box.read(box.replays()[0]).includes("check 2"));
    tty.press(
      `${KEY.left}${KEY.left}x${KEY.shiftRight}`,
      () => figure(tty, "LEVEL") === "3 / 99",
    );
    await quit(tty);
    const [replay] = box.replays();
    assert.match(
      inputsOf(box.read(replay)).join(" "),
      /^right right down (left )+down \+cw -cw( right)+$/,
    );
    assert.deepEqual(verified(box, replay).well, [
      ".........I",
      ".........I",
      "OO...TTT.I",
      "OO....T..I",
    ]);
  },
);

screenTest("taps: a held down key drops smoothly, and locks one piece only", async (box) => {
  using tty = await playing(box, GAME);
  holdUntil(tty, KEY.down, () => figure(tty, "LEVEL") === "1 / 99");
  tty.wait(1000);
  assert.ok((await recordedInputs(box, tty)).includes("+down"));
  assert.equal(verified(box, "game.blocky").pieces, 1);
});

screenTest("taps: a held Space drops one piece", async (box) => {
  using tty = await playing(box, { ...GAME, mode: "sprint" });
  tty.press(" ", () => figure(tty, "SCORE") !== "0");
  tty.wait(500);
  const start = seconds(tty);
  holdUntil(tty, " ", () => seconds(tty) > start + 0.6);
  tty.wait(300);
  assert.deepEqual(await recordedInputs(box, tty), ["drop"]);
});

screenTest("taps: a lone ESC ends the game", async (box) => {
  using tty = await playing(box, GAME);
  tty.press("\x1b", "play again");
  assert.equal(verified(box, "game.blocky").end, "quit");
});

screenTest(
  "settings: a rebound key is used, and saved beside the config's comments",
  async (box) => {
    box.write(box.configFile, '\ufeff# mine\r\n[Keys.Arcade]\r\nRight = "L" # right hand\r\n');
    using tty = await FakeTerminal.start(box, GAME);
    tty.until("Enter start");
    tty.press("o", "SETTINGS");
    tty.press(`${KEY.down.repeat(5)}${KEY.left}`, /DAS, repeat delay +9/);
    tty.press(`${KEY.down.repeat(11)}${KEY.enter}`, /press a key[^]*right +L\b/);
    tty.press("x", 'Taken from "turn right"');
    tty.press(`${KEY.escape}${KEY.enter}`, /X +left/);
    untilRunning(tty);
    tty.press("axxlws", () => figure(tty, "LEVEL") === "1 / 99");
    assert.deepEqual(await recordedInputs(box, tty), ["left", "left", "right", "drop", "down"]);
    assert.equal(
      box.read(box.configFile),
      '# mine\r\n[Keys.Arcade]\r\nRight = "L" # right hand\r\ncw = [ "r", "e" ]\r\nleft = [ "x" ]\r\n\r\n[handling]\r\ndas = 9\r\n',
    );
  },
);

screenTest(
  "settings: a config that is damaged during a game is left alone, with a warning",
  async (box) => {
    using tty = await FakeTerminal.start(box, {});
    tty.until("Enter start");
    box.write(box.configFile, "theme = = oops");
    tty.press(`o${KEY.right}`, /Theme +dark[^]*Not saved: config\.toml:1/);
    assert.equal(box.read(box.configFile), "theme = = oops");
  },
);

screenTest(
  "taps: a held Space pauses once, and a held Enter is not taken for the new key",
  async (box) => {
    using tty = await FakeTerminal.start(box, GAME);
    const hold = (key) => {
      for (const gap of [0, 300, 30, 30, 30, 30]) {
        tty.wait(gap);
        tty.send(key);
      }
    };
    tty.until("Enter start");
    tty.press(`o${KEY.down.repeat(16)}`, /▸ +left/);
    hold(KEY.enter);
    tty.press("j", /left +J/);
    tty.press(`${KEY.escape}${KEY.enter}`, "READY");
    untilRunning(tty);
    hold(" ");
    await quit(tty);
    assert.match(box.read("game.blocky"), /^meta pauses 1$/m);
  },
);

screenTest("keys that come in one read with a pause or a quit still count", async (box) => {
  using tty = await playing(box, GAME);
  tty.press("aap", "PAUSED");
  tty.press(" ", "READY");
  untilRunning(tty);
  tty.send("dx");
  assert.deepEqual(await recordedInputs(box, tty), ["left", "left", "right", "cw"]);
});
