import assert from "node:assert/strict";
import { Button } from "../../engine/api.ts";
import { fieldOf } from "../../engine/bot/field.ts";
import { findDestinations } from "../../engine/bot/general/destinations.ts";
import { spawnPose } from "../../engine/bot/modern/moves.ts";
import { Reach } from "../../engine/bot/modern/reach.ts";
import { TETROMINOES } from "../../engine/bot/modern/tetrominoes.ts";
import { Sliding } from "../../engine/bot/stacker/sliding.ts";
import { moveTo, stackerPieceOf } from "../../engine/bot/stacker/stances.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { modeId, MODES } from "../../engine/modes.ts";
import { Random } from "../../engine/random.ts";
import { resolveRules } from "../../engine/rules.ts";
import { soloBot } from "../../game/play/solo_bot.ts";
import { judgeOf } from "../../game/review/hint.ts";
import { Session } from "../../game/play/session.ts";
import { Walk } from "../../game/review/pieces.ts";
import { Playback } from "../../game/watch/playback.ts";
import { ReplayHints } from "../../game/watch/replay_hints.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { playOn, roughWell } from "../support/judged.ts";
import { drawing, play, rows, start } from "../support/wells.ts";

const placeName = ({ letter, cells }) => `${letter} ${cells.toSorted().join(" ")}`;
const best = (game, taps = 12) => allAtOnce(judgeOf(game, taps).best(game));

Deno.test("every mode but cluster has a judge, unless its pieces or well are odd", () => {
  const without = MODES.filter((mode) => !judgeOf(start({ mode: modeId(mode) }), 12));
  assert.deepEqual(without.map(modeId), ["cluster@1"]);
  for (const odd of [{ width: 9 }, { height: 21 }, { pieces: [drawing("T", "###/.#.")] }]) {
    assert.equal(judgeOf(start({ mode: "marathon", ...odd }), 12), null);
  }
});

Deno.test("in every mode the viewer's hint is where the bot locks each piece", () => {
  const setups = [
    ...MODES.filter(({ judge }) => judge).map((mode) => ({ mode: modeId(mode) })),
    { mode: "classic", options: { level: 19 } },
    { mode: "death@2", options: { level: 500 } },
    { mode: "marathon", options: { level: 20 } },
    { mode: "zen", options: { sdf: "instant" } },
  ];
  const later = [];
  const background = (steps, take) => void later.push(() => take(allAtOnce(steps)));
  for (const setup of setups) {
    const recorder = new Recorder(resolveRules({ ...setup, seed: 3 }), {});
    const { game } = recorder;
    const act = soloBot(game, recorder, judgeOf(game, 12));
    while (game.pieces < 12) {
      act();
      recorder.advanceTo(game.frame + 1);
    }
    recorder.finish();
    const placed = [];
    new Walk(recorder.timeline, ({ piece }) => placed.push(placeName(piece))).to();

    // Backwards, so that each piece is first seen as it is about to lock.
    const [playback, hints, hinted] = [
      new Playback(recorder.timeline),
      new ReplayHints(background, 12),
      [],
    ];
    for (let frame = playback.length; frame >= 0; frame--) {
      playback.seek(frame);
      hints.of(playback);
      later.pop()?.();
      const hint = hints.of(playback);
      if (hint) hinted[playback.game.pieces] = placeName(hint);
    }
    assert.deepEqual(hinted.slice(0, 11), placed.slice(0, 11), JSON.stringify(setup));
  }
});

Deno.test("a hint in play gives way to one in reach, as the piece falls untouched", () => {
  const well = Array(5).fill("#########.");
  const setup = { mode: "classic", seed: 1, options: { level: 19 }, well, queue: "I" };
  const session = new Session({ setup }, { settings: { handling: {} } }, {
    date: () => new Date(0),
  });
  const { recorder, game } = session;
  const later = [];
  // It is asked for before the piece has come.
  session.toggleHint((steps, take) => {
    later.push(() => take(allAtOnce(steps)));
    return () => later.pop();
  });
  const shown = [];
  while (game.pieces === 0) {
    session.runFrame(() => recorder.advanceTo(game.frame + 1));
    later.pop()?.();
    if (session.hint) shown.push(placeName(session.hint));
  }
  assert.equal(shown[0], "I 9,0 9,1 9,2 9,3");
  assert.match(shown.at(-1), /^I( [2-7],5){4}$/);
});

Deno.test("a judge goes without the previews that are not shown", () => {
  for (const mode of ["master", "classic", "dig@1", "zen"]) {
    const [withI, withZ] = ["SIOOOO", "SZLLLL"].map((queue) => {
      const game = play(start({ mode, queue }), "1");
      return allAtOnce(judgeOf(game, 12, 0).best(game));
    });
    assert.deepEqual(withI, withZ, mode);
  }
});

Deno.test("a judge knows nothing of a piece before it is previewed", () => {
  for (const mode of ["master", "classic", "dig@1", "ultra"]) {
    const known = "SZJLOT".slice(0, 1 + start({ mode }).rules.mode.previews);
    const [withI, withS] = ["IIII", "SZSZ"].map((secret) =>
      best(play(start({ mode, queue: known + secret }), "1"))
    );
    assert.deepEqual(withI, withS, mode);
  }
});

Deno.test("a judge names the clear, and rates a move that buries it far lower", () => {
  const well = Array(4).fill("#########.");
  const upright = { letter: "I", cells: [0, 1, 2, 3].map((y) => [9, y]), spin: "none" };
  const flat = { letter: "I", cells: [6, 7, 8, 9].map((x) => [x, 4]), spin: "none" };
  const setups = [{ mode: "master" }, { mode: "classic" }, { mode: "dig@1" }, {
    mode: "sprint",
    options: { lines: 4 },
  }];
  for (const setup of setups) {
    const game = play(start({ ...setup, well, queue: "ISZOSZO" }), "1");
    const { move, worth } = best(game);
    assert.equal(placeName(move), placeName(upright), setup.mode);
    const [good, bad] = [upright, flat].map((move) =>
      allAtOnce(judgeOf(game, 12).rate(game, move))
    );
    assert.ok(bad < worth && Math.abs(worth - good) < (worth - bad) / 10, setup.mode);
  }
});

Deno.test("a judge rates any place, even one that is walled in or ends the game", () => {
  const well = rows("#########. #..####### #..####### #########.");
  const square = (y) => ({
    letter: "O",
    cells: [[1, y], [2, y], [1, y + 1], [2, y + 1]],
    spin: "none",
  });
  for (const mode of ["20g", "classic", "dig@1", "ultra"]) {
    const game = play(start({ mode, well, queue: "O" }), "1");
    const rate = (move) => allAtOnce(judgeOf(game, 12).rate(game, move));
    assert.ok(rate(square(1)) > rate(square(4)), mode);
    assert.ok(rate(square(20)) < rate(square(4)), mode);
    assert.notEqual(placeName(best(game).move), placeName(square(1)), mode);
  }
});

Deno.test("gravity keeps a hint from the far side of a tower", () => {
  const well = [...Array(4).fill(".......##."), ...Array(4).fill("#########.")];
  const reachesShaft = (setup) => {
    const { move } = best(play(start({ ...setup, well, queue: "IOOOOOO" }), "1"));
    return move.letter === "I" && move.cells.every(([x]) => x === 9);
  };
  assert.deepEqual(["master", "20g"].map((mode) => reachesShaft({ mode })), [true, false]);
  const atLevel = (level) => {
    const game = play(start({ mode: "marathon", options: { level }, well, queue: "OI" }), "hold");
    return best(game).move.cells.every(([x]) => x === 9);
  };
  assert.deepEqual([1, 20].map(atLevel), [true, false]);
});

Deno.test("in classic a hint is within reach at its speed, from wherever the piece has got to", () => {
  const random = new Random(1);
  let tucks = 0;
  for (let round = 0; round < 200; round++) {
    const [level, taps] = [[0, 9, 18, 19, 29][random.below(5)], 1 + random.below(30)];
    const well = roughWell(random, 4 + random.below(10));
    const game = start({ mode: "classic", seed: round, options: { level }, well });
    // Down ends the first piece's wait.
    const before = ["1", "1 down 2", "1 down 2 cw 4 left 6 left 8 left 10 left 12"][round % 3];
    play(game, `${before} ${14 + random.below(8)}`);
    if (!game.piece) continue;
    const { move } = best(game, taps);
    tucks += move.cells.some(([x, y]) => game.isFilled(x, y + 1));

    const frames = [];
    const controls = {
      press(button) {
        if (button !== Button.down && frames.at(-1) !== game.frame) frames.push(game.frame);
        game.press(button);
      },
      release: (button) => game.release(button),
    };
    const [{ piece }] = playOn(game, 2, { taps, controls });
    const story = `level ${level}, ${taps} taps, seed ${round}`;
    assert.equal(placeName(piece), placeName(move), story);
    assert.ok(
      frames.slice(1).every((frame, at) => frame - frames[at] >= Math.floor(60 / taps)),
      story,
    );
  }
  assert.ok(tucks > 5, `${tucks} tucks`);
});

Deno.test("faster taps reach a wall that slower ones cannot", () => {
  const game = start({
    mode: "classic",
    options: { level: 19 },
    well: Array(13).fill("#########."),
    queue: "I",
  });
  play(game, "1 down 2");
  const reachesShaft = (taps) => best(game, taps).move.cells.every(([x]) => x === 9);
  assert.deepEqual([8, 20].map(reachesShaft), [false, true]);
});

Deno.test("the model of 20G finds the places that the engine's own piece can slide to", () => {
  const random = new Random(2);
  for (const queue of "IJLOSTZ".repeat(20)) {
    const game = start({ mode: "death@2", well: roughWell(random, 4 + random.below(10)), queue });
    const pieces = game.rules.forms.map(stackerPieceOf);
    const piece = pieces.find(({ letter }) => letter === queue);
    const modelled = new Sliding(pieces, 20).placesOf(fieldOf(game), piece).map(moveTo);
    const tried = findDestinations(game).map(({ cells }) => ({ letter: queue, cells }));
    assert.deepEqual(new Set(modelled.map(placeName)), new Set(tried.map(placeName)));
  }
});

Deno.test("the flood finds the same places and spins with its shortcut as without", () => {
  const random = new Random(3);
  for (const letter of "IJLOSZTTT".repeat(60)) {
    const field = fieldOf(start({ mode: "zen", well: roughWell(random, 4 + random.below(8)) }));
    const piece = TETROMINOES[letter];
    for (const mayFlip of [false, true]) {
      const reach = new Reach({ mayFlip });
      const quick = reach.landings(field, piece, spawnPose(piece, field, 0));
      reach.dropEverywhere = () => reach.enter(3 + piece.spawnColumn, 1 << 19);
      assert.deepEqual(quick, reach.landings(field, piece, spawnPose(piece, field, 0)));
    }
  }
});
