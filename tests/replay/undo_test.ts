import assert from "node:assert/strict";
import * as fc from "fast-check";
import { resolveRules } from "../../engine/rules.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { headerText } from "../../replay/write/spelling.ts";
import { holds, playMoves, scripts, setups } from "../support/arbitraries.ts";
import { fixtureBytes, utf8 } from "../support/fixtures.ts";

Deno.test("after any play with undos, the file verifies and is that of playing only the kept line", () => {
  let undos = 0;
  const check = (setup, rounds) => {
    const recorder = new Recorder(resolveRules(setup));
    for (const [moves, count] of rounds) {
      for (let n = 0; n < count && recorder.canUndo; n++) {
        if (n === 1) recorder.finish();
        const before = recorder.lines.match(/ check /g)?.length ?? 0;
        recorder.undo();
        undos++;
        assert.equal(recorder.lines.match(/ check /g)?.length ?? 0, Math.max(0, before - 1));
      }
      playMoves(recorder, moves, recorder.game.frame);
    }
    recorder.finish();
    const timeline = loadTimeline(utf8(headerText(recorder.game.setup, {}) + recorder.lines));
    assert.equal(timeline.verdict.status, "verified");
    const straight = new Recorder(resolveRules(setup));
    timeline.log.feed(straight, 0, timeline.verdict.frames);
    straight.finish();
    assert.equal(straight.lines, recorder.lines);
    assert.deepEqual([recorder.log, recorder.tally], [straight.log, straight.tally]);
  };
  holds(fc.property(setups, fc.array(fc.tuple(scripts, fc.nat(20)), { maxLength: 4 }), check), 150);
  assert.ok(undos > 200);
});

Deno.test("undo goes back through a long game a piece at a time, to its start", () => {
  const { header, log, verdict } = loadTimeline(fixtureBytes("long/master-long-001.blocky"));
  const recorder = new Recorder(header.rules);
  log.feed(recorder, 0, verdict.frames);
  for (let pieces = verdict.pieces - 1; pieces >= 0; pieces--) {
    recorder.undo();
    assert.equal(recorder.game.pieces, pieces);
  }
  assert.deepEqual([recorder.lines, recorder.game.frame, recorder.canUndo], ["", 0, false]);
});
