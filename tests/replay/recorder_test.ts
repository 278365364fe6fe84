import assert from "node:assert/strict";
import * as fc from "fast-check";
import { resolveRules } from "../../engine/rules.ts";
import { record, verify } from "../../replay/mod.ts";
import { loadTimeline } from "../../replay/verify.ts";
import { Recorder } from "../../replay/write/recorder.ts";
import { holds, playMoves, scripts, setups } from "../support/arbitraries.ts";
import { typed, utf8 } from "../support/fixtures.ts";
import { drawing, play, start } from "../support/wells.ts";

Deno.test("record writes what is played: it verifies, and reads back as the same game", () => {
  const check = (setup, moves) => {
    const recording = record(setup, { player: "Ada L." });
    const plain = start(setup);
    playMoves(recording, moves);
    playMoves(plain, moves);
    const text = recording.finish();
    const timeline = loadTimeline(utf8(text));
    const { header, game, verdict } = timeline;
    plain.advanceTo(recording.game.frame);
    assert.equal(verdict.error, undefined);
    assert.deepEqual([header.rules.setup, header.meta], [plain.setup, { player: "Ada L." }]);
    const view = (game) => [game.frame, game.score, game.piece, game.next, game.wellRows()];
    assert.deepEqual(view(game), view(plain));

    const again = record(header.rules.setup, header.meta);
    timeline.log.feed(again, 0, game.frame);
    assert.equal(again.finish(), text);
  };
  holds(fc.property(setups, scripts, check), 300);
});

Deno.test("record writes the revision, every option, taps as one word and a check a piece", () => {
  const recording = record({ mode: "sprint", queue: "I", well: ["###....###"] }, { player: "ada" });
  assert.equal(
    play(recording, "+left 2 -left right -cw +down +down drop 5").finish(),
    typed(
      ...["mode sprint@1", "seed 0", "set das 10", "set arr 2", "set sdf 20", "set lines 40"],
      ...["queue I", "well ###....###", "meta player ada"],
      "0 +left",
      "2 -left right +down drop",
      "2 check 1 937 1 1 811c9dc5",
      "4 end quit score=938 level=1 lines=1 pieces=1 well=811c9dc5",
    ),
  );
});

Deno.test("record embeds a size and a piece set", () => {
  const text = record({ mode: "blocky", width: 6, pieces: [drawing("V", "#/##")] }).finish();
  assert.match(text, /^size 6 20\npiece V red #\.\/##\n0 end quit .* grade=9 /m);
});

Deno.test("record keeps meta text on its own line, and refuses a key of two words", () => {
  const text = record({ mode: "master" }, { note: "a\n0 end topout\r\x1b[2J" }).finish();
  assert.equal(verify(text).status, "verified");
  assert.match(text, /^[ -~\n]+$/);
  assert.throws(() => record({ mode: "master" }, { "two words": "" }), /one word/);
});

Deno.test("record drops the inputs past 256 in a frame, from the game as from the file", () => {
  const recording = play(record({ mode: "sprint", queue: "T" }), `${"cw ".repeat(257)} drop 1`);
  assert.deepEqual([recording.game.piece.orientation, recording.game.pieces], [0, 0]);
  assert.equal(verify(recording.finish()).status, "verified");
});

Deno.test("record stops at the last frame that the format allows", () => {
  const recording = record({
    mode: "cluster",
    width: 4,
    height: 4,
    pieces: [drawing("I", "####")],
  });
  const { status, frames } = verify(play(recording, "6000000 left 6000001").finish());
  assert.deepEqual([status, frames], ["verified", 5_184_001]);
});

Deno.test("record runs only whole frames, as a game does", () => {
  const recording = record({ mode: "master" });
  recording.advanceTo(10.5);
  assert.equal(recording.game.frame, 10);
});

Deno.test("Recorder hands over whole lines as each piece settles, and nothing after the end", () => {
  const writes = [];
  const recorder = new Recorder(resolveRules({ mode: "sprint" }));
  recorder.onLines = () => writes.push(recorder.lines.slice(writes.join("").length));
  play(recorder, "left 1 drop 2 right 3");
  assert.match(writes.join(""), /^0 left\n1 drop\n1 check .*\n$/);
  recorder.finish();
  play(recorder, "drop 9").finish();
  assert.match(writes.slice(1).join(""), /^2 right\n2 end quit .*\n$/);
});
