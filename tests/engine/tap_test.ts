// What `tap` and `death@2` show and say. tap_reference_test.ts checks their frames.

import assert from "node:assert/strict";
import { Button, createGame } from "../../engine/mod.ts";
import { findMode, isOfChoice, MODE_CHOICES, modeId, newestMode } from "../../engine/modes.ts";
import { Phase } from "../../engine/view.ts";
import { visitCells } from "../../game/scene/cells.ts";
import { resultOf } from "../../game/scores/result.ts";
import { Playback } from "../../game/watch/playback.ts";
import { figuresOf, secretsOf } from "../../game/scene/figures.ts";
import { fromShareCode, toShareCode, verify } from "../../replay/mod.ts";
import { EMPTY_TALLY } from "../../replay/tally/tally.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { fixtureBytes, fixtureNames, fixtureText } from "../support/fixtures.ts";
import { framesOfChange, play, start } from "../support/wells.ts";

const pathOf = (name) => `replays/${name.startsWith("tap") ? "tap" : "death"}/${name}-001.blocky`;

/** A conformance game at a frame, or at its end. */
function gameAt(name, frame = Infinity) {
  const playback = new Playback(loadTimeline(fixtureBytes(pathOf(name))));
  playback.seek(Math.min(frame, playback.length));
  return playback.game;
}

/** It clears to level 999 on frame 2, and leaves a cell in each of the two lowest rows. */
function nearTheEnd(mode) {
  const well = ["###....###", "...#......", "...#......"];
  return play(start({ mode, queue: "IO", well, options: { level: 998 } }), "1 down 3");
}

function drawnKinds(game, extras = {}) {
  const kinds = [];
  visitCells({ game, tally: EMPTY_TALLY }, (_x, _y, { kind }) => kinds.push(kind), extras);
  return kinds;
}

const conditionsOf = (game) =>
  game.rules.mode.conditions.of(game).map(({ text, isMet }) => `${isMet ? "+" : "-"} ${text}`);

Deno.test("death is revision 2 for a new game, and revision 1 in a setup or by its id", () => {
  assert.deepEqual(["death", "death@1"].map(newestMode).map(modeId), ["death@2", "death@1"]);
  assert.equal(createGame({ mode: "death" }).setup.mode, "death@1");
  assert.deepEqual(MODE_CHOICES.filter((name) => name.startsWith("death")), ["death", "death@1"]);
  assert.deepEqual(
    ["death", "death@1", "tap"].map((choice) => isOfChoice("death@2", choice)),
    [true, false, false],
  );
});

Deno.test("the clock stops at 999, and the well is wiped from the floor before the roll", () => {
  const game = nearTheEnd("tap");
  const cells = () => game.wellRows().join("").replaceAll(".", "").length;
  const rollLeft = () => figuresOf(game, EMPTY_TALLY).find(({ label }) => label === "ROLL LEFT");
  assert.deepEqual([game.level, game.levelStop, game.openRows], [999, 999, [2]]);
  assert.deepEqual(framesOfChange(game, 128, cells), [8 + 6, 8 + 12]);
  assert.deepEqual([game.phase, rollLeft()], [Phase.wipe, undefined]);
  play(game, "129");
  assert.deepEqual([game.phase, rollLeft().value, game.shownFrames], [Phase.are, "1:02", 3]);
  assert.equal(figuresOf(game, EMPTY_TALLY).length, 6);
});

Deno.test("a cut-off game's clock stops when its roll starts", () => {
  const { frame, shownFrames, levelStop } = gameAt("death2-cutoff");
  assert.deepEqual([frame - shownFrames, levelStop], [1982, 500]);
});

Deno.test("a cell of the fading roll is drawn for 301 frames, and dims over the last 9", () => {
  const game = play(nearTheEnd("tap"), "137 down 139");
  assert.equal(game.pieces, 2);
  const brightness = [];
  while (brightness.length < 302) {
    brightness.push(game.brightnessAt(4, 0));
    // Each piece goes to a side, so that the well lasts.
    play(game, `-left -right +${game.pieces % 2 ? "left" : "right"} ${game.frame + 1}`);
  }
  assert.deepEqual(brightness, [...Array(292).fill(10), 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

Deno.test("a cell of the invisible roll is drawn for 4 frames, on request, and at the end", () => {
  const game = gameAt("tap-gmorange", 34000).clone();
  const locked = (extras) => drawnKinds(game, extras).filter((kind) => kind === "locked").length;
  const cells = () => game.wellRows().join("").replaceAll(".", "").length;
  const { pieces } = game;
  while (game.pieces < pieces + 2) game.advanceTo(game.frame + 1);
  assert.equal(locked(), 4);
  assert.deepEqual(framesOfChange(game, game.frame + 6, () => locked()), [game.frame - 3]);
  assert.deepEqual([locked(), locked({ secrets: true })], [0, cells()]);
  game.advanceTo(40000);
  assert.equal(locked(), cells());
});

Deno.test("death hides nothing in its roll", () => {
  const game = play(nearTheEnd("death@2"), "30");
  assert.deepEqual([game.brightnessAt(3, 0), secretsOf(game)], [10, []]);
});

Deno.test("a piece is still drawn while it waits for its Lock frame", () => {
  const game = play(start({ mode: "death@2" }), "1 down 2");
  assert.deepEqual([game.piece, drawnKinds(game)], [null, Array(4).fill("active")]);
});

Deno.test("the ghost is shown below level 100", () => {
  const shows = (level) => start({ mode: "tap", options: { level } }).showsGhost;
  assert.deepEqual([99, 100].map(shows), [true, false]);
});

Deno.test("a press is heeded on frame 0, and on a later spawn frame only if it turns", () => {
  const heeded = (game) => [Button.left, Button.flip].map((button) => game.heedsPress(button));
  const game = play(start({ mode: "death@2" }), "+cw");
  assert.deepEqual(heeded(game), [true, true]);
  assert.equal(play(game, "-cw 1 down 20").phase, Phase.spawn);
  assert.deepEqual(heeded(game), [false, true]);
  assert.deepEqual(heeded(play(game, "21")), [true, true]);
  assert.deepEqual(heeded(play(game, "cw")), [false, false]);
});

Deno.test("conditions name the first miss of each kind, and its size", () => {
  assert.deepEqual(conditionsOf(gameAt("tap-gmorange")), [
    "+ Fast enough in each section",
    "+ Enough tetrises in each section",
    "+ Level 999 within 8:45",
    "+ Grade S9",
  ]);
  const misses = {
    "tap-slowfifth": ["- Section 600: 0.02 s too slow"],
    "tap-onetetris": ["- Section 500: 1 of 2 tetrises"],
    "tap-slowtotal": ["- Level 999 within 8:45: 0.02 s late"],
    "tap-s8": ["- Grade S9: 1 grade short"],
    "tap-seeded": [],
    "death2-cutoff": ["- Level 500 within 3:25: 0.02 s late"],
    "death2-gm": [],
  };
  for (const [name, expected] of Object.entries(misses)) {
    assert.deepEqual(conditionsOf(gameAt(name)).filter((line) => line[0] === "-"), expected);
  }
});

Deno.test("conditions and the menu's words fit their places", () => {
  for (const name of fixtureNames("replays/tap")) {
    const { game } = loadTimeline(fixtureBytes(name));
    const conditions = game.rules.mode.conditions.of(game);
    assert.ok(conditions.length <= 4 && conditions.every(({ text }) => text.length <= 46), name);
  }
  for (const { description } of ["tap", "death@2"].map(findMode)) {
    assert.ok(description.length <= 150, description);
  }
});

Deno.test("a game that starts above level 0 earns neither M nor GM", () => {
  const tap = play(nearTheEnd("tap"), "9999");
  assert.deepEqual([tap.grade, conditionsOf(tap)], ["9", []]);
  assert.equal(play(nearTheEnd("death@2"), "9999").grade, null);
  const setup = { mode: "death@2", queue: "I", well: ["###....###"], options: { level: 499 } };
  const death = play(start(setup), "1 down 30");
  assert.deepEqual([death.level, death.grade], [501, null]);
});

Deno.test("a game's line is its roll's outcome, and its time that of 999 or its last grade", () => {
  const lines = {
    "tap-gmorange": "orange",
    "tap-gmgreen": "green",
    "tap-m": "green",
    "tap-s8": "green",
    "tap-seeded": null,
    "death2-cutoff": "orange",
    "death2-scorecap": "green",
    "death2-quit": null,
  };
  for (const [name, line] of Object.entries(lines)) {
    assert.equal(resultOf(gameAt(name)).line, line, name);
  }
  assert.equal(resultOf(gameAt("tap-gmorange")).rankedFrames, 31501);
  const [, lastRise] = /^(\d+) check.*\n# grade 8 /m.exec(fixtureText(pathOf("tap-seeded")));
  assert.equal(resultOf(gameAt("tap-seeded")).rankedFrames, Number(lastRise) + 1);
});

Deno.test("GM+ is read in any case, and comes through a share code", () => {
  const text = fixtureText(pathOf("tap-gmorange"));
  assert.equal(verify(text.replace("grade=GM+", "grade=gm+")).status, "verified");
  assert.equal(verify(text.replace("grade=GM+", "grade=GM")).status, "mismatch");
  const { status, grade } = verify(fromShareCode(toShareCode(text)));
  assert.deepEqual([status, grade], ["verified", "GM+"]);
});
