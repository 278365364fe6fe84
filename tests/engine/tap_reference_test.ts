// TapGame against the plain stepper, on random inputs and where no conformance game goes.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Button } from "../../engine/api.ts";
import { MasterGrading } from "../../engine/tap/master_grading.ts";
import { Phase } from "../../engine/view.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { holds, playMoves, scripts, usualSetups } from "../support/arbitraries.ts";
import { fixtureBytes } from "../support/fixtures.ts";
import { StepperPair } from "../support/stepper_pair.ts";
import { dealer, Game as Reference } from "../support/tap_reference.ts";
import { play, rows, start } from "../support/wells.ts";

const MODES = ["tap@1", "death@2"];

/** Compares the engine with the stepper after each span of frames. */
class Pair extends StepperPair {
  isChecked = true;

  constructor(setup) {
    super();
    const { mode, queue = "", seed = 0, well = [], options } = setup;
    this.game = start(setup);
    this.plain = new Reference(mode.split("@")[0], dealer(queue, seed));
    this.plain.level = options?.level ?? 0;
    well.forEach((row, index) => this.plain.well[21 - well.length + index] = [...row]);
  }

  /** Saves playing the minutes before a frame. */
  jumpTo(frame) {
    this.game.frame = this.plain.frame = frame;
    return this;
  }

  press(button) {
    // The stepper is not told of hold, which the mode lacks.
    if (button === Button.hold) this.game.press(button);
    else super.press(button);
  }

  advanceTo(frame) {
    const { game, plain } = this;
    super.advanceTo(frame);
    if (!this.isChecked) return;
    const { rank = 0, points = 0, chain = plain.chain } = game.grading;
    assert.deepEqual(
      [game.frame, game.phase, game.ending, game.score, game.level, game.lines, game.pieces],
      [
        plain.frame,
        Phase[plain.phase],
        plain.end,
        plain.score,
        plain.level,
        plain.lines,
        plain.locked,
      ],
    );
    assert.deepEqual(
      [game.wellRows().join("").padStart(210, "."), game.dasCount, game.softFrames],
      [plain.well.flat().join(""), plain.dasCount, plain.soft],
    );
    assert.deepEqual([rank, points, chain], [plain.rank, plain.points, plain.chain]);
    // The stepper knows no starting level, which only withholds the highest grades.
    if (game.rules.options.level === 0) assert.equal(game.grade, plain.grade());
  }
}

for (const mode of MODES) {
  Deno.test(`${mode} equals the plain stepper on random inputs, from any level and time`, () => {
    const levels = fc.oneof(fc.nat(998), fc.constantFrom(0, 0, 498, 499, 899, 900, 997, 998));
    const frames = fc.oneof(fc.constantFrom(0, 12250), fc.integer({ min: 53700, max: 54000 }));
    const seen = new Set();
    const check = (setup, level, frame, moves) => {
      const pair = new Pair({ ...setup, options: { level } }).jumpTo(frame);
      pair.advanceTo(playMoves(pair, moves, frame) + 4500);
      if (pair.plain.lines > 0) seen.add("clear");
      if (pair.plain.overtime) seen.add("overtime");
      if (pair.plain.rollStart !== null) seen.add("roll");
    };
    holds(fc.property(usualSetups(mode), levels, frames, scripts, check), 250);
    assert.deepEqual([...seen].sort(), ["clear", "overtime", "roll"]);
  });

  Deno.test(`${mode} has overtime after frame 54000 at level 998, but not at 999`, () => {
    for (const [clearFrame, lock] of [[54000, mode === "tap@1" ? 6 : 4], [54001, 6]]) {
      const setup = { mode, queue: "I", well: ["###....###"], options: { level: 998 } };
      const pair = new Pair(setup).jumpTo(clearFrame - 2);
      play(pair, `${clearFrame - 1} down ${clearFrame + 1}`);
      assert.deepEqual([pair.game.level, pair.game.speed.clear], [999, lock]);
      assert.equal(pair.game.isOvertime, clearFrame > 54000);
      while (pair.game.ending === null) pair.advanceTo(pair.game.frame + 7);
    }
  });

  Deno.test(`${mode} clears a full top row, and a hidden one once it has come down`, () => {
    const pillar = Array(19).fill("...#......");
    const top = play(new Pair({ mode, queue: "I", well: ["###....###", ...pillar] }), "1 down 99");
    assert.equal(top.game.lines, 1);

    // The upright I fills the hidden row and three more, which bring it down as they go.
    const well = [...Array(4).fill("#####.####"), ...Array(17).fill("#########.")];
    const hidden = play(new Pair({ mode, queue: "IO", well }), "cw 1 down 3");
    assert.equal(hidden.game.lines, 3);
    assert.equal(play(hidden, "140").game.lines, 4);
  });
}

Deno.test("the count of soft frames wraps at 256", () => {
  for (const stride of [1, 1000]) {
    const pair = new Pair({ mode: "death@2", queue: "II", well: rows("###....### ###....###") });
    // Down is not let go, so the second piece rests through its whole lock delay.
    play(pair, "1 +down 30");
    pair.game.softFrames = pair.plain.soft = 250;
    while (pair.game.frame < 70) pair.advanceTo(Math.min(70, pair.game.frame + stride));
    assert.deepEqual([pair.game.lines, pair.game.softFrames < 30], [2, true]);
  }
});

Deno.test("points equal the plain stepper's for every clear, rank and chain", () => {
  for (let rank = 0; rank <= 52; rank++) {
    for (let chain = 0; chain <= 11; chain++) {
      for (const [cleared, level] of [[1, 1002], [2, 749], [3, 250], [4, 249], [2, 0], [3, 0]]) {
        const plain = Object.assign(new Reference("tap", null), { rank, chain, level });
        const grading = Object.assign(new MasterGrading(1), { rank, chain });
        plain.awardPoints(cleared);
        grading.award(cleared, level, 0);
        assert.deepEqual(
          [grading.rank, grading.points, grading.chain, grading.grade(null)],
          [plain.rank, plain.points, plain.chain, plain.grade()],
        );
      }
    }
  }
});

for (const name of ["tap/tap-gmorange-001", "death/death2-cutoff-001"]) {
  Deno.test(`random inputs in the roll of ${name} end as in the plain stepper`, () => {
    const { header, log, verdict } = loadTimeline(fixtureBytes(`replays/${name}.blocky`));
    const check = (framesLeft, moves) => {
      const pair = new Pair(header.rules.setup);
      const from = verdict.frames - framesLeft;
      pair.isChecked = false;
      log.feed(pair, 0, from);
      pair.isChecked = true;
      pair.advanceTo(playMoves(pair, moves, from) + 4000);
      assert.notEqual(pair.game.ending, null);
    };
    holds(fc.property(fc.integer({ min: 1, max: 1900 }), scripts, check), 8);
  });
}
