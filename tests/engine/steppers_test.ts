// Every fixture that a plain stepper can play, on that stepper. A pin has its claims from the engine,
// so this is what shows them to be right.

import assert from "node:assert/strict";
import { listModes } from "../../engine/mod.ts";
import { hex } from "../../replay/words.ts";
import { garbageRowsOf } from "../../replay/format/input.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { Game as Classic } from "../support/classic_reference.ts";
import { fixtureNames, fixtureText, utf8 } from "../support/fixtures.ts";
import { deal, Game as Arcade } from "../support/reference.ts";
import { StepperPair } from "../support/stepper_pair.ts";
import { dealer, Game as Tap } from "../support/tap_reference.ts";
import { plainRandom, start } from "../support/wells.ts";
import { PlainGuideline } from "./plain_guideline.ts";

/** A stepper that takes one set of buttons a frame, beside the engine. */
function pairOf(setup, plain) {
  return Object.assign(new StepperPair(), { game: start(setup), plain });
}

function arcadePair(setup, plain) {
  const { well = [], options } = setup;
  well.forEach((row, index) => plain.well[21 - well.length + index] = [...row]);
  return pairOf(setup, Object.assign(plain, { level: options?.level ?? 0 }));
}

function stepperOf(setup, pieces) {
  const { mode, queue = "", seed = 0, options } = setup;
  const [name] = mode.split("@");
  if (name === "classic") return pairOf(setup, new Classic({ ...setup, ...options }));
  if (["tap@1", "death@2"].includes(mode)) {
    return arcadePair(setup, new Tap(name, dealer(queue, seed)));
  }
  if (!["blocky", "master", "20g", "death"].includes(name)) return new PlainGuideline(setup);
  return arcadePair(setup, new Arcade(name, queue + deal(name, pieces + 2, plainRandom(seed))));
}

function stateOf(stepper, hasGrade) {
  const { plain } = stepper;
  if (!plain) {
    const { frame, pieces, score, level, lines, ending } = stepper;
    return [frame, pieces, score, level, lines, ending, stepper.wellRows().join()];
  }
  const { frame, locked, score, level, lines, end } = plain;
  return [frame, locked, score, level, lines, end, plain.wellHash(), hasGrade && plain.grade()];
}

function expectedOf(game, stepper, hasGrade) {
  const { frame, pieces, score, level, lines, ending } = game;
  const rest = stepper.plain
    ? [hex(game.wellHash()), hasGrade && game.grade]
    : [game.wellRows().join()];
  return [frame, pieces, score, level, lines, ending, ...rest];
}

Deno.test("the plain steppers agree with every claim of the fixtures that they can play", () => {
  const modes = new Set();
  for (const name of fixtureNames("replays")) {
    const text = fixtureText(name);
    const { header: { rules: { setup, options } }, log, verdict } = loadTimeline(utf8(text));
    const isCustom = setup.width || setup.height || setup.pieces;
    if (isCustom || setup.mode === "cluster@1" || log.inputs.some(garbageRowsOf)) continue;
    const [game, stepper] = [start(setup), stepperOf(setup, verdict.pieces)];
    // The steppers know no starting level, which only withholds the highest grades.
    const hasGrade = options.level === 0 && Boolean(stepper.plain?.grade);
    let used = 0;
    for (const [, frame] of text.matchAll(/^(\d+) (?:check|end)/gm)) {
      log.feed(stepper, used, Number(frame) + 1);
      used = log.feed(game, used, Number(frame) + 1);
      const expected = expectedOf(game, stepper, hasGrade);
      assert.deepEqual(stateOf(stepper, hasGrade), expected, `${name}, frame ${frame}`);
    }
    modes.add(setup.mode);
  }
  assert.ok(listModes().every((mode) => modes.has(mode) || /^(cluster|versus)/.test(mode)));
});
