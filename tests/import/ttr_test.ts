import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Button, createGame } from "../../engine/mod.ts";
import { convertTtr } from "../../import/ttr/convert.ts";
import { readRace } from "../../import/ttr/file.ts";
import { dealPieces, playKeys } from "../../import/ttr/model.ts";
import { TapFinder } from "../../import/ttr/taps.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { runReplay } from "../../replay/verify.ts";
import { UNPRINTABLE } from "../../replay/words.ts";
import { utf16, utf8 } from "../support/fixtures.ts";
import { LAYOUTS, ONE_LINE_KEYS, SEED, ttrBytes, ttrJson, ttrText } from "../support/ttr.ts";
import { start } from "../support/wells.ts";

const FAR_LEFT = "left left left left left", FAR_RIGHT = "right right right right";

/** Converts a game and runs the replay, which must verify as complete. */
function imported(game) {
  const text = convertTtr(ttrBytes(game));
  const placements = [];
  const run = runReplay(utf8(text), { onPlacement: (placement) => placements.push(placement) });
  assert.deepEqual([run.verdict.status, run.verdict.end], ["verified", "complete"]);
  return { ...run, text, lockFrames: placements.map(({ frame }) => frame) };
}

function assertRefused(bytes, message) {
  assert.throws(() => convertTtr(bytes), { name: "ReplayFault", message });
}

function damagedBy(change, layout = "new") {
  const json = ttrJson({ layout });
  change(json);
  return utf8(JSON.stringify(json));
}

/** What the model makes of a game, which need not be finished. */
const modelled = (game) => playKeys(readRace(ttrBytes(game))).pieces;

const shiftFrames = ({ moves }) =>
  moves.filter(({ button }) => button === Button.left || button === Button.right)
    .map(({ frame }) => frame);

const dealt = (seed, avoidsSzo, count) => [...dealPieces(seed, avoidsSzo).take(count)].join("");

const everyTenFrames = (steps) => steps.map((step, i) => `${10 * i + 10} ${step}`).join(";");

for (const layout of LAYOUTS) {
  Deno.test(`convertTtr puts each piece on its cells and frame (${layout} layout)`, () => {
    const { game, header, lockFrames, verdict } = imported({ layout });
    assert.deepEqual(game.wellRows(), [
      ".SS....ZZ.",
      "SS......ZZ",
      "J........L",
    ]);
    assert.deepEqual(lockFrames, [10, 20, 30, 40, 50]);
    assert.deepEqual([verdict.mode, verdict.frames, game.height], ["sprint@1", 51, 20]);
    assert.equal(game.setup.queue, "JLSZI");
    assert.deepEqual({ ...header.meta }, {
      source: "TETR.IO",
      player: "ada",
      date: "2024-05-06T07:08:09Z",
    });
  });

  Deno.test(`convertTtr searches for an I that SRS+ kicks the other way (${layout} layout)`, () => {
    const keys = `10 ccw drop; 20 ${FAR_RIGHT} drop; 30 hold cw right right drop;` +
      `40 left +soft; 42 -soft; 44 cw; 46 drop; 50 ${FAR_LEFT} drop`;
    const { game, lockFrames, text } = imported({ layout, keys });
    assert.deepEqual(game.wellRows(), [
      ".....I....",
      "....JI.Z..",
      ".T..JIZZ.L",
    ]);
    assert.deepEqual(lockFrames, [10, 20, 30, 46, 50]);
    assert.match(text, /^30 check .*\n46 cw drop$/m);
  });

  Deno.test(`convertTtr takes 24 rows for a piece that locks above 20 (${layout} layout)`, () => {
    const [left, right] = [`${FAR_LEFT} drop`, `${FAR_RIGHT} drop`];
    // deno-fmt-ignore
    const steps = [
      left, right, left, left, `hold ${left}`, left, left,
      `cw ${left}`, left, left, left, right, left, "hold drop",
    ];
    const { game, lockFrames } = imported({ layout, pieces: 14, keys: everyTenFrames(steps) });
    assert.equal(game.height, 24);
    assert.equal(game.wellRows().length, 21);
    assert.deepEqual(game.wellRows().slice(0, 3), [
      ".OO.......",
      "JOO.......",
      "JJJ.......",
    ]);
    assert.deepEqual(lockFrames, steps.map((_, i) => 10 * i + 10));
  });

  Deno.test(`with may20g a piece falls into a gap that it would skim (${layout} layout)`, () => {
    const keys = `10 ${FAR_LEFT} drop; 20 ${FAR_RIGHT} drop; 30 ${FAR_LEFT} +soft;` +
      "32 +right; 45 -right -soft drop; 50 left drop";
    const game = { layout, keys, pieces: 4 };
    const { game: played } = imported({ ...game, handling: { may20g: true } });
    assert.deepEqual(played.wellRows(), ["J.ZZ..SS.L"]);
    assertRefused(ttrBytes(game), /the totals differ/);
  });

  Deno.test(`convertTtr names each game that it does not cover (${layout} layout)`, () => {
    const refusals = [
      [{ mode: "blitz", goalType: "timed" }, /a Blitz game/],
      [{ mode: "zen", goalType: "none" }, /a Zen game/],
      [{ mode: "zenith" }, /a Quick Play game/],
      [{ mode: "custom", goalType: "timed" }, /goal is "timed", not lines/],
      [{ mode: "custom", goalType: "score" }, /goal is "score", not lines/],
      [{ goalType: "garbage" }, /with garbage/],
      [{ options: { survivalmode: "timer" } }, /with garbage/],
      [{ results: { garbage: { received: 4 } } }, /with garbage/],
      [{ goal: 0 }, /a goal of 0 lines/],
      [{ goal: 1e15 }, /outside 1 to 1000/],
      [{ options: { boardwidth: 4 } }, /a well of 4 by 20/],
      [{ options: { boardheight: 26 } }, /a well of 10 by 26/],
      [{ options: { map: "____" } }, /a starting map/],
      [{ options: { kickset: "SRS-X" } }, /the kickset "SRS-X"/],
      [{ options: { bagtype: "14-bag" } }, /the bag "14-bag"/],
      [{ options: { levels: true } }, /with levels/],
      [{ options: { masterlevels: true } }, /with levels/],
      [{ options: { gincrease: 0.001 } }, /rising gravity/],
      [{ options: { are: 6 } }, /an entry delay/],
      [{ options: { lineclear_are: 20 } }, /a line clear delay/],
      [{ options: { locktime: 60 } }, /a lock delay of 60/],
      [{ options: { lockresets: 3 } }, /3 lock resets/],
      [{ options: { infinitemovement: true } }, /infinite movement/],
      [{ options: { infinite_movement: true } }, /infinite movement/],
      [{ options: { infinite_hold: true } }, /infinite hold/],
      [{ goal: 40, lines: 1 }, /unfinished: it ended at 1 of 40 lines/],
      [{ pieces: 6 }, /file says 1 line and 6 pieces, but its keys play out to 1 line and 5/],
      [{ lines: 2 }, /file says 2 lines and 5 pieces/],
      [{ lines: 0 }, /file says 0 lines and 5 pieces/],
      [{ options: { seed: 7 } }, /the totals differ/],
    ];
    for (const [game, message] of refusals) assertRefused(ttrBytes({ layout, ...game }), message);
  });
}

Deno.test("convertTtr searches for a piece that blocky's lock delay would lock sooner", () => {
  const keys = `10 ${FAR_LEFT} +soft; 11 -soft; 50 ${FAR_RIGHT} drop; 60 ${FAR_LEFT} drop;` +
    `70 ${FAR_RIGHT} drop; 80 drop`;
  const { lockFrames, text } = imported({ keys });
  assert.deepEqual(lockFrames, [40, 50, 60, 70, 80]);
  assert.match(text, /^40 left left left drop$/m);
});

Deno.test("TapFinder steers a slow piece off a stack before it leaves it to fall", () => {
  const well = Array(16).fill("...####...");
  const game = start({ mode: "sprint", queue: "O", well });
  // Copied, the soft drop would lock the O on frame 300. Left alone, it would lock on the stack.
  const moves = [
    ...Array(4).fill({ frame: 10, row: 20, button: Button.left }),
    { frame: 270, row: 0, button: null },
  ];
  const cells = [[0, 0], [1, 0], [0, 1], [1, 1]];
  const taps = new TapFinder().find(game, { holdFrame: null, moves, lockFrame: 301, cells });
  assert.deepEqual(taps, [
    ...Array(4).fill({ frame: 10, button: Button.left }),
    { frame: 301, button: Button.drop },
  ]);
});

Deno.test("convertTtr names a piece that cannot be placed", () => {
  // With no gravity the I waits for longer than blocky's can.
  const keys = ONE_LINE_KEYS.replace("50.5", "3600");
  assertRefused(
    ttrBytes({ keys, options: { g: 0 } }),
    /^piece 5, the I that locks at 1:00.00, cannot be placed/,
  );
});

Deno.test("convertTtr refuses a piece with more moves than a frame of a replay holds", () => {
  const keys = ONE_LINE_KEYS.replace("drop", `${"right left ".repeat(200)} drop`);
  assertRefused(ttrBytes({ keys }), /^piece 1, the J/);
});

/** A long game, chosen by trying every straight drop in blocky's own engine. */
function greedyRace(goal) {
  const queue = dealt(SEED, false, 3 * goal + 100);
  let game = createGame({ mode: "sprint", queue, options: { lines: goal } });
  const steps = [];
  const tapped = (words) => {
    const trial = game.clone();
    for (const word of [...words, "drop"]) {
      trial.press(Button[word]);
      trial.release(Button[word]);
    }
    return { words, trial, cost: roughness(trial) };
  };
  const shifts = [0, 1, 2, 3, 4, 5].flatMap((n) => [Array(n).fill("left"), Array(n).fill("right")]);
  while (game.ending === null) {
    const best = [[], ["cw"], ["ccw"], ["flip"]]
      .flatMap((turn) => shifts.map((shift) => tapped([...turn, ...shift])))
      .reduce((a, b) => b.cost < a.cost ? b : a);
    steps.push(best.words.join(" "));
    game = best.trial;
  }
  return { game, steps, totals: { goal, lines: game.lines, pieces: game.pieces } };
}

function roughness(game) {
  const rows = game.wellRows();
  let cost = 0;
  let previous = null;
  for (let x = 0; x < game.width; x++) {
    const column = rows.map((row) => row[x]).join("").replace(/^\.+/, "");
    const holes = column.split(".").length - 1;
    cost += column.length + 8 * holes + Math.abs(column.length - (previous ?? column.length));
    previous = column.length;
  }
  return cost;
}

Deno.test("convertTtr gives back a whole race, whether its pieces are dropped or left to lock", () => {
  const { game, steps, totals } = greedyRace(40);
  const dropped = everyTenFrames(steps.map((step) => `${step} drop`));
  const leftToLock = steps.map((step, i) => `${40 * i} ${step} +soft; ${40 * i + 1} -soft`).join(
    ";",
  );
  for (const keys of [dropped, leftToLock]) {
    const { game: played } = imported({ ...totals, keys, lastFrame: 40 * steps.length });
    assert.deepEqual([played.pieces, played.wellRows()], [game.pieces, game.wellRows()]);
  }
});

Deno.test("dealPieces deals what TETR.IO does", () => {
  assert.equal(dealt(SEED, false, 21), "JLSZITOZILSJTOZIJSOLT");
  assert.equal(dealt(539233634, false, 14), "ZOITJSLZJISTLO");
  assert.equal(dealt(539233634, true, 14), "ITJSLZOZJISTLO");
  for (const seed of [0, -1, -2147483646, 2147483647, Number.MAX_SAFE_INTEGER]) {
    assert.equal([...dealt(seed, true, 7)].sort().join(""), "IJLOSTZ");
  }
});

Deno.test("the model repeats a held direction in fractions of a frame", () => {
  const shifts = (keys, handling) =>
    shiftFrames(modelled({ keys: `${keys}; 30 drop`, handling })[0]);
  assert.deepEqual(shifts("0.2 +right", { das: 5.5, arr: 0 }), [0, 5, 5, 5]);
  assert.deepEqual(shifts("0.8 +right", { das: 5.5, arr: 0 }), [0, 6, 6, 6]);
  assert.deepEqual(shifts("0 +right", { das: 5.5, arr: 1.75 }), [0, 5, 7, 8]);
  assert.deepEqual(shifts("0 ^right", { das: 5.5, arr: 0 }), [0, 0, 0, 0]);
  assert.deepEqual(shifts("0 +right", { das: 5.5, arr: 5e-324 }), [0, 5, 5, 5]);

  const interrupted = "0 +right; 4 left; 9 -right";
  assert.deepEqual(shifts(interrupted, { das: 5.5, cancel: false }), [0, 4, 5, 5, 5, 5]);
  assert.deepEqual(shifts(interrupted, { das: 5.5, cancel: true }), [0, 4]);
});

Deno.test("the model cuts the repeat at a spawn, if the last piece was against a wall", () => {
  const keys = "0 +right; 20 drop; 30 drop";
  const firstShift = (dcd) => shiftFrames(modelled({ keys, handling: { dcd } })[1])[0];
  assert.deepEqual([0, 2.5].map(firstShift), [20, 22]);
});

Deno.test("the model locks a piece by delay or by its resets, and safelock then guards the next", () => {
  const locks = (keys, handling = {}) =>
    modelled({ keys, handling }).map((piece) => piece.lockFrame);
  assert.deepEqual(locks("0 +soft; 1 -soft; 33 drop; 45 drop"), [30, 33, 45]);
  assert.deepEqual(locks("0 +soft; 1 -soft; 33 drop; 45 drop", { safelock: true }), [30, 45]);
  assert.deepEqual(locks("0 +soft; 1 -soft; 20 left; 60 drop"), [50, 60]);
  assert.deepEqual(locks(`0 +soft; 1 -soft; 5 ${"left right ".repeat(8)}; 9 drop`), [5, 9]);
});

Deno.test("with irs or ihs set to hold, a key that is still down acts on the next piece", () => {
  const second = (keys, handling) => {
    const { letter, holdFrame, moves } = modelled({ keys: `${keys}; 5 drop; 9 drop`, handling })[1];
    return [letter, holdFrame, moves.map(({ button }) => button)];
  };
  const [tap, hold] = ["tap", "hold"].map((when) => ({ irs: when, ihs: when }));
  assert.deepEqual(second("3 +cw +hold", tap), ["S", null, []]);
  assert.deepEqual(second("3 cw hold", hold), ["S", null, []]);
  assert.deepEqual(second("3 +cw", hold), ["L", null, [Button.cw]]);
  assert.deepEqual(second("3 +cw +flip", hold), ["L", null, [Button.ccw]]);
  assert.deepEqual(second("3 +cw +ccw", hold), ["L", null, []]);
  assert.deepEqual(second("3 +cw +hold", hold), ["J", 5, [Button.cw]]);

  // The J comes back by the key that put it in hold.
  const keys = `10 hold +hold ${FAR_RIGHT} drop; 11 -hold; 20 ${FAR_LEFT} drop;` +
    `30 ${FAR_RIGHT} drop; 40 drop`;
  assert.deepEqual(imported({ keys, handling: hold, pieces: 4 }).game.wellRows(), [
    ".......ZZ.",
    "........ZZ",
    "J........L",
  ]);
});

Deno.test("the model ignores a second hold, and keys that the game does not allow", () => {
  const first = (keys, options = {}) => modelled({ keys, options })[0];
  const { letter, holdFrame } = first("3 hold; 4 hold; 5 drop");
  assert.deepEqual([letter, holdFrame], ["L", 3]);
  assert.equal(first("3 hold drop", { display_hold: false }).letter, "J");
  assert.equal(first("3 flip drop").moves.length, 1);
  assert.equal(first("3 flip retry drop", { allow180: false }).moves.length, 0);
  assert.equal(first("3 drop", { allow_harddrop: false }), undefined);
});

Deno.test("convertTtr reads any marked encoding, and lets unknown keys and events be", () => {
  const expected = convertTtr(ttrBytes());
  const files = [
    utf8(`\ufeff\n${ttrText()}\n`),
    utf16(ttrText(), true),
    utf16(ttrText(), false),
    ttrBytes({ options: { bagtype: "7bag", g: null, novelty: [{}] }, handling: { irs: "tap" } }),
    damagedBy(({ replay }) => replay.events.splice(3, 0, { frame: 0, type: "ige" })),
    damagedBy(({ replay }) => delete replay.options.handling),
    damagedBy(({ replay }) => delete replay.frames),
    damagedBy(({ replay }) => delete replay.events[1].data.subframe),
    utf8(ttrText().replace("{", `{"deep":${"[".repeat(1e5)}${"]".repeat(1e5)},`)),
  ];
  for (const bytes of files) assert.equal(convertTtr(bytes), expected);
});

Deno.test("convertTtr keeps a name as one line of text, and leaves out what is no name or date", () => {
  const metaOf = (game) => ({ ...imported(game).header.meta });
  assert.equal(metaOf({ player: "a\x1b[2J\nseed 1" }).player, "a\\u001b[2J\\u000aseed 1");
  assert.equal(metaOf({ player: "é".repeat(1e5) }).player, "é".repeat(100));
  for (const layout of LAYOUTS) {
    for (const [player, date] of [[null, null], [7, 7], [" ", "2024-13-01T00:00:00Z"]]) {
      assert.deepEqual(metaOf({ layout, player, date }), { source: "TETR.IO" });
    }
  }
});

Deno.test("convertTtr gives a date of any zone in UTC", () => {
  const dates = [
    "2024-05-06T01:08:09.250+02:00",
    "2024-05-05T18:08:09-0500",
    "2024-05-05 23:08:09+00:00",
    "2024-05-05T23:08:09",
  ];
  for (const date of dates) {
    assert.match(convertTtr(ttrBytes({ date })), /^meta date 2024-05-05T23:08:09Z$/m, date);
  }
});

Deno.test("convertTtr names a versus replay, and a file that is no replay", () => {
  const refusals = [
    ['{"ismulti":true,"data":[{"replays":[]}],"endcontext":[]}', /versus replay \(\.ttrm\)/],
    ['{"gamemode":"league","replay":{"leaderboard":[],"rounds":[]}}', /versus replay \(\.ttrm\)/],
    [" \n", /the file is empty/],
    [ttrText().slice(0, -40), /cut short/],
    ['{"a":'.repeat(1e5), /cut short/],
    ["{}", /JSON, not a TETR.IO replay/],
    ["[1]", /JSON, not a TETR.IO replay/],
    ["null", /this is not a TETR.IO replay/],
    ["<html>", /HTML or XML, not a TETR.IO replay/],
    [convertTtr(ttrBytes()), /a blocky replay, not a TETR.IO replay/],
  ];
  for (const [text, message] of refusals) assertRefused(utf8(text), message);
});

Deno.test("convertTtr names the place and the expected form of a damaged value", () => {
  const refusals = [
    [({ replay }) => delete replay.events, /replay.events is missing/],
    [({ replay }) => delete replay.options, /replay.options is missing/],
    [({ replay }) => delete replay.results, /replay.results.stats is missing/],
    [({ replay }) => replay.events = {}, /replay.events must be a list/],
    [({ replay }) => replay.events[2] = null, /replay.events.2 must be an object/],
    [({ replay }) => replay.events[2].frame = -1, /events.2.frame must be a whole number/],
    [({ replay }) => replay.events[2].frame = NaN, /events.2.frame must be a whole number/],
    [({ replay }) => replay.events[2].frame = 9, /replay.events.2 is out of order/],
    [({ replay }) => replay.events[2].data.subframe = 2, /subframe must be a number from 0 to 1/],
    [({ replay }) => replay.options.seed = "1", /replay.options.seed must be a whole number/],
    [({ replay }) => replay.options.handling.arr = -1, /handling.arr must be a number, 0 or more/],
  ];
  for (const [change, message] of refusals) assertRefused(damagedBy(change), message);
  assertRefused(damagedBy(({ data }) => data.events.shift(), "old"), /no event of type "full"/);
  assertRefused(damagedBy((json) => delete json.endcontext, "old"), /endcontext is missing/);
  assertRefused(
    utf8(ttrText({ options: { g: 77 } }).replace(":77", ":1e999")),
    /options.g must be/,
  );
});

Deno.test("convertTtr refuses what is past its limits", () => {
  assertRefused(new Uint8Array(8 * 1024 * 1024 + 1), /limit of 8 MiB/);
  assertRefused(ttrBytes({ lastFrame: 1e300 }), /limit of one hour/);
  const flood = ({ replay }) => replay.events = Array(100_001).fill(0);
  assertRefused(damagedBy(flood), /limit of 100,000 events/);
});

Deno.test("TapFinder gives up on a game that needs too much searching", () => {
  const game = start({ mode: "sprint", queue: "T" });
  const inMidAir = [[3, 9], [4, 9], [5, 9], [4, 10]];
  const piece = { letter: "T", holdFrame: null, moves: [], lockFrame: 0, cells: inMidAir };
  const finder = new TapFinder();
  assert.throws(() => {
    for (let i = 0; i < 1000; i++) assert.equal(finder.find(game, piece), null);
  }, /limit of 50,000 searched positions/);
});

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

Deno.test("whatever one value is changed to, convertTtr verifies or refuses in printable words", () => {
  const odd = [undefined, null, -1, 0, 0.5, 5e-324, 41, 1e308, true, "\x1b[2J", [], {}];
  let refused = 0;
  const check = (layout, place, value) => {
    const bytes = damagedBy((json) => {
      const places = placesIn(json);
      const [owner, key] = places[place % places.length];
      owner[key] = value;
    }, layout);
    let text;
    try {
      text = convertTtr(bytes);
    } catch (error) {
      if (!(error instanceof ReplayFault)) throw error;
      assert.equal(error.message.search(UNPRINTABLE), -1);
      refused++;
      return;
    }
    const { status, end } = runReplay(utf8(text)).verdict;
    assert.deepEqual([status, end], ["verified", "complete"]);
  };
  const changes = [fc.constantFrom(...LAYOUTS), fc.nat(), fc.constantFrom(...odd)];
  fc.assert(fc.property(...changes, check), { numRuns: 500 });
  assert.ok(refused > 0);
});

Deno.test("the model ends however great the gravity or the soft drop", () => {
  const game = {
    keys: "0 +soft",
    lastFrame: 5000,
    options: { g: 1e308 },
    handling: { sdf: 1e308 },
  };
  assert.equal(modelled(game)[0].lockFrame, 30);
});
