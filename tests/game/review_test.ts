import assert from "node:assert/strict";
import { resolveRules } from "../../engine/rules.ts";
import { soloBot } from "../../game/play/solo_bot.ts";
import { accuracyOf, gradeOf } from "../../game/review/grades.ts";
import { judgeOf } from "../../game/review/hint.ts";
import { adviceOn, describeKeys } from "../../game/words/review.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { fixtureNames, fixtureText, typed } from "../support/fixtures.ts";
import { cutTo, reviewed } from "../support/reviewed.ts";

const reviewOf = (...lines) => reviewed(typed(...lines))[0];
const wellLines = (picture) => picture.match(/\S+/g).map((row) => `well ${row}`);

function botGame(setup, pieces, taps = 12) {
  const recorder = new Recorder(resolveRules({ seed: 5, ...setup }));
  const { game } = recorder;
  const act = soloBot(game, recorder, judgeOf(game, taps));
  while (game.ending === null && game.pieces < pieces) {
    act();
    recorder.advanceTo(game.frame + 1);
  }
  recorder.finish();
  return recorder.text;
}

Deno.test("a grade doubles with the loss, and an accuracy weighs a small loss lightly", () => {
  const scale = { unit: "piece", slip: 1 };
  assert.deepEqual(
    [0, 0.99, 1, 2, 3.99, 4].map((loss) => gradeOf(loss, scale)),
    ["best", "good", "inaccuracy", "mistake", "mistake", "blunder"],
  );
  const games = [[], [0, 0], [0.1], [1], [0, 1000]];
  assert.deepEqual(games.map((losses) => accuracyOf(losses, scale)), [100, 100, 99, 50, 50]);
});

Deno.test("our bot finds no mistake in its own games, with their keys and at 20G", () => {
  const setups = [
    { mode: "sprint" },
    { mode: "20g" },
    { mode: "marathon", options: { level: 20 } },
    { mode: "classic", options: { level: 19 } },
  ];
  for (const setup of setups) {
    const [{ summary, pieces }] = reviewed(botGame(setup, 40));
    assert.ok(pieces.length === 40 && summary.accuracy > 95, `${setup.mode} ${summary.accuracy}`);
    assert.equal(summary.finesseFaults, 0);
  }
});

Deno.test("every mode gives an entry for each locked piece, with the cells that it took", () => {
  const firstOfEach = Map.groupBy(fixtureNames("replays"), (name) => name.split("/")[1]);
  for (const [, names] of firstOfEach) {
    for (const name of [names[0], names.findLast((one) => !one.includes("pins"))]) {
      const [review] = reviewed(cutTo(12, fixtureText(name)));
      assert.equal(review.pieces.length, review.timeline.game.pieces, name);
      for (const piece of review.pieces) {
        const game = review.gameAt(piece);
        assert.equal(game.pieces, piece.piece - 1, name);
        assert.ok(piece.loss >= 0 && piece.cells.length > 0, name);
      }
    }
  }
});

Deno.test("a hole that no move avoids is no mistake", () => {
  for (const size of ["size 10 20", "size 8 20"]) {
    const review = reviewOf("mode sprint", size, "queue SZSZSZS", "20 drop", "30 end quit");
    assert.deepEqual(review.pieces.map(({ loss }) => loss), [0]);
  }
});

Deno.test("with odd wells, the loss is the holes that could have been avoided", () => {
  const game = ["queue OIOOOOOO", "9 drop", "19 drop", "29 end quit"];
  const { scale, pieces: [, piece] } = reviewOf("mode marathon", "size 12 20", ...game);
  assert.deepEqual([scale.unit, piece.loss, piece.reason], ["hole", 4, "makes holes"]);
});

Deno.test("a sprint loses time by keys, by waiting and by holes, and shows the shorter keys", () => {
  const { pieces, summary } = reviewOf(
    "mode sprint",
    "queue OOOOIOOOOOO",
    "30 right right drop",
    "40 left",
    "45 left",
    "50 left",
    "55 left",
    "60 drop",
    "90 left left drop",
    "240 drop",
    "270 right right right drop",
    "280 end quit",
  );
  assert.deepEqual(pieces.map(({ loss, reason }) => [loss, reason]), [
    [0, undefined],
    [0.37, "3 keys too many"],
    [0, undefined],
    [1.75, "slow"],
    [2.5, "makes holes"],
  ]);
  assert.equal(describeKeys(pieces[1].keys), "left wall, drop");
  assert.deepEqual(summary.worst.map(({ piece }) => piece), [5, 4, 2]);
});

Deno.test("as time runs out, the stack that is left does not count", () => {
  const lastLoss = (end) =>
    reviewOf("mode ultra", `queue ${"I".repeat(20)}`, end).pieces.at(-1).loss;
  assert.ok(lastLoss("7198 end quit") > 0);
  assert.equal(lastLoss("7199 end complete"), 0);
});

Deno.test("a clear reason is named", () => {
  const reasonOf = (mode, queue, well, inputs) =>
    reviewOf(`mode ${mode}`, `queue ${queue}`, ...wellLines(well), inputs, "9 end quit")
      .pieces[0].reason;
  const shaft = "IIIIIIIII. ".repeat(4);
  assert.equal(
    reasonOf("ultra", "OOIOOOO", shaft, "1 right right right right drop"),
    "blocks the well",
  );
  assert.equal(
    reasonOf("dig", "OITJLSZ", "####.##### ####.##### .#########", "1 drop"),
    "covers the hole",
  );
  assert.equal(
    reasonOf("ultra", "IOOOOOO", `IIII...... ${shaft}`, "1 right drop"),
    "should have held",
  );
});

Deno.test("in classic, reach goes by the slowest hands that made the placements", () => {
  const basisOf = (...lines) => reviewOf("mode classic", "set level 29", ...lines).scale.basis;
  assert.equal(basisOf("queue OO", "200 end quit"), "at 10 taps a second");
  assert.equal(basisOf("meta taps 6", "queue OO", "200 end quit"), "at 6 taps a second");
  const [{ scale }] = reviewed(botGame({ mode: "classic", options: { level: 29 } }, 60, 30));
  assert.match(scale.basis, /^at (15|20|30) taps/);
});

Deno.test("a move that is good but for the preview is a missed adjustment", () => {
  const [{ pieces }] = reviewed(cutTo(100, fixtureText("long/master-long-002.blocky")));
  assert.ok(pieces.some(({ reason }) => reason === "missed the adjustment"));
});

Deno.test("at 20G a wrong initial turn is tried again from before the spawn", () => {
  const text = botGame({ mode: "20g" }, 60);
  // Without its held turn, some piece cannot leave the place where it lands.
  const isTurned = (line) => /^\d+ \+c?cw$/.test(line);
  const lines = text.split("\n").filter((line) => !/ (check|end) /.test(line));
  const found = lines.flatMap((line, at) => isTurned(line) ? at : []).values().map((at) => {
    const frame = parseInt(lines[at]);
    const [review] = reviewed([...lines.slice(0, at), `${frame + 120} end quit`, ""].join("\n"));
    const piece = review.pieces.find(({ spawnOrientation }) => spawnOrientation);
    return piece && { ...piece, game: review.gameAt(piece) };
  }).find(Boolean);
  assert.equal(found.reason, "wrong turn at the spawn");
  assert.match(adviceOn(found, found.game)[0], /^better: spawn it turned (left|right)$/);
  assert.ok(found.lastChance.shownAt < found.spawn.frame);
});

Deno.test("a retry stops before an input that shares the frame of the spawn", () => {
  const review = reviewOf("mode sprint", "queue OIT", "5 drop left left", "9 drop", "9 end quit");
  const { takeOver: { timeline, frame } } = review.retry(review.pieces[1]);
  assert.deepEqual([timeline.log.inputs.length, frame], [1, 6]);
  assert.deepEqual(review.gameAt(review.pieces[1]).piece.cells[0], [3, 19]);
});
