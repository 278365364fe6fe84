// The pad against a real game, on a clock that the test turns.

import assert from "node:assert/strict";
import { resolveRules } from "../../engine/rules.ts";
import { Pad } from "../../game/play/pad.ts";
import { Recorder } from "../../replay/write/recorder.ts";

function table(setup) {
  const recorder = new Recorder(resolveRules(setup));
  const pad = new Pad(recorder);
  const { game } = recorder;
  const now = () => game.frame * 1000 / 60;
  const run = (frames) => {
    for (let n = 0; n < frames; n++) pad.runFrame(now());
  };
  const tap = (...actions) =>
    actions.forEach((action) => pad.keyDown({ id: action, action, kind: "tap" }, now()));
  return {
    game,
    run,
    tap,
    press: (id, action) => pad.keyDown({ id, action, kind: "press" }, now()),
    release: (id) => pad.keyUp(id),
    /** A terminal's repeats: a report every `gap` frames. */
    repeat(action, count, gap = 2) {
      for (let n = 0; n < count; n++) {
        tap(action);
        run(gap);
      }
    },
    left: () => Math.min(...game.piece.cells.map(([x]) => x)),
  };
}

Deno.test("Pad moves one column for each tap at 20G, on whichever frame it comes", () => {
  for (const frame of [0, 1, 2]) {
    const { run, tap, left } = table({ mode: "death", queue: "I" });
    run(frame);
    tap("right", "right");
    run(15);
    assert.equal(left(), 5);
  }
});

Deno.test("Pad makes a turn between pieces an initial rotation, on any frame of the wait", () => {
  for (let wait = 0; wait < 30; wait++) {
    const { game, run, tap } = table({ mode: "20g", queue: "OT" });
    run(1);
    tap("down");
    run(1 + wait);
    tap("ccw");
    run(32 - wait);
    assert.deepEqual(
      [game.piece.letter, game.piece.orientation, game.held],
      ["T", 3, 0],
      `after ${wait}`,
    );
  }
});

Deno.test("Pad forgets moves typed between pieces, but keeps a slide", () => {
  for (const [action, column] of [["left", 3], ["wall_left", 0]]) {
    const { run, tap, repeat, left } = table({ mode: "20g", queue: "OT" });
    tap("down");
    run(2);
    repeat(action, 10);
    run(20);
    assert.equal(left(), column);
  }
});

Deno.test("Pad lets no backlog of fast repeats delay another key", () => {
  const { game, run, tap, repeat } = table({ mode: "blocky", queue: "T" });
  repeat("left", 40, 1);
  tap("cw");
  run(1);
  assert.equal(game.piece.orientation, 1);
});

Deno.test("Pad drops a row a frame while down repeats, and stops soon after the last", () => {
  const { game, run, repeat } = table({ mode: "blocky", queue: "T" });
  run(1);
  repeat("down", 2);
  const room = game.piece.room;
  repeat("down", 3);
  assert.equal(game.piece.room, room - 6);
  run(20);
  assert.ok(game.piece.room >= room - 9 && game.held === 0);
});

Deno.test("Pad lets one stream of down lock one piece, even with the shortest delays", () => {
  for (const mode of ["death", "cluster"]) {
    const { game, run, repeat } = table({ mode });
    run(1);
    repeat("down", mode === "death" ? 20 : 60);
    assert.equal(game.pieces, 1, mode);
  }
});

Deno.test("Pad tells a held hard drop from presses of it", () => {
  const pieces = (play) => {
    const player = table({ mode: "sprint" });
    play(player);
    player.run(20);
    return player.game.pieces;
  };
  for (const gap of [2, 5]) {
    assert.equal(pieces(({ repeat }) => [repeat("drop", 1, 40), repeat("drop", 30, gap)]), 1);
  }
  assert.equal(pieces(({ repeat }) => repeat("drop", 4, 10)), 4);
  assert.equal(pieces(({ tap }) => tap("drop", "drop", "left", "drop")), 3);
});

Deno.test("Pad holds a button until the last of its keys is released", () => {
  const { game, run, press, release } = table({ mode: "blocky" });
  press("a", "left");
  press("left", "left");
  release("a");
  run(3);
  assert.equal(game.held, 1);
  release("left");
  run(1);
  assert.equal(game.held, 0);
});

Deno.test("Pad does not take the first repeat of a down that locked a piece for a new press", () => {
  const pieces = (reports) => {
    const { game, run, repeat } = table({ mode: "20g" });
    run(1);
    repeat("down", 1, 40);
    repeat("down", reports);
    run(10);
    return game.pieces;
  };
  assert.deepEqual([pieces(3), pieces(1)], [1, 2]);
});

Deno.test("a drop that waits behind slides is forgotten if the piece locks first", () => {
  const setup = { mode: "marathon", queue: "OO", options: { level: 20 } };
  const { game, run, tap } = table(setup);
  // More steps on the floor than may put off a lock.
  tap("wall_left", "wall_right", "wall_left", "wall_right", "drop");
  while (game.pieces === 0) run(1);
  run(20);
  assert.equal(game.pieces, 1);
});

/** The frames on which the piece moves sideways, counted from the first, as `each` is called before each. */
function shiftsOf({ run, left }, frames, each = () => {}) {
  const shifts = [];
  for (let frame = 0; frame < frames; frame++) {
    const before = left();
    each(frame);
    run(1);
    if (left() !== before) shifts.push(frame);
  }
  return shifts;
}

function classic() {
  const pad = table({ mode: "classic", queue: "T" });
  pad.run(1);
  return pad;
}

Deno.test("Pad slides at the speed of DAS in classic, however often it is asked, and turns meanwhile", () => {
  const pad = classic();
  const shifts = shiftsOf(pad, 60, (frame) => {
    if (frame % 2 === 0) pad.tap("wall_left");
    if (frame === 3) pad.tap("cw");
    if (frame === 4) assert.equal(pad.game.piece.orientation, 1);
  });
  assert.deepEqual([shifts, pad.game.held], [[0, 16, 22, 28], 0]);
});

Deno.test("Pad keeps a move that is typed during a slide for its end", () => {
  const pad = classic();
  pad.tap("wall_left", "right");
  pad.run(40);
  assert.equal(pad.left(), 1);
});

Deno.test("Pad spaces taps in classic, and a held key's repeats do not pile up", () => {
  const burst = classic();
  burst.tap("left", "left", "left");
  assert.deepEqual(shiftsOf(burst, 40), [0, 6, 12]);
  const held = classic();
  assert.deepEqual(
    shiftsOf(held, 40, (frame) => frame < 10 && frame % 2 === 0 && held.tap("left")),
    [0, 6, 12],
  );
});

Deno.test("Pad lowers a piece of classic by a row for each tap of down", () => {
  const { game, run, tap, repeat } = classic();
  const { room } = game.piece;
  tap("down", "down", "down");
  run(20);
  assert.equal(game.piece.room, room - 3);
  repeat("down", 40);
  assert.equal(game.pieces, 1);
});

Deno.test("Pad lets a turn pass the moves that wait in classic, and no tap of down hurries them", () => {
  const sliding = classic();
  sliding.tap("wall_left", "right", "down", "cw");
  sliding.run(1);
  assert.equal(sliding.game.piece.orientation, 1);
  const tapping = classic();
  tapping.tap("left", "down", "left", "down", "left");
  assert.deepEqual(shiftsOf(tapping, 40), [0, 6, 12]);
});

Deno.test("Pad ends a slide of classic that another key has stopped", () => {
  for (const other of ["down", "left"]) {
    const { game, run, tap, press, release, left } = classic();
    press("other", other);
    run(2);
    tap("wall_left");
    run(2);
    tap("right");
    release("other");
    run(4);
    const before = left();
    tap("right");
    run(12);
    assert.ok(left() > before && game.held === 0, other);
  }
});

Deno.test("Pad loses a tap of down between the pieces of classic", () => {
  const { game, run, tap } = classic();
  while (game.pieces === 0) {
    tap("down");
    run(2);
  }
  run(7);
  tap("down");
  while (!game.piece) run(1);
  const { room } = game.piece;
  run(20);
  assert.equal(game.piece.room, room);
});

Deno.test("Pad makes a hard drop of each arcade mode's own buttons, in the fewest frames", () => {
  const fewest = {
    blocky: 1,
    "death@1": 1,
    "death@2": 1,
    "20g": 1,
    cluster: 1,
    tap: 2,
    master: 18,
  };
  for (const [mode, frames] of Object.entries(fewest)) {
    for (const side of [null, "left"]) {
      const { game, run, press } = table({ mode, queue: mode === "cluster" ? "" : "OO" });
      if (side) press("a", side);
      run(3);
      press("space", "hard_drop");
      const isLocked = () => game.piece === null || game.pieces > 0;
      run(frames - 1);
      assert.ok(!isLocked(), mode);
      run(1);
      assert.ok(isLocked(), mode);
      run(45);
      assert.deepEqual([game.pieces, game.held], [1, side ? 1 : 0], mode);
    }
  }
});

Deno.test("Pad keeps the keys after a hard drop from its piece, and drops once for a held key", () => {
  const { game, run, tap, repeat } = table({ mode: "master", queue: "OTI" });
  run(3);
  tap("left", "hard_drop", "right", "right", "ccw");
  run(60);
  assert.deepEqual([game.wellRows(), game.piece.orientation], [["...OO.....", "...OO....."], 3]);
  run(150);
  repeat("hard_drop", 100);
  assert.equal(game.pieces, 2);
});

Deno.test("Pad's hard drop locks a piece in death@2 though down has been held since the last", () => {
  const { game, run, press } = table({ mode: "death@2" });
  press("s", "down");
  run(25);
  press("space", "hard_drop");
  run(4);
  assert.equal(game.pieces, 2);
});

Deno.test("Pad's hard drop leaves a held key held, and does not press it for the next piece", () => {
  const leftAfter = (...actions) => {
    const { run, press, tap, left } = table({ mode: "cluster" });
    press("a", "left");
    run(2);
    tap(...actions);
    run(1);
    return left();
  };
  assert.equal(leftAfter("hard_drop"), leftAfter("drop", "down"));
  const { game, run, press } = table({ mode: "master" });
  press("s", "down");
  run(2);
  press("space", "hard_drop");
  run(25);
  assert.deepEqual([game.pieces, game.held], [1, 4]);
});
