import assert from "node:assert/strict";
import { verify } from "../../replay/mod.ts";
import { placePiece, quit, startGame, untilRunning, verified } from "../support/game_screen.ts";
import { KEY, Pty, ptyTest } from "../support/pty.ts";
import { BLOCKY, ROOT, Sandbox } from "../support/sandbox.ts";

/** Runs blocky under a shell that outlives it, and that then prints the tty's modes. */
function underShell(box, denoFlags = []) {
  const script =
    `sh -c 'echo $$ > pid; exec "$@"' sh "$@"; echo "exit $?"; stty -a; echo done; read x`;
  const command = [
    Deno.execPath(),
    BLOCKY[0],
    ...denoFlags,
    ...BLOCKY.slice(1),
    "record",
    "game.blocky",
  ];
  return new Pty("/bin/sh", ["-c", script, "sh", ...command], {
    cwd: box.path,
    env: box.env,
    columns: 200,
    rows: 30,
  });
}

function assertModesRestored({ output, terminal }) {
  const pairs = [
    ["?1049h", "?1049l"],
    ["?25l", "?25h"],
    ["?7l", "?7h"],
    [">15u", "<u"],
    ["?9001h", "?9001l"],
    ["?1004h", "?1004l"],
    ["?2004h", "?2004l"],
    ["?1000h", "?1000l"],
  ];
  const count = (code) => output.split(`\x1b[${code}`).length - 1;
  for (const [on, off] of pairs) {
    assert.ok(
      count(on) > 0 && output.lastIndexOf(`\x1b[${off}`) > output.lastIndexOf(`\x1b[${on}`),
      on,
    );
  }
  assert.equal(count(">15u"), count("<u"));
  assert.ok(
    output.lastIndexOf("\x1b[<u") < output.lastIndexOf("\x1b[?1049l"),
    "flags are popped first",
  );
  assert.equal(terminal.buffer.active.type, "normal");
}

const signal = (name) => (box) => Deno.kill(Number(box.read("pid")), name);
const ENDINGS = [
  ["Ctrl-C", 0, (_, pty) => pty.send(KEY.ctrlC)],
  ["SIGINT", 130, signal("SIGINT")],
  ["SIGTERM", 143, signal("SIGTERM")],
  ["SIGHUP", 129, signal("SIGHUP")],
  ["an uncaught error", 1, signal("SIGUSR2")],
];

for (const [name, code, end] of ENDINGS) {
  ptyTest(`after ${name} the terminal is restored and the replay is whole`, async () => {
    using box = new Sandbox();
    const crash = box.write(
      "crash.js",
      'Deno.addSignalListener("SIGUSR2", () => setTimeout(() => { throw new Error("boom"); }));',
    );
    await using pty = underShell(box, [`--preload=${crash}`]);
    await pty.until("Enter start");
    pty.send(KEY.enter);
    await untilRunning(pty);
    await placePiece(pty);
    end(box, pty);
    await pty.until("done");
    assert.match(pty.text, new RegExp(`exit ${code}\\n[^]* icanon [^]* echo `));
    assert.equal(pty.text.includes("boom"), code === 1);
    assertModesRestored(pty);
    assert.equal(verified(box, "game.blocky").pieces, 1);
  });
}

ptyTest("when the terminal hangs up the replay is whole", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, ["play"]);
  await placePiece(pty);
  pty.process.destroy();
  await pty.exited();
  assert.equal(verified(box, box.replays()[0]).pieces, 1);
});

ptyTest("after SIGKILL the replay holds every piece, and --update closes it", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, ["play"]);
  await placePiece(pty);
  await placePiece(pty);
  pty.process.kill("SIGKILL");
  await pty.exited();
  const [cut] = await box.json(["simulate", box.replays()[0]]);
  assert.deepEqual([cut.status, cut.pieces], ["incomplete", 2]);
  await box.run(["simulate", "--update", box.replays()[0]]);
  assert.equal(verified(box, box.replays()[0]).pieces, 2);
});

ptyTest("Ctrl-Z gives the shell back and fg resumes, under deno task", async () => {
  using box = new Sandbox();
  const INPUTRC = box.write("inputrc", "set enable-bracketed-paste off\n");
  const env = { ...box.env, PS1: "shell> ", HISTFILE: "/dev/null", INPUTRC };
  await using pty = new Pty("bash", ["--norc", "-i"], { cwd: box.path, env });
  await pty.until("shell>");
  await pty.press(`deno task -q --config ${ROOT}/deno.json record game.blocky\r`, "Enter start");
  pty.send(KEY.enter);
  await untilRunning(pty);
  await pty.press(KEY.ctrlZ, /Stopped[^]*shell>/);
  assertModesRestored(pty);
  await pty.press("fg\r", "PAUSED");
  await pty.press("p", "READY");
  await untilRunning(pty);
  await placePiece(pty);
  await pty.press(KEY.ctrlC, /Replay: game\.blocky\s+shell>/);
  assertModesRestored(pty);
  assert.equal(verified(box, "game.blocky").pieces, 1);
});

ptyTest("a long stall pauses the game instead of playing unseen frames", async () => {
  using box = new Sandbox();
  const stall = box.write(
    "stall.js",
    'Deno.addSignalListener("SIGUSR2", () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700));',
  );
  await using pty = underShell(box, [`--preload=${stall}`]);
  await pty.until("Enter start");
  pty.send(KEY.enter);
  await untilRunning(pty);
  signal("SIGUSR2")(box);
  await pty.until("PAUSED");
  await pty.press(KEY.ctrlC, "done");
  assert.match(box.read("game.blocky"), /^meta pauses 1$/m);
});

ptyTest(
  "a resize recentres with no debris; a small window pauses, and a large one has larger cells",
  async () => {
    using box = new Sandbox();
    await using pty = await startGame(box, ["play"]);
    await pty.press("p", "PAUSED");
    pty.resize(100, 30);
    await pty.until(() => pty.lines[26].indexOf("▝") === 39);
    assert.deepEqual(["PAUSED", "SCORE", "▝"].map((text) => pty.text.split(text).length), [
      2,
      2,
      2,
    ]);
    await pty.press("p", "READY");
    pty.resize(40, 12);
    await pty.until(/Window too small\s+Needs 44x22, has 40x12/);
    pty.resize(160, 50);
    await pty.until(`▝${"▀".repeat(40)}▘`);
    assert.match(pty.text, /PAUSED/);
  },
);

ptyTest("a replay folder that cannot be made gives a warning, and the game goes on", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, ["play"], {
    env: { XDG_DATA_HOME: box.write("a-file", "") },
    columns: 200,
  });
  await pty.until("Not saved: not a directory");
  await placePiece(pty);
  await quit(pty);
  assert.equal(verify(/blocky1:\S+/.exec(pty.output)[0]).pieces, 1);
});

Deno.test({
  name: "a full disk gives a warning, and the game goes on",
  ignore: Deno.build.os !== "linux",
  sanitizeOps: false,
  sanitizeResources: false,
  async fn() {
    using box = new Sandbox();
    // Deno lets only a program with every permission open a device.
    const args = [
      "run",
      "-qA",
      `--config=${ROOT}/deno.json`,
      `${ROOT}/main.ts`,
      "record",
      "/dev/full",
      "--force",
    ];
    await using pty = new Pty(Deno.execPath(), args, { cwd: box.path, env: box.env });
    await pty.until("Enter start");
    await pty.press(KEY.enter, "Not saved: no space left on device");
    await pty.press(`ws${KEY.escape}`, /Tetris rate[^]*Not saved: no space left on device/);
  },
});

ptyTest("two games at once each get a whole file", async () => {
  using box = new Sandbox();
  const games = await Promise.all([startGame(box, ["play"]), startGame(box, ["play"])]);
  await using first = games[0];
  await using second = games[1];
  await Promise.all([placePiece(first), placePiece(second).then(() => placePiece(second))]);
  await Promise.all(games.map(quit));
  const results = await box.json(["simulate", box.replayFolder]);
  assert.deepEqual(results.map(({ status, pieces }) => `${status} ${pieces}`).sort(), [
    "verified 1",
    "verified 2",
  ]);
});

ptyTest("Ctrl-Z with no shell to return to only pauses", async () => {
  using box = new Sandbox();
  await using pty = await startGame(box, ["play"]);
  await pty.press(KEY.ctrlZ, "PAUSED");
  await quit(pty);
});

ptyTest("a game that is stopped and then killed closes its replay", async () => {
  using box = new Sandbox();
  const env = { ...box.env, PS1: "shell> ", HISTFILE: "/dev/null" };
  await using pty = new Pty("bash", ["--norc", "-i"], { cwd: box.path, env });
  await pty.until("shell>");
  await pty.press(`deno ${BLOCKY.join(" ")} record game.blocky\r`, "Enter start");
  pty.send(KEY.enter);
  await untilRunning(pty);
  await pty.press(KEY.ctrlZ, /Stopped[^]*shell>/);
  await pty.press("kill %1\r", "Replay: game.blocky");
  verified(box, "game.blocky");
});

ptyTest(
  "a half-width window can start a game, see its keys in a pause, and leave game over",
  async () => {
    using box = new Sandbox();
    await using pty = await startGame(box, ["play", "--mode", "sprint", "--lines", "5"], {
      columns: 56,
    });
    await pty.press("p", /PAUSED[^]*Space +hard drop/);
    await pty.press(KEY.escape, "Esc back");
    await pty.press(KEY.escape, "[sprint]");
    pty.send(KEY.escape);
    assert.equal(await pty.exited(), 0);
  },
);
