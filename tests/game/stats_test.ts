import assert from "node:assert/strict";
import { statsOf, Walk } from "../../game/review/pieces.ts";
import { factsOf, figureValue, PACE_FIGURES } from "../../game/scene/figures.ts";
import { bytesOf } from "../../replay/encoding.ts";
import { record } from "../../replay/mod.ts";
import { sectionFrames, sectionGoal } from "../../replay/tally/tally.ts";
import { gameTime, parseGameTime } from "../../replay/time.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { fixtureBytes, fixtureText, statsIn, typed, utf8 } from "../support/fixtures.ts";

const paceOf = (stats) => PACE_FIGURES.map((kind) => figureValue(kind, stats));
const statsOfLines = (...lines) => statsIn(utf8(typed(...lines)));

Deno.test("statsOf counts clears, pace and the stack's height after each piece", () => {
  const header = [
    "mode sprint",
    "queue IIO",
    "well ###....###",
    ...Array(4).fill("well #####.####"),
  ];
  const stats = statsOfLines(...header, "0 drop", "1 cw drop", "2 left drop", "119 end quit");
  assert.deepEqual([stats.clears, stats.heights], [{ single: 1, tetris: 1 }, [4, 0, 2]]);
  assert.deepEqual(paceOf(stats), [
    1.5,
    5 / 3,
    0.8,
  ]);
  assert.deepEqual([stats.tally.lastFeat.frame, stats.tally.lastPlacement.frame], [1, 2]);
});

Deno.test("statsOf gives zeros, not NaN, for a game without a piece", () => {
  const stats = statsOfLines("mode master");
  assert.deepEqual(paceOf(stats), [0, 0, 0]);
});

Deno.test("statsOf names spins and five rows", () => {
  const names = (name) => Object.keys(statsIn(fixtureBytes(`replays/${name}-01.blocky`)).clears);
  assert.equal(names("marathon/marathon-tspin-double")[0], "t-spin double");
  assert.deepEqual(names("marathon/marathon-mini-zero"), ["mini t-spin"]);
  assert.deepEqual(names("sprint/sprint-five-rows"), ["pentris"]);
});

Deno.test("statsOf leaves the arcade's open gaps out of the stack's height", () => {
  const header = ["mode 20g", "queue I", "well #.........", "well ###....###"];
  assert.deepEqual(statsOfLines(...header, "1 down", "9 end quit").heights, [1]);
});

Deno.test("statsOf counts a drought from 13 pieces without an I, among tetrominoes only", () => {
  const queue = `${"O".repeat(12)}I${"O".repeat(14)}I`;
  const { droughts } = statsOfLines(
    "mode sprint",
    "size 10 60",
    `queue ${queue}`,
    `0${" drop".repeat(28)}`,
  );
  assert.deepEqual(droughts, { longest: 14, count: 1 });
  assert.equal(statsOfLines("mode cluster").droughts, null);
  assert.equal(statsOfLines("mode sprint", "piece I red #").droughts, null);
});

Deno.test("tallyAfter splits an arcade game at the check that reaches each section's level", () => {
  const name = "long/master-long-001.blocky";
  const { game } = statsIn(fixtureBytes(name));
  const checks = [...fixtureText(name).matchAll(/^(\d+) check \d+ \d+ (\d+)/gm)];
  const goals = Array.from({ length: 10 }, (_, index) => sectionGoal(game, index));
  const expected = goals.map((goal) => Number(checks.find((check) => check[2] >= goal)[1]) + 1);
  assert.deepEqual([goals[0], goals[9]], [100, 999]);
  assert.deepEqual(statsIn(fixtureBytes(name)).tally.splits, expected);
});

Deno.test("tallyAfter splits every ten lines, and keeps only the first 1,000 of an endless game", () => {
  const { tally, game } = statsOfLines(
    "mode cluster",
    "size 4 4",
    "piece I red ####",
    "999999 end quit",
  );
  assert.ok(game.lines > 10_100);
  assert.deepEqual(sectionFrames(tally.splits), Array(1000).fill(10 * 4 * 24));
});

Deno.test("gameTime and parseGameTime convert between frames and the clock", () => {
  const times = { 0: "0:00.00", 59: "0:00.98", 3741: "1:02.35", 216001: "1:00:00.01" };
  for (const [frames, time] of Object.entries(times)) {
    assert.deepEqual([gameTime(Number(frames)), parseGameTime(time)], [time, Number(frames)]);
  }
  assert.deepEqual(["90", "1:60", "-1", ""].map(parseGameTime), [5400, null, null, null]);
});

Deno.test("the live drought counts each piece from when it comes, and ends as stats does", () => {
  // The first O clears two rows, so that every phase is seen.
  const queue = `OOI${"O".repeat(20)}`;
  const well = ["####..####", "####..####"];
  const recording = record({ mode: "classic", options: { level: 19 }, queue, well });
  recording.advanceTo(9999);
  const timeline = loadTimeline(bytesOf(recording.finish()));
  const walk = new Walk(timeline);
  const drought = () => figureValue("drought", factsOf(walk.tallied.game, walk.tallied.tally));
  assert.equal(drought(), 0);
  let dealt = 0;
  let wasInPlay = false;
  for (let frame = 1; frame < timeline.verdict.frames; frame++) {
    const isInPlay = walk.to(frame).tallied.game.piece !== null;
    if (isInPlay && !wasInPlay) dealt++;
    wasInPlay = isInPlay;
    assert.equal(drought(), queue.slice(0, dealt).split("I").at(-1).length, `frame ${frame}`);
  }
  walk.to();
  assert.deepEqual([timeline.verdict.lines, drought()], [2, statsOf(timeline).droughts.longest]);
});
