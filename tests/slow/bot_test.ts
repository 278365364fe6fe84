import assert from "node:assert/strict";
import { Bot } from "../../engine/bot/bot.ts";
import { type Button, createGame, type Game, listModes, type Setup } from "../../engine/mod.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";
import { record, verify } from "../../replay/mod.ts";

type Controls = Pick<Game, "press" | "release" | "advanceTo">;

const PENTOMINOES = parsePieceFile(BUILT_IN_SETS.get("pentomino")!).drawings;

function run(game: Game, controls: Controls, goOn: () => boolean): void {
  const bot = new Bot();
  while (game.ending === null && goOn()) {
    bot.act(game, controls);
    controls.advanceTo(game.frame + 1);
  }
}

function play(setup: Setup, pieces: number = Infinity): Game {
  const game = createGame(setup);
  run(game, game, () => game.pieces < pieces);
  return game;
}

/** The bot's presses, each with its frame, for as long as `goOn` says. */
function presses(setup: Setup, goOn: (game: Game) => boolean): [number, Button][] {
  const game = createGame(setup);
  const log: [number, Button][] = [];
  run(game, {
    press(button: Button): void {
      log.push([game.frame, button]);
      game.press(button);
    },
    release: (button) => game.release(button),
    advanceTo: (frame) => game.advanceTo(frame),
  }, () => goOn(game));
  return log;
}

Deno.test("Bot completes sprint and dig, and the recordings verify", () => {
  for (const mode of ["sprint", "dig"]) {
    const recording = record({ mode, seed: 1 });
    run(recording.game, recording, () => true);
    assert.equal(recording.game.ending, "complete", mode);
    assert.equal(verify(recording.finish()).status, "verified", mode);
  }
});

Deno.test("Bot survives and clears rows in every mode", () => {
  for (const mode of listModes()) {
    const game = play({ mode, seed: 1 }, 40);
    assert.notEqual(game.ending, "topout", mode);
    assert.ok(game.lines > 0, mode);
  }
});

Deno.test("Bot survives odd wells and pieces", () => {
  const setups: Setup[] = [
    { mode: "blocky", width: 5, height: 30 },
    { mode: "blocky", width: 12, pieces: PENTOMINOES },
    { mode: "marathon", width: 30, height: 60, pieces: PENTOMINOES },
    {
      mode: "cluster",
      width: 4,
      height: 4,
      pieces: [{ letter: "A", colour: "red", rows: ["##"] }],
    },
  ];
  for (const setup of setups) assert.equal(play(setup, 30).ending, null, JSON.stringify(setup));
});

Deno.test("Bot tops out of a hopeless game instead of hanging", () => {
  const pieces = [{ letter: "X", colour: "red", rows: [".#.", "###", ".#."] }];
  for (const mode of ["blocky", "sprint", "cluster"]) {
    assert.equal(play({ mode, width: 4, height: 4, pieces }).ending, "topout", mode);
  }
});

Deno.test("Bot presses at most one button a frame, and keeps a pace that can be followed", () => {
  const frames = presses({ mode: "sprint" }, (game) => game.pieces < 30).map(([frame]) => frame);
  assert.equal(new Set(frames).size, frames.length);
  assert.equal(frames.at(-1), 30 * 24);
});

Deno.test("Bot keeps the pace that it is given", () => {
  const game = createGame({ mode: "sprint" });
  const bot = new Bot(20);
  while (game.frame <= 30 * 20) {
    bot.act(game, game);
    game.advanceTo(game.frame + 1);
  }
  assert.equal(game.pieces, 30);
});

Deno.test("Bot does not act on a piece before it is previewed", () => {
  const known = "JSZLTSZLJTSZ";
  for (let length = 2; length <= known.length; length++) {
    // The games differ only from the first I or O, so they must agree until that is shown.
    const [withI, withO] = ["I", "O"].map((secret) =>
      presses(
        { mode: "20g", queue: known.slice(0, length) + secret },
        (game) => game.next !== secret,
      )
    );
    assert.deepEqual(withI, withO);
  }
});
