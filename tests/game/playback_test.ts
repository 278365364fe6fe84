import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Button } from "../../engine/mod.ts";
import { findMode } from "../../engine/modes.ts";
import { Playback } from "../../game/watch/playback.ts";
import { applyInput } from "../../replay/format/input.ts";
import { TalliedGame } from "../../replay/tally/tally.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { ALL_MODES, holds } from "../support/arbitraries.ts";
import { fixtureBytes, fixtureNames, typed, utf8 } from "../support/fixtures.ts";

const playbackOf = (...lines) => new Playback(loadTimeline(utf8(typed(...lines))));
const stateOf = (game, tally) => ({ ...game, tally, rules: null, parts: null, onSettle: null });

function straightRun({ header, log: { frames, inputs } }, frame) {
  const game = TalliedGame.start(header);
  for (let i = 0; frames[i] < frame; i++) {
    game.advanceTo(frames[i]);
    applyInput(game, inputs[i]);
  }
  game.advanceTo(frame);
  return stateOf(game.game, game.tally);
}

for (const mode of ALL_MODES) {
  Deno.test(`Playback.seek in ${mode} ends any sequence in the state of a straight run`, () => {
    const timelines = fixtureNames(`replays/${findMode(mode).name}`).map((name) =>
      loadTimeline(fixtureBytes(name))
    ).filter(({ verdict }) => verdict.mode === mode);
    const timeline = timelines.sort((a, b) => b.verdict.frames - a.verdict.frames)[0];
    const playback = new Playback(timeline);
    const { length } = playback;
    const seeks = fc.oneof(
      fc.nat(length).map((frame) => () => frame),
      fc.integer({ min: -40, max: 40 }).map((step) => (from) => from + step),
      fc.constantFrom(-5, 0, 599, 600, 601, length - 1, length + 9).map((frame) => () => frame),
    );
    const check = (sequence) => {
      let frame = 0;
      playback.seek(0);
      for (const seek of sequence) {
        playback.seek(seek(frame));
        frame = Math.max(0, Math.min(length, seek(frame)));
      }
      assert.deepEqual(stateOf(playback.game, playback.tally), straightRun(timeline, frame));
      assert.equal(playback.isAtEnd, frame === length);
    };
    holds(fc.property(fc.array(seeks), check), 40);
  });
}

Deno.test("Playback.seek to part of a frame stops before that frame and its inputs", () => {
  const playback = playbackOf("mode sprint", "10 drop", "20 end quit");
  playback.seek(10.25);
  assert.deepEqual([playback.frame, playback.game.pieces], [10, 0]);
});

Deno.test("Playback knows the frames run by each piece and each section", () => {
  const header = ["mode sprint", "set lines 1", "queue OI", "well ###....###"];
  const playback = playbackOf(...header, "2 left left left left drop", "700 drop");
  assert.deepEqual(playback.pieces.map(({ frame }) => frame), [2, 700]);
  assert.deepEqual(playback.lastTally.splits, [701]);
  assert.deepEqual([playback.frame, playback.length], [0, 701]);
});

Deno.test("Playback runs a mismatch up to its fault, whatever follows", () => {
  const playback = playbackOf(
    "mode sprint",
    "3 drop",
    "5 check 0 0 0 0 00000000",
    "6 drop",
    "junk",
  );
  playback.seek(99);
  assert.deepEqual([playback.frame, playback.game.pieces], [6, 1]);
});

Deno.test("Playback.litButtons shows a held button, and a tap for a moment", () => {
  const playback = playbackOf("mode sprint", "3 cw +left", "30 end quit");
  const litAt = (frame) => {
    playback.seek(frame);
    return playback.litButtons;
  };
  assert.deepEqual([20, 4, 3].map(litAt), [Button.left, Button.left | Button.cw, 0]);
});
