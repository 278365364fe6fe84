// Bots as opponents, and the protocol, driven from this process.

import assert from "node:assert/strict";
import { botOpponent } from "../../cli/bots/brains.ts";
import { Channel } from "../../cli/bots/tbp/channel.ts";
import { OutsideBrain } from "../../cli/bots/tbp/outside_brain.ts";
import { STRENGTHS } from "../../engine/bot/versus/strengths.ts";
import { resolveRules } from "../../engine/rules.ts";
import { startGame } from "../../engine/start.ts";
import { BotPlayer } from "../../game/versus/bot_player.ts";
import { instantBrain } from "../../game/versus/brain.ts";
import { verifyMatchBytes } from "../../replay/open.ts";
import { hex } from "../../replay/words.ts";
import { fixtureText, utf8 } from "../support/fixtures.ts";
import { instantOpponent } from "../support/instant_opponent.ts";
import { heardByBot, mockBot, watched } from "../support/outside_bots.ts";
import { ROOT } from "../support/sandbox.ts";
import { parseJsonLines, sandboxTest } from "./samples.ts";

const PLAYER = { options: {}, meta: { player: "ada" } };
const STEADY = STRENGTHS[2];

/** The player presses nothing. */
function runFrame(opponent) {
  const { round } = opponent;
  round.runFrame(round.sides[0], () => {});
  opponent.keepUp();
}

/** Lets answers in between the frames, and lets no piece fall far for want of one. */
async function runUntil(opponent, isDone) {
  while (!isDone()) {
    runFrame(opponent);
    await opponent.bot.player.answered;
  }
}

const verdictOf = ({ round }) => verifyMatchBytes(utf8(round.text));

Deno.test("our bot keeps its pace, taps one key at a time, and outlasts an idle player", () => {
  const opponent = instantOpponent(STEADY, () => 1);
  opponent.ready(PLAYER);
  while (!opponent.round.isOver) runFrame(opponent);
  const { status, winner, games: [player, bot] } = verdictOf(opponent);
  assert.deepEqual([status, winner, bot.end, bot.frames], [
    "verified",
    2,
    "quit",
    player.frames + 1,
  ]);
  assert.equal(bot.pieces, Math.floor(player.frames / STEADY.framesPerPiece));
  const { text } = opponent.round.sides[1].recorder;
  assert.match(text, new RegExp(`^meta bot blocky ${STEADY.name}$`, "m"));
  assert.doesNotMatch(text, /(left|right|cw|hold) (left|right|c?cw|drop)/);
});

Deno.test("the bot's frames go on while its worker thinks", async () => {
  const opponent = await botOpponent({ strength: STEADY }, () => 1);
  opponent.ready(PLAYER);
  const { game } = opponent.round.sides[1];
  for (let frame = 0; frame < 100; frame++) runFrame(opponent);
  assert.deepEqual([game.frame, game.pieces], [100, 0]);
  await runUntil(opponent, () => game.pieces === 3);
  opponent.round.sides[0].recorder.finish();
  opponent.keepUp();
  assert.deepEqual([verdictOf(opponent).status, opponent.round.winner], ["verified", 2]);
  opponent.close();
});

Deno.test("a bot makes the very move that was chosen, spins too, at any gravity and pace", () => {
  const described = (cells, spin) => `${cells.map(String).sort()} ${spin}`;
  for (const [level, framesPerPiece] of [[1, 150], [10, 20], [14, 7.5], [20, 1], [20, 90]]) {
    const game = startGame(resolveRules({ mode: "marathon", seed: level, options: { level } }));
    const [chosen, made] = [[], []];
    const brain = instantBrain({ ...STEADY, previews: 2, carelessness: 0 });
    const suggest = (asked) => {
      const [move] = brain.suggest(asked);
      chosen.push(described(move.cells, move.spin));
      return [move];
    };
    game.onSettle = ({ piece, spin }) => made.push(described(piece.cells, spin));
    const player = new BotPlayer({ ...brain, suggest }, game, game, framesPerPiece);
    while (game.pieces < 60 && game.ending === null) {
      player.act();
      // A drop brings a new piece, which must be steered before gravity acts.
      player.act();
      game.advanceTo(game.frame + 1);
    }
    assert.deepEqual(made.slice(0, 60), chosen.slice(0, 60), `level ${level}`);
    assert.match(made.join(), /full/);
  }
});

Deno.test("a brain is blamed for an impossible move, but not for one that came too late", async () => {
  const overTheWall = { letter: "O", cells: [[0, 0], [1, 0], [0, 1], [1, 1]], spin: "none" };
  const inTheWall = { ...overTheWall, cells: [[2, 0], [3, 0], [2, 1], [3, 1]] };
  for (const [move, expected] of [[overTheWall, []], [inTheWall, [inTheWall]]]) {
    const well = ["...#......", ...Array(18).fill("..##......")];
    const game = startGame(resolveRules({ mode: "versus", queue: "O", well }));
    const blamed = [];
    const suggest = () => Promise.resolve([move]);
    const brain = { trouble: null, suggest, blame: (moves) => blamed.push(...moves) };
    const player = new BotPlayer(brain, game, game, 20);
    player.act();
    game.advanceTo(600);
    await player.answered;
    assert.deepEqual(blamed, expected);
  }
});

sandboxTest(
  "Cold Clear 2 is told what its transcript says, and plays that game",
  async (sandbox) => {
    const file = "bots/cold-clear-2.jsonl";
    const command = mockBot(sandbox, `transcript '${ROOT}/fixtures/${file}'`);
    const brain = await OutsideBrain.start(command, 0);
    const game = startGame(resolveRules({ mode: "versus", seed: 9 }));
    // With no pace of its own, it drops on the frames of the recorded game.
    const player = new BotPlayer(brain, game, game, 0);
    const [, , recorded] = fixtureText("matches/versus-example.match").split(/^blocky 1$/m);
    player.ask();
    for (const [, frame, rows] of recorded.matchAll(/^(\d+) (?:garbage (\d+)|.*drop)$/gm)) {
      await player.answered;
      game.advanceTo(Number(frame));
      if (rows) game.receive(Number(rows));
      else player.act();
    }
    await brain.close();
    assert.deepEqual([brain.name, brain.trouble, game.ending], ["Cold Clear 2", null, "topout"]);
    assert.ok(recorded.includes(`lines=${game.lines} pieces=30 well=${hex(game.wellHash())}`));
    const sent = parseJsonLines(fixtureText(file)).filter(({ from }) => from === "frontend");
    assert.deepEqual(heardByBot(sandbox), sent.map(({ message }) => message));
  },
);

sandboxTest("an outside bot is stopped for a pause and between rounds", async (sandbox) => {
  const bot = await watched(sandbox, mockBot(sandbox));
  const opponent = await botOpponent({ command: bot.command, framesPerPiece: 4 }, () => 1);
  opponent.ready(PLAYER);
  runFrame(opponent);
  await Promise.resolve();
  opponent.pause();
  await runUntil(opponent, () => opponent.round.sides[1].game.pieces === 1);
  opponent.round.sides[0].recorder.finish();
  opponent.keepUp();
  assert.equal(verdictOf(opponent).status, "verified");
  opponent.ready(PLAYER);
  await runUntil(opponent, () => opponent.round.sides[1].game.frame === 1);
  await opponent.brain.close();
  await bot.assertGone();
  assert.equal(opponent.trouble, null);
  assert.match(
    heardByBot(sandbox).map(({ type }) => type).join(" "),
    /^rules start stop start suggest play (new_piece )+suggest stop start suggest stop quit$/,
  );
});

sandboxTest("an opponent that forfeits loses the round, and says why", async (sandbox) => {
  const command = mockBot(sandbox, "die 2");
  const opponent = await botOpponent({ command, framesPerPiece: 2 }, () => 1);
  const told = [];
  opponent.onChange = () => told.push([opponent.trouble, opponent.round.sides[1].isOver]);
  opponent.ready(PLAYER);
  await runUntil(opponent, () => opponent.round.isOver);
  const why = "mock forfeits: it exited with code 3; its standard error ended with: out of ";
  assert.deepEqual(told, [[`${why}\\u001b[31mideas`, true]]);
  const { status, winner, games: [, bot] } = verdictOf(opponent);
  assert.deepEqual([status, winner, bot.end, bot.pieces], ["verified", 1, "quit", 2]);
  await opponent.brain.close();
});

Deno.test("a bot that never reads its input is at fault", async () => {
  const channel = new Channel("sleep 60");
  for (let count = 0; count < 100_000 && channel.fault === null; count++) {
    channel.send({ type: "suggest" });
    if (count % 1000 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  assert.equal(channel.fault, "does not read its input");
  await channel.close();
});
