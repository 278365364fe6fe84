import assert from "node:assert/strict";
import { KEY, kitty, Pty, ptyTest } from "../support/pty.ts";
import { Sandbox } from "../support/sandbox.ts";
import {
  figure,
  inputsOf,
  passTime,
  quit,
  seconds,
  span,
  startGame,
  untilLeftEdge,
} from "./game_screen.ts";
import { untilRunning, verified, well } from "./game_screen.ts";

// Seed 1 deals a T first, in columns 3 to 5.
const GAME = ["record", "game.blocky", "--seed", "1"];
const KITTY = { keyboardFlags: 15 };

async function recordedInputs(box, pty) {
  await quit(pty);
  return inputsOf(box.read("game.blocky"));
}

/** Sends a key as a terminal repeats it, until the screen shows a result. */
async function holdUntil(pty, key, wanted) {
  const repeats = setInterval(() => pty.send(key), 30);
  try {
    await pty.until(wanted);
  } finally {
    clearInterval(repeats);
  }
}

ptyTest("kitty: holding right repeats to the wall, and turning does not stop it", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME, KITTY);
  await pty.press(kitty("right").press, () => span(pty)?.[0] === 4);
  await pty.press(kitty("x").tap, () => span(pty)?.join() === "8,9");
  const y = pty.lines.findLastIndex((line) => line.includes("← ↓ →"));
  assert.ok(pty.cell(pty.lines[y].indexOf("→"), y).isInverse(), "the held key is lit");
  await pty.press(
    kitty("right").release,
    () => !pty.cell(pty.lines[y].indexOf("→"), y).isInverse(),
  );
  assert.deepEqual(await recordedInputs(box, pty), ["+right", "cw", "-right"]);
});

ptyTest("kitty: taps that arrive together each act once, in order", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME, KITTY);
  const keys = ["left", "left", "x", "right", "up", "down"].map((key) => kitty(key).tap).join("");
  await pty.press(keys, () => figure(pty, "LEVEL") === "1 / 99");
  assert.deepEqual(await recordedInputs(box, pty), ["left", "left", "cw", "right", "drop", "down"]);
  assert.deepEqual((await verified(box, "game.blocky")).well, [
    "...T......",
    "..TT......",
    "...T......",
  ]);
});

ptyTest("kitty: a sequence that is split across reads is not lost", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME, KITTY);
  for (const part of ["\x1b", "[1;1", ":1D\x1b[1;1:3D"]) {
    pty.send(part);
    await passTime(pty, 0.2);
  }
  assert.deepEqual(await recordedInputs(box, pty), ["left"]);
});

ptyTest("kitty: Caps Lock, Num Lock and other layouts give the default keys", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME, KITTY);
  const tap = (code, modifiers = 1) => `\x1b[${code};${modifiers}u\x1b[${code};${modifiers}:3u`;
  const russianZ = tap("1103::122"), frenchA = tap("97::113"), germanZ = tap("122::121");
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
  await pty.press(keys.join(""), () => figure(pty, "LEVEL") === "1 / 99");
  assert.deepEqual(await recordedInputs(box, pty), [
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

ptyTest("kitty: losing focus releases every key and pauses", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME, KITTY);
  await pty.press(kitty("left").press + KEY.focusLost, "PAUSED");
  await pty.press(kitty("p").tap, "█");
  await pty.press(kitty("right").press, () => span(pty)?.[0] === 3);
  await pty.press(KEY.focusLost, "PAUSED");
  await pty.press(kitty("p").tap, "█");
  await passTime(pty, 0.2);
  assert.deepEqual(await recordedInputs(box, pty), ["+left", "-left", "+right", "-right"]);
});

ptyTest("a terminal that grants only some kitty flags is played by taps", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME, { keyboardFlags: 1 });
  assert.match(pty.text, /taps \(no release\)/);
  await pty.press(KEY.left, () => span(pty)?.[0] === 2);
  await passTime(pty, 0.5);
  assert.deepEqual(await recordedInputs(box, pty), ["left"]);
});

ptyTest("win32-input-mode: a key is held until its release, whatever its repeats", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME);
  const left = (isDown) => `\x1b[37;75;0;${isDown};256;1_`;
  await pty.press(left(1).repeat(3), "held keys (win32)");
  await untilLeftEdge(pty, 0);
  pty.send(left(0));
  await passTime(pty, 0.2);
  assert.deepEqual(await recordedInputs(box, pty), ["+left", "-left"]);
});

ptyTest(
  "taps: at 20G they never overshoot, and between pieces a turn and a slide wait for the next",
  async () => {
    using box = new Sandbox();
    await using pty = await startGame(box, [
      "record",
      "game.blocky",
      "--mode",
      "20g",
      "--seed",
      "3",
    ]);
    pty.send(KEY.backspace);
    // After a restart the first piece has its whole lock delay. Seed 3 deals T, O and I.
    await pty.press("ВВs", () => figure(pty, "LEVEL") === "1 / 99");
    pty.send(`${KEY.shiftLeft}s`);
    await pty.until(() => well(pty)[19].startsWith("##") && pty.cell(30, 22).isFgDefault());
    await pty.press(
      `${KEY.left}${KEY.left}x${KEY.shiftRight}`,
      () => figure(pty, "LEVEL") === "3 / 99",
    );
    await quit(pty);
    const [replay] = box.replays();
    assert.match(
      inputsOf(box.read(replay)).join(" "),
      /^right right down (left )+down \+cw -cw( right)+$/,
    );
    assert.deepEqual((await verified(box, replay)).well, [
      ".........I",
      ".........I",
      "OO...TTT.I",
      "OO....T..I",
    ]);
  },
);

ptyTest("taps: a held down key drops smoothly, and locks one piece only", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME);
  await holdUntil(pty, KEY.down, () => figure(pty, "LEVEL") === "1 / 99");
  await passTime(pty, 1);
  assert.ok((await recordedInputs(box, pty)).includes("+down"));
  assert.equal((await verified(box, "game.blocky")).pieces, 1);
});

ptyTest("taps: a held Space drops one piece", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, [...GAME, "--mode", "sprint"]);
  await pty.press(" ", () => figure(pty, "SCORE") !== "0");
  await passTime(pty, 0.5);
  const start = seconds(pty);
  await holdUntil(pty, " ", () => seconds(pty) > start + 0.6);
  await passTime(pty, 0.3);
  assert.deepEqual(await recordedInputs(box, pty), ["drop"]);
});

ptyTest("taps: a lone ESC ends the game", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME);
  await pty.press("\x1b", "GAME OVER");
  assert.equal((await verified(box, "game.blocky")).end, "quit");
});

ptyTest("settings: a rebound key is used, and saved beside the config's comments", async () => {
  using box = new Sandbox();
  box.write(box.configFile, '\ufeff# mine\r\n[Keys.Arcade]\r\nRight = "L" # right hand\r\n');
  await using pty = Pty.blocky(box, GAME);
  await pty.until("Enter start");
  await pty.press("o", /right +L\b/);
  await pty.press(`${KEY.down}${KEY.left}`, /DAS +9/);
  await pty.press(`${KEY.down.repeat(4)}${KEY.enter}`, "press a key");
  await pty.press("x", 'Taken from "turn right"');
  await pty.press(`${KEY.escape}${KEY.enter}`, /X +left/);
  await untilRunning(pty);
  await pty.press("axxlws", () => figure(pty, "LEVEL") === "1 / 99");
  assert.deepEqual(await recordedInputs(box, pty), ["left", "left", "right", "drop", "down"]);
  assert.equal(
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(box.configFile)),
    '\ufeff# mine\r\n[Keys.Arcade]\r\nRight = "L" # right hand\r\ncw = [ "r", "e" ]\r\nleft = [ "x" ]\r\n\r\n[handling]\r\ndas = 9\r\n',
  );
});

ptyTest(
  "settings: a config that is damaged during a game is left alone, with a warning",
  async () => {
    using box = new Sandbox();
    await using pty = Pty.blocky(box, ["play"]);
    await pty.until("Enter start");
    box.write(box.configFile, "theme = = oops");
    await pty.press(`o${KEY.right}`, /Theme +dark[^]*Not saved: config\.toml:1/);
    assert.equal(box.read(box.configFile), "theme = = oops");
  },
);

ptyTest("keys: shows what the terminal sends and what it means", async () => {
  using box = new Sandbox();
  await using pty = Pty.blocky(box, ["keys"], KITTY);
  await pty.until("KEYS: held keys (kitty)");
  await pty.press(kitty("a").tap, /\\e\[97;1:3u +a release +left +flip/);
  pty.send(KEY.escape + KEY.escape);
  assert.equal(await pty.exited(), 0);
});

ptyTest(
  "taps: a held Space pauses once, and a held Enter is not taken for the new key",
  async () => {
    using box = new Sandbox();
    await using pty = Pty.blocky(box, GAME);
    const hold = async (key) => {
      // The pause before the first repeat, and then the repeats, are the input here.
      for (const gap of [0, 300, 30, 30, 30, 30]) {
        await new Promise((done) => setTimeout(() => done(pty.send(key)), gap));
      }
    };
    await pty.until("Enter start");
    await pty.press(`o${KEY.down.repeat(5)}`, /▸ +left/);
    await hold(KEY.enter);
    await pty.press("j", /left +J/);
    await pty.press(`${KEY.escape}${KEY.enter}`, "READY");
    await untilRunning(pty);
    await hold(" ");
    await quit(pty);
    assert.match(box.read("game.blocky"), /^meta pauses 1$/m);
  },
);

ptyTest("keys that come in one read with a pause or a quit still count", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, GAME);
  await pty.press("aap", "PAUSED");
  pty.send(" dx");
  assert.deepEqual(await recordedInputs(box, pty), ["left", "left", "right", "cw"]);
});
