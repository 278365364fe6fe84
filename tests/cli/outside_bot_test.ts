// `bot --bot-command` and `versus --matches`, with a mock bot as a real process.

import assert from "node:assert/strict";
import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { verify } from "../../replay/mod.ts";
import { verifyMatchBytes } from "../../replay/open.ts";
import { utf8 } from "../support/fixtures.ts";
import { heardByBot, mockBot, watched } from "../support/outside_bots.ts";
import { Pty, ptyTest } from "../support/pty.ts";
import { BLOCKY, Sandbox } from "../support/sandbox.ts";
import {
  assertNoControlCodes,
  assertRefused,
  each,
  parseJsonLines,
  sandboxTest,
} from "./samples.ts";

const INFO = `echo '{"type":"info","name":"mock"}'`;

const wordsFor = (line, command) => [...line.split(" "), "--bot-command", command];
const solo = (sandbox, flags, command, options) =>
  sandbox.run(wordsFor(`bot --seed 1 --think 0 ${flags}`, command), options);

sandboxTest("an outside bot's game verifies, at its pace and at any gravity", async (sandbox) => {
  const games = [
    "--mode sprint --lines 8 --pps 7",
    "--mode sprint --lines 4 --queue IIO",
    "--mode marathon --level 1",
    "--mode marathon --level 20",
  ];
  // Deno refuses to start a program while this is set.
  const env = { LD_LIBRARY_PATH: sandbox.path };
  const [paced, queued, slow, fast] = await each(games, async (flags, index) => {
    const result = await solo(sandbox, `${flags} -o ${index}`, mockBot(sandbox), { env });
    assert.deepEqual([result.code, result.stderr], [0, ""]);
    assert.match(sandbox.read(`${index}`), /^meta bot mock$/m);
    return verify(sandbox.read(`${index}`));
  });
  for (const { status } of [paced, queued, slow, fast]) assert.equal(status, "verified");
  assert.deepEqual([paced.end, queued.end], ["complete", "complete"]);
  assert.equal(paced.frames, Math.ceil(paced.pieces * 60 / 7) + 1);
  assert.ok(slow.pieces > 50);
  assert.deepEqual([fast.pieces, fast.well], [slow.pieces, slow.well]);
});

sandboxTest(
  "unknown messages, an empty answer and a bad first move are no fault",
  async (sandbox) => {
    const { code } = await solo(sandbox, "--mode sprint --lines 2 -o a", mockBot(sandbox, "fuss"));
    assert.deepEqual([code, verify(sandbox.read("a")).end], [0, "complete"]);
    const types = heardByBot(sandbox).map(({ type }) => type).join(" ");
    assert.match(
      types,
      /^rules start (suggest suggest play (new_piece )+)+suggest suggest stop quit$/,
    );
  },
);

sandboxTest(
  "a bot that misbehaves forfeits, its game is saved, and it is ended",
  async (sandbox) => {
    const vices = Object.entries({
      hang: /sent no "suggestion" within 5 seconds/,
      die: /exited with code 3; its standard error ended with: out of .*ideas/,
      babble: /wrote a line that is not a JSON object with a type: ".*hello/,
      misspell: /sent "suggestion" with a bad or missing moves\.0\.spin/,
      interrupt: /sent "ready" when "suggestion" was due/,
      cheat: /offered an impossible move, \w north at x 4, y 15 with spin none/,
      shrug: /offered no move for 2 seconds/,
      longLine: /flooded its output with a line of more than 256 KiB/,
      manyLines: /flooded its output with more than 5,000 lines/,
      repeat: /flooded its output with messages that were not asked for/,
      log: /flooded its standard error/,
    });
    await each(vices, async ([vice, cause]) => {
      const bot = await watched(sandbox, mockBot(sandbox, `${vice} 3`));
      const { code, stderr } = await solo(sandbox, `-o ${vice}`, bot.command);
      assert.match(stderr, new RegExp(`^blocky: mock forfeits: it ${cause.source}.*\n$`));
      assertNoControlCodes(stderr);
      const { status, mode, end, pieces } = verify(sandbox.read(vice));
      assert.deepEqual([code, status, mode, end, pieces], [1, "verified", "marathon@1", "quit", 3]);
      await bot.assertGone();
    });
  },
);

sandboxTest("a bot that is slow to offer no move is not asked for longer", async (sandbox) => {
  const { stderr } = await solo(sandbox, "-o a", mockBot(sandbox, "ponder"));
  assert.match(stderr, /offered no move for 2 seconds/);
  assert.ok(heardByBot(sandbox).filter(({ type }) => type === "suggest").length <= 4);
});

ptyTest("a forfeit with no -o is saved in the replay folder", async () => {
  using sandbox = new Sandbox();
  await using pty = Pty.blocky(sandbox, wordsFor("bot --think 0", mockBot(sandbox, "cheat 2")));
  assert.equal(await pty.exited(), 1);
  assert.match(pty.text, /Replay: [^]*mock forfeits/);
  assert.deepEqual(sandbox.replays().map((path) => verify(sandbox.read(path)).pieces), [2]);
});

sandboxTest("a bot does not outlive blocky, whatever ends that", async (sandbox) => {
  await each(["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"], async (signal) => {
    const bot = await watched(sandbox, "sleep 60");
    const args = [...BLOCKY, ...wordsFor("bot -o a", bot.command)];
    const { path: cwd, env } = sandbox;
    const blocky = new Deno.Command(Deno.execPath(), { args, cwd, env, clearEnv: true }).spawn();
    await bot.started;
    blocky.kill(signal);
    assert.equal((await blocky.status).signal, signal);
    await bot.assertGone();
  });
});

sandboxTest(
  "a bot that cannot start, or a game that cannot be told, is refused",
  async (sandbox) => {
    const refusal = `${INFO}; read rules; echo '{"type":"error","reason":"unsupported_rules"}'`;
    await each(
      [
        ["-o a", "./missing", /"\.\/missing" did not start: it exited with code 127; .*missing/],
        ["-o a", refusal, /did not start: it refused to play: "unsupported_rules"/],
        ["-o a", "exec >&-; sleep 60", /did not start: it closed its output/],
        [
          "-o a --mode master",
          ":",
          /master; it goes with --mode marathon, sprint, ultra, dig, zen\n/,
        ],
        ["-o a --pieces pentomino", ":", /standard pieces and the 10x20 well of marathon, sprint/],
        ["-o a --width 8", ":", /10x20 well/],
        ["-o a --sdf instant", ":", /cannot take --sdf instant/],
        ["-o a --bot-command :", ":", /takes one --bot-command/],
      ],
      async ([flags, command, cause]) => assertRefused(await solo(sandbox, flags, command), cause),
    );
    assertRefused(await sandbox.run(["bot", "--pps", "2", "-o", "a"]), /go with --bot-command/);
    assert.ok(!sandbox.exists("a"));
  },
);

sandboxTest("our bots play the same series each time, and each match verifies", async (sandbox) => {
  const [weak, , strong] = STRENGTHS.map(({ name }) => name);
  const line = `versus --matches 2 --seed 7 --strength ${weak} --strength ${strong}`;
  const run = (flags) => sandbox.run(`${line} ${flags}`.split(" "));
  const [text, json] = await Promise.all([run("-o a"), run("-o b --json")]);
  assert.deepEqual([text.code, json.code], [0, 0]);
  assert.match(
    text.stdout,
    new RegExp(`^match 1  seed 7 .* blocky ${strong} beat blocky ${weak}\n`),
  );
  assert.ok(text.stdout.endsWith(`\nblocky ${weak}: 0 wins, blocky ${strong}: 2 wins, 0 draws\n`));
  const reports = parseJsonLines(json.stdout);
  assert.deepEqual(reports.map(({ seed, file }) => [seed, file]), [[7, "b/1.match"], [
    8,
    "b/2.match",
  ]]);
  for (const { match, seed, winner, file } of reports) {
    assert.equal(sandbox.read(file), sandbox.read(`a/${match}.match`));
    const verdict = verifyMatchBytes(utf8(sandbox.read(file)));
    assert.deepEqual([verdict.status, verdict.seed, verdict.winner], ["verified", seed, winner]);
  }
  assertRefused(await run("-o a"), /1\.match: exists already/);
});

sandboxTest(
  "a forfeit loses one match, and the bot starts afresh for the next",
  async (sandbox) => {
    const { code, stdout } = await sandbox.run([
      ...wordsFor("versus --matches 2 --seed 1 --think 0 -o a --json", mockBot(sandbox, "cheat 5")),
      ...["--bot-command", mockBot(sandbox)],
    ]);
    const reports = parseJsonLines(stdout);
    assert.deepEqual([code, reports.length], [1, 2]);
    for (const { winner, file, bots: [cheat, honest] } of reports) {
      assert.match(cheat.forfeit, /impossible move/);
      assert.deepEqual([winner, cheat.pieces, honest.forfeit], [2, 5, null]);
      assert.equal(verifyMatchBytes(utf8(sandbox.read(file))).winner, 2);
    }
  },
);
