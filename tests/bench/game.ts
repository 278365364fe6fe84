// Measures the game in a pty, on Linux. `deno task bench:game 60` instead plays for 60 minutes and
// watches the memory, and `bench:game sound` measures sound. docs/performance.md gives the method and the figures.

import * as pty from "@lydell/node-pty";
import { median } from "../../game/scores/numbers.ts";
import { KEY, kitty } from "../support/pty.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { NullSink } from "../support/sound.ts";
import { fillReplayFolder, report, sleep, spread } from "./measure.ts";

/** Plain `deno run`, in a true-colour terminal, whose sequences are the longest. */
function start(box, args) {
  const command = ["run", "-qA", `--config=${ROOT}/deno.json`, `${ROOT}/main.ts`, ...args];
  const env = { ...box.env, COLORTERM: "truecolor" };
  const child = pty.spawn(Deno.execPath(), command, { cols: 80, rows: 24, cwd: box.path, env });
  const game = {
    bytes: 0,
    send: (keys) => child.write(keys),
    proc: (file) => Deno.readTextFileSync(`/proc/${child.pid}/${file}`),
    /** The next read that holds a text or a pattern. */
    next: (wanted) =>
      new Promise((resolve) => {
        const listener = child.onData((data) => {
          if (!data.match(wanted)) return;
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
  child.onData((data) => {
    game.bytes += new TextEncoder().encode(data).length;
    if (data.includes("\x1b[c")) child.write("\x1b[?62c");
  });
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
  const game = await startPlaying(box, ["play", "--mode", "blocky", "--seed", "1"], "\x1b[?15u");
  const times = [];
  const sizes = [];
  for (let piece = 0; piece < 7; piece++) {
    for (let move = 0; move < 40; move++) {
      const key = kitty(move % 2 ? "left" : "right");
      const drawn = game.next("▔");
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
  report("Key to changed well", spread(times));
  report("Bytes for a sideways move", `median ${median(sizes)}, most ${Math.max(...sizes)}`);
}

/** The same moves in two games, of which one has sound. That is heard at a PulseAudio null sink. */
async function sound(box) {
  await using sink = await NullSink.start(box);
  const games = {};
  const times = { off: [], on: [], heard: [] };
  for (const sound of ["off", "on"]) {
    const args = ["play", "--mode", "zen", "--queue", "T", "--sound", sound];
    games[sound] = await startPlaying(box, args, "\x1b[?15u");
  }
  for (let move = 0; move < 300; move++) {
    for (const [sound, game] of Object.entries(games)) {
      const key = kitty(move % 2 ? "left" : "right");
      const drawn = game.next("▔");
      const heard = sound === "on" && sink.sound();
      const sent = performance.now();
      game.send(key.press);
      await drawn;
      times[sound].push(performance.now() - sent);
      await heard;
      if (heard) times.heard.push(performance.now() - sent);
      await sleep(40);
      game.send(key.release);
      await sleep(60 + move % 17);
    }
  }
  for (const game of Object.values(games)) await game.stop();
  report("Key to changed well, muted", spread(times.off));
  report("Key to changed well, with sound", spread(times.on));
  report("Key to sound", spread(times.heard));
}

/** Moves to and fro at the start of attempts, while the solver deals the next and seeks a hint. */
async function movesInDrill(box) {
  const game = start(box, ["drill", "--clear", "6", "--seed", "1"]);
  await game.next("STREAK");
  game.send("\x1b[?15u");
  const restart = kitty("\r").tap + kitty("h").tap;
  await movesBeside("the solver", game, (move) => move % 10 === 0 ? restart : "", 20);
}

/** The same, each move just after a hint has been asked for afresh. */
async function movesBesideJudge(box) {
  const game = await startPlaying(box, ["play", "--mode", "zen", "--seed", "1"], "\x1b[?15u");
  await movesBeside("a judge", game, (move) => kitty("h").tap.repeat(move === 0 ? 1 : 2), 4);
}

async function movesBeside(what, game, keysBefore, leadMs) {
  const times = [];
  for (let move = 0; move < 300; move++) {
    game.send(keysBefore(move));
    await sleep(leadMs);
    const key = kitty(move % 2 ? "left" : "right");
    const drawn = game.next("▔");
    const sent = performance.now();
    game.send(key.press);
    await drawn;
    times.push(performance.now() - sent);
    await sleep(20);
    game.send(key.release);
  }
  await game.stop();
  report(`Key to changed well, beside ${what}`, spread(times));
}

/** A piece's top edge, drawn in the middle of the player's well and not in the bot's. */
const OWN_WELL = /\[\d+;2\dH[^HC]*▔/;

/** Moves to and fro while the strongest bot thinks and plays beside the player. */
async function movesInMatch(box) {
  const game = start(box, ["versus", "--strength", "6", "--seed", "1"]);
  await game.next("READY");
  game.send("\x1b[?15u");
  await sleep(3500);
  const times = [];
  for (let move = 0; move < 100; move++) {
    const key = kitty(move % 2 ? "left" : "right");
    const drawn = game.next(OWN_WELL);
    const sent = performance.now();
    game.send(key.press);
    await drawn;
    times.push(performance.now() - sent);
    await sleep(20);
    game.send(key.release);
    await sleep(30 + move % 17);
  }
  await game.stop();
  report("Key to changed well, in a match", spread(times));
}

/** Steps through a replay in the first second of its review, which takes longer than that. */
async function stepsBesideReview(box) {
  const times = [];
  for (let round = 0; round < 6; round++) {
    const game = start(box, ["watch", `${ROOT}/fixtures/long/master-long-001.blocky`]);
    await game.next("playing");
    game.send(" ");
    await sleep(50);
    for (let step = 0; step < 50; step++) {
      const drawn = game.next(/./);
      const sent = performance.now();
      game.send(step % 2 ? KEY.left : KEY.right);
      await drawn;
      times.push(performance.now() - sent);
      await sleep(15);
    }
    await game.stop();
  }
  report("Key to changed well, beside a review", spread(times));
}

/** From a key on the welcome screen, sent as soon as that is painted, until the screen has its games. */
async function listing(box, name, key, wanted) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const game = start(box, ["play", "--mode", "sprint"]);
    await game.next("Enter");
    const listed = game.next(wanted);
    const begun = performance.now();
    game.send(key);
    await listed;
    times.push(performance.now() - begun);
    await game.stop();
  }
  report(`The ${name} of 20,000 games`, `${median(times).toFixed(0)} ms`);
}

/** A minute of five taps a second. The replay says on which frames the first and last acted. */
async function minute(box) {
  const game = await startPlaying(box, ["record", "minute.blocky", "--seed", "1"]);
  const begun = performance.now();
  const cpuBefore = cpuMs(game);
  let last = begun;
  for (let tap = 0; tap <= 300; tap++) {
    last = performance.now();
    game.send(tap % 300 === 0 ? "s" : tap % 2 ? "a" : "d");
    await sleep(begun + 200 * (tap + 1) - performance.now());
  }
  report("CPU while playing", cpuShare(game, begun, cpuBefore));
  report("Memory", `${megabytes(game, "VmHWM")} MB at most`);

  game.send("p");
  // V8 tidies its heap a few times after a busy spell.
  await sleep(25_000);
  const bytes = game.bytes;
  const woken = wakeUps(game);
  await sleep(5000);
  report(
    "Paused for 5 s",
    `${game.bytes - bytes} bytes, ${wakeUps(game) - woken} wake-ups`,
  );
  await game.stop();
  const frames = [...box.read("minute.blocky").matchAll(/^(\d+) down/gm)].map((match) =>
    Number(match[1])
  );
  report(
    "Frames a second",
    ((frames.at(-1) - frames[0]) / (last - begun) * 1000).toFixed(3),
  );
}

/** Quick play at full gravity, where the picture changes most. */
async function busyHalfMinute(box) {
  const game = await startPlaying(box, ["play", "--mode", "20g"]);
  const begun = performance.now();
  const cpuBefore = cpuMs(game);
  await mash(game, 200);
  report("CPU at 20G, 7 keys a second", cpuShare(game, begun, cpuBefore));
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
  const game = await startPlaying(box, ["play", "--mode", "blocky"]);
  const samples = [];
  for (let passed = 1; passed <= minutes; passed++) {
    await mash(game, 400);
    if (passed % Math.ceil(minutes / 12) === 0) samples.push(megabytes(game));
  }
  report(
    `Memory over ${minutes} minutes`,
    `${samples.join(" ")} MB, ${box.replays().length} games`,
  );
  await game.stop();
}

{
  using box = new Sandbox();
  if (Deno.args[0] === "sound") await sound(box);
  else if (Deno.args[0]) await soak(box, Number(Deno.args[0]));
  else {
    await moves(box);
    await minute(box);
    await busyHalfMinute(box);
    await movesInMatch(box);
    await movesInDrill(box);
    await movesBesideJudge(box);
    await stepsBesideReview(box);
    await fillReplayFolder(box);
    await box.run(["scores"]);
    await listing(box, "history", "g", "0:4");
    await listing(box, "progress", "p", "20000");
  }
}
Deno.exit(0);
