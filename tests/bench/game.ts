// Measures the game in a pty, on Linux. `deno task bench:game 60` instead plays for 60 minutes and
// watches the memory. docs/performance.md gives the method and the figures.

import * as pty from "@lydell/node-pty";
import { median } from "../../cli/benchmark.ts";
import { KEY, kitty } from "../support/pty.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { report, sleep, startUpRatio } from "./measure.ts";

/** Plain `deno run`, in a true-colour terminal, whose sequences are the longest. */
function start(box, args) {
  const command = ["run", "-qA", `--config=${ROOT}/deno.json`, `${ROOT}/main.ts`, ...args];
  const env = { ...box.env, COLORTERM: "truecolor" };
  const child = pty.spawn(Deno.execPath(), command, { cols: 80, rows: 24, cwd: box.path, env });
  const game = {
    bytes: 0,
    send: (keys) => child.write(keys),
    proc: (file) => Deno.readTextFileSync(`/proc/${child.pid}/${file}`),
    /** The next read that holds a text. */
    next: (text) =>
      new Promise((resolve) => {
        const listener = child.onData((data) => {
          if (!data.includes(text)) return;
          listener.dispose();
          resolve(data);
        });
      }),
    stop: () =>
      new Promise((resolve) => {
        child.onExit(resolve);
        child.write(KEY.ctrlC);
      }),
    threads: () =>
      [...Deno.readDirSync(`/proc/${child.pid}/task`)].map(({ name }) => `task/${name}`),
  };
  child.onData((data) => game.bytes += new TextEncoder().encode(data).length);
  return game;
}

async function startPlaying(box, args, reply = "") {
  const game = start(box, args);
  await game.next("Enter");
  game.send(reply + KEY.enter);
  await sleep(1500);
  return game;
}

const sum = (values) => values.reduce((a, b) => a + b, 0);
const cpuMs = (game) =>
  sum(game.threads().map((task) => game.proc(`${task}/schedstat`).split(" ")[0] / 1e6));
const wakeUps = (game) =>
  sum(game.threads().map((task) => Number(game.proc(`${task}/schedstat`).split(" ")[2])));
const megabytes = (game, field = "VmRSS") =>
  Math.round(new RegExp(`${field}:\\s+(\\d+)`).exec(game.proc("status"))[1] / 1024);

const cpuShare = (game, begun, cpuBefore) =>
  `${(100 * (cpuMs(game) - cpuBefore) / (performance.now() - begun)).toFixed(1)}% of a core`;

/** Moves each of the seven pieces to and fro, flat and then upright. */
async function moves(box) {
  const game = await startPlaying(box, ["play", "--seed", "1"], "\x1b[?15u");
  const times = [];
  const sizes = [];
  for (let piece = 0; piece < 7; piece++) {
    for (let move = 0; move < 40; move++) {
      const key = kitty(move % 2 ? "left" : "right");
      const drawn = game.next("█");
      const sent = performance.now();
      game.send(key.press);
      const data = await drawn;
      times.push(performance.now() - sent);
      sizes.push(new TextEncoder().encode(data).length);
      await sleep(40);
      game.send(key.release + (move === 19 ? kitty("x").tap : ""));
      await sleep(60 + move % 17);
    }
    game.send(kitty(piece % 2 ? "left" : "right", 2).tap + kitty("w").tap + kitty("s").tap);
    await sleep(1000);
  }
  await game.stop();
  const p99 = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  report(
    "Key to changed well",
    `median ${median(times).toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`,
    "median under 2 ms",
  );
  const over = sizes.filter((size) => size > 150).length;
  report(
    "Bytes for a sideways move",
    `median ${median(sizes)}, most ${Math.max(...sizes)}; ${over} of ${sizes.length} over 150`,
    "at most 150",
  );
}

async function firstPaint(box, label) {
  const figure = await startUpRatio(box, async () => {
    const begun = performance.now(), game = start(box, ["play"]);
    await game.next("Enter");
    const time = performance.now() - begun;
    await game.stop();
    return time;
  });
  report(label, figure, "at most 5 times");
}

/** A minute of five taps a second. The replay says on which frames the first and last acted. */
async function minute(box) {
  const game = await startPlaying(box, ["record", "minute.blocky", "--seed", "1"]);
  const begun = performance.now(), cpuBefore = cpuMs(game);
  let last = begun;
  for (let tap = 0; tap <= 300; tap++) {
    last = performance.now();
    game.send(tap % 300 === 0 ? "s" : tap % 2 ? "a" : "d");
    await sleep(begun + 200 * (tap + 1) - performance.now());
  }
  report("CPU while playing", cpuShare(game, begun, cpuBefore), "under 3%");
  report("Memory", `${megabytes(game, "VmHWM")} MB at most`, "under 100 MB");

  game.send("p");
  // V8 tidies its heap a few times after a busy spell.
  await sleep(25_000);
  const bytes = game.bytes, woken = wakeUps(game);
  await sleep(5000);
  report(
    "Paused for 5 s",
    `${game.bytes - bytes} bytes, ${wakeUps(game) - woken} wake-ups`,
    "none",
  );
  await game.stop();
  const frames = [...box.read("minute.blocky").matchAll(/^(\d+) down/gm)].map((match) =>
    Number(match[1])
  );
  report(
    "Frames a second",
    ((frames.at(-1) - frames[0]) / (last - begun) * 1000).toFixed(3),
    "59.94 to 60.06",
  );
}

/** Quick play at full gravity, where the picture changes most. */
async function busyHalfMinute(box) {
  const game = await startPlaying(box, ["play", "--mode", "20g"]);
  const begun = performance.now(), cpuBefore = cpuMs(game);
  await mash(game, 200);
  report("CPU at 20G, 7 keys a second", cpuShare(game, begun, cpuBefore), "under 3%");
  await game.stop();
}

/** Keys at a steady pace. Enter starts another game whenever one ends. */
async function mash(game, taps) {
  const keys = "adxaddzaawsddxdws\r";
  for (let tap = 0; tap < taps; tap++) {
    game.send(keys[tap % keys.length]);
    await sleep(149);
  }
}

async function soak(box, minutes) {
  const game = await startPlaying(box, ["play"]), samples = [];
  for (let passed = 1; passed <= minutes; passed++) {
    await mash(game, 400);
    if (passed % Math.ceil(minutes / 12) === 0) samples.push(megabytes(game));
  }
  report(
    `Memory over ${minutes} minutes`,
    `${samples.join(" ")} MB, ${box.replays().length} games`,
    "flat",
  );
  await game.stop();
}

{
  using box = new Sandbox();
  if (Deno.args[0]) await soak(box, Number(Deno.args[0]));
  else {
    await firstPaint(box, "First paint");
    await moves(box);
    await minute(box);
    await busyHalfMinute(box);
    await box.run(["bot", "-m", "sprint", "-o", "one.blocky"]);
    const ranked = box.read("one.blocky").replace(/^meta bot.*/m, "meta seed random");
    for (let copy = 0; copy < 10_000; copy++) {
      box.write(`${box.replayFolder}/${copy}.blocky`, ranked);
    }
    await firstPaint(box, "First paint, 10,000 replays");
  }
}
Deno.exit(0);
