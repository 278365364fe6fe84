// `dig@2`, whose rows rise as they are cleared.

import assert from "node:assert/strict";
import { findMode, newestMode } from "../../engine/modes.ts";
import { resolveRules } from "../../engine/rules.ts";
import { Walk } from "../../game/review/pieces.ts";
import { dailySetup, isGameOfDay } from "../../replay/format/daily.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { fixtureBytes } from "../support/fixtures.ts";
import { start } from "../support/wells.ts";

const holesIn = (game) =>
  game.wellRows().filter((row) => row.includes("#")).map((row) => row.search(/[^#]/));

Deno.test("dig@2 starts with 9 rows, or half a small well, whose holes the seed alone gives", () => {
  const holes = (more) => holesIn(start({ mode: "dig@2", seed: 7, ...more }));
  const usual = holes({});
  assert.equal(usual.length, 9);
  assert.deepEqual(holes({ options: { lines: 1000 }, queue: "OO" }), usual);
  assert.deepEqual(holes({ options: { lines: 2 } }), usual.slice(0, 2));
  assert.deepEqual(holes({ height: 11 }), usual.slice(0, 5));
  assert.equal(start({ mode: "dig@2", well: ["#.########"] }).linesLeft, 1);
});

Deno.test("dig@2 makes up 9 rows after a lock and 3 after a clear, until all have come", () => {
  const timeline = loadTimeline(fixtureBytes("replays/dig/dig2-seeded-01.blocky"));
  let before = { rows: 9, left: 40 };
  const rises = new Set();
  new Walk(timeline, ({ cleared }, game) => {
    const holes = holesIn(game);
    const stayed = before.rows - (before.left - game.linesLeft);
    const wanted = Math.max(stayed, Math.min(game.linesLeft, cleared.length > 0 ? 3 : 9));
    assert.equal(holes.length, wanted);
    if (wanted > stayed) rises.add(cleared.length > 0);
    before = { rows: holes.length, left: game.linesLeft };
  }).to();
  assert.deepEqual([before.left, timeline.verdict.end, rises.has(false)], [0, "complete", true]);
});

Deno.test("a piece that garbage lifts is measured where it then lies", () => {
  const lines = ["blocky 1", "mode versus", "queue OS", "0 garbage 3", "30 drop", "31 left drop"];
  const timeline = loadTimeline(new TextEncoder().encode([...lines, "32 end quit"].join("\n")));
  const flat = new Walk(timeline).to().pieces[0];
  assert.equal(flat.height, 5);
});

Deno.test("Tuesdays play dig@2 from 2027-01-05, and one that was played in dig@1 counts", () => {
  assert.equal(newestMode("dig"), findMode("dig@2"));
  const days = ["2026-12-29", "2027-01-05", "2027-01-12"];
  assert.deepEqual(days.map((day) => dailySetup(day).mode), ["dig@1", "dig@2", "dig@2"]);
  assert.ok(isGameOfDay(resolveRules({ mode: "dig@1", seed: 20270105 }), "2027-01-05"));
});
