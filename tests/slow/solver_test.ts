import assert from "node:assert/strict";
import { fieldOf } from "../../engine/bot/field.ts";
import { keysFor } from "../../engine/bot/modern/keys.ts";
import { blockedRows, findPose, moveOf, spawnPose } from "../../engine/bot/modern/moves.ts";
import { Reach } from "../../engine/bot/modern/reach.ts";
import { TETROMINOES } from "../../engine/bot/modern/tetrominoes.ts";
import { LETTERS } from "../../engine/bot/modern/tetrominoes.ts";
import { piecesIn } from "../../engine/bot/solver/problem.ts";
import { Solver } from "../../engine/bot/solver/solver.ts";
import { WayOut } from "../../engine/bot/solver/way_out.ts";
import { Random } from "../../engine/random.ts";
import { DrillDealer, within } from "../../game/drills/deal.ts";
import { CLEARS, OPENERS } from "../../game/drills/drills.ts";
import { buildGoal, clearGoal, drawingOf, lacksSpin, targetAfter } from "../../game/drills/goal.ts";
import { orNull } from "../../replay/failure.ts";
import { applyInput, TAP } from "../../replay/format/input.ts";
import { placementsIn } from "../support/brute_force.ts";
import { allAtOnce } from "../../engine/bot/work.ts";
import { KNOWN_ANSWERS } from "../support/drills.ts";
import { play, rows, start } from "../support/wells.ts";

const solver = new Solver();
const solve = (goal, queue, more) => allAtOnce(solver.solve({ ...goal, queue, ...more }));
const named = (wanted) => [...OPENERS, ...CLEARS].find(({ name }) => name === wanted);

function orders(letters, length) {
  if (length === 0) return [""];
  return [...letters].flatMap((first) =>
    orders(letters.replace(first, ""), length - 1).map((rest) => first + rest)
  );
}

/** Plays a solution on the real engine, and judges each lock as a drill does. */
function assertPlays(goal, queue, { target, moves }) {
  const game = start({ mode: "zen", well: goal.well, hold: goal.hold, queue });
  game.onSettle = (placement) => {
    target = targetAfter(target, placement.piece);
    assert.ok(target && !lacksSpin(goal, placement), queue);
  };
  for (const move of moves) {
    for (const button of keysFor(game, move)) {
      game.press(button);
      game.release(button);
    }
  }
  assert.equal(piecesIn(target), 0);
  const shape = (well) =>
    well.map((row) => row.replace(/[^.]/g, "#")).filter((row) => /#/.test(row));
  assert.deepEqual(shape(game.wellRows()), shape(target));
}

Deno.test("the solver agrees with the 120 known answers, and the engine plays its solutions", () => {
  assert.equal(KNOWN_ANSWERS.length, 120);
  for (const { goal, queue, solvable, rows } of KNOWN_ANSWERS) {
    const solution = solve(goal, queue);
    assert.equal(solution !== null, solvable, `${rows} ${queue}`);
    if (solution) assertPlays(goal, queue, solution);
    // So `solve` exits with 1 for each that has no solution, and refuses none as no drill.
    assert.ok(solve(goal, "", { more: () => LETTERS, leavesHold: true }), `${rows}`);
  }
});

/** The search with no pruning, no memory and no shortcut, and with the hold as the rules have it. */
function plainlySolvable(target, [current, ...queue], hold) {
  if (piecesIn(target) === 0) return true;
  const field = Array.from(
    { length: 10 },
    (_, x) => target.reduce((column, row) => column << 1 | row[x] === "#", 0),
  );
  const works = (letter, queue, hold) => {
    const piece = TETROMINOES[letter];
    return piece &&
      new Reach().landings(field, piece, spawnPose(piece, field, 0)).some((landing) => {
        const left = targetAfter(target, moveOf(piece, landing));
        return left && plainlySolvable(left, queue, hold);
      });
  };
  return works(current, queue, hold) ||
    (hold ? works(hold, queue, current) : works(queue[0], queue.slice(1), current));
}

Deno.test("pruning loses no solution, on random wells and queues", () => {
  const random = new Random(7);
  const answers = [];
  while (answers.length < 600) {
    const left = random.below(6);
    const row = () =>
      Array.from(
        { length: 10 },
        (_, x) => x >= left && x < left + 5 && random.below(5) ? "." : "#",
      );
    const page = Array.from({ length: 2 + random.below(3) }, () => row().join(""));
    const goal = orNull(() => clearGoal(page, page.length));
    if (!goal) continue;
    const length = piecesIn(goal.targets[0]) + random.below(2);
    const queue = Array.from({ length }, () => LETTERS[random.below(7)]).join("");
    answers.push(Boolean(plainlySolvable(goal.targets[0], queue)));
    assert.equal(solve(goal, queue) !== null, answers.at(-1), `${page} ${queue}`);
  }
  assert.ok(answers.filter(Boolean).length > 40);
});

/** As solution-finder counts them: for each form, alone and with its mirror image. */
const BAGS_THAT_BUILD = {
  "tki": [1680, 2468],
  "dt-cannon": [3822, 4704, 2520, 2856],
  "pco": [1624, 2780, 1064, 1936],
  "mko": [2184, 2184],
  "hachispin": [2184, 3416],
  "albatross": [2324, 3612],
  "std": [2184, 2884],
  "grace": [648, 648, 544, 544],
};

Deno.test("each opener is built by as many first bags as solution-finder counts", () => {
  const bags = orders(LETTERS, 7);
  for (const { name, goals: [goal] } of OPENERS) {
    const built = goal.targets.map((target) =>
      new Set(bags.filter((bag) => solve({ ...goal, targets: [target] }, bag)))
    );
    const counts = built.map((set, at) => (at % 2 ? set.union(built[at - 1]) : set).size);
    assert.deepEqual(counts, BAGS_THAT_BUILD[name], name);
  }
  const [{ targets: [tki] }] = named("tki").goals;
  assert.equal(bags.filter((bag) => solve({ targets: [tki] }, bag)).length, 2552);
});

Deno.test("711 of 840 queues clear after the perfect clear opener, and 744 after Grace", () => {
  const counts = ["pco-clear", "grace-clear"].map((name) => {
    const [goal] = named(name).goals;
    return orders(LETTERS, 4).filter((queue) => solve(goal, goal.hold + queue)).length;
  });
  assert.deepEqual(counts, [711, 744]);
});

Deno.test("cutting agrees with placing in turn, on wells of up to six rows", () => {
  const random = new Random(8);
  const answers = [];
  while (answers.length < 300) {
    const height = 3 + random.below(4);
    const [left, width] = [random.below(6), 4 + random.below(3)];
    const isOpen = (x, y) => x >= left && x < left + width && random.below(4 + 4 * y) > 0;
    const page = Array.from(
      { length: height },
      (_, down) =>
        Array.from({ length: 10 }, (_, x) => isOpen(x, height - down - 1) ? "." : "#").join(""),
    );
    const goal = orNull(() => clearGoal(page, height));
    const count = goal && piecesIn(goal.targets[0]);
    if (!count || count > 7) continue;
    const queue = Array.from({ length: count + 1 }, () => LETTERS[random.below(7)]).join("");
    for (const freedoms of [{}, { mayFlip: true }, { dropsAtOnce: true }]) {
      const cut = solve(goal, queue, freedoms);
      // A search that may choose more pieces never cuts.
      const placed = solve(goal, queue, { ...freedoms, more: () => "" });
      assert.equal(cut !== null, placed !== null, `${page} ${queue}`);
      if (cut) assertPlays(goal, queue, cut);
    }
    answers.push(solve(goal, queue) !== null);
  }
  assert.ok(answers.filter(Boolean).length > 10, `${answers.filter(Boolean).length}`);
});

Deno.test("a piece has a way out of exactly the places that the flood reaches", () => {
  const random = new Random(9);
  for (const letter of LETTERS.repeat(40)) {
    const field = Array.from({ length: 10 }, () => random.below(64) & random.below(64));
    const [piece, mayFlip] = [TETROMINOES[letter], random.below(2) === 1];
    const landings = new Reach({ mayFlip }).landings(field, piece, spawnPose(piece, field, 0));
    const rests = piece.outlines.flatMap((outline, orientation) =>
      Array.from({ length: 70 }, (_, at) => ({ orientation, x: at % 10, y: at / 10 | 0 }))
        .filter(({ x, y }) =>
          outline.twin === orientation && ((blockedRows(field, outline, x) << 1 | 1) >> y & 3) === 1
        )
    );
    for (const pose of rests) {
      assert.equal(
        new WayOut(mayFlip).exists(field, piece, pose),
        findPose(landings, pose) !== null,
      );
    }
  }
});

Deno.test("a hard queue for four rows is settled in few steps, and a deep well is cleared", () => {
  const settle = (goal, queue) =>
    allAtOnce(within(20_000, solver.solve({ ...goal, queue, mayFlip: true })));
  assert.notEqual(settle(clearGoal([], 4), "IIJOSZIOSZT"), false);
  assert.equal(solve(clearGoal([], 4), "IIJOSZIOSZT"), null);
  const deep = clearGoal(Array(20).fill("###....###"), 20);
  const queue = "IOLJTSZ".repeat(3);
  assertPlays(deep, queue, settle(deep, queue));
});

const needsFlip = (solution) => solution.moves.some((move) => move.needsFlip);

Deno.test("the 180 solves 168 more bags of the DT cannon, and 6 more clears, and no others use it", () => {
  const counts = [["dt-cannon", 7], ["pco-clear", 4]].map(([name, length]) => {
    const [goal] = named(name).goals;
    const count = { flipped: 0, refused: 0 };
    for (const queue of orders(LETTERS, length)) {
      const pieces = (goal.hold ?? "") + queue;
      const [plain, solution] = [solve(goal, pieces), solve(goal, pieces, { mayFlip: true })];
      if (plain) assert.deepEqual(solution, plain);
      else if (!solution) count.refused++;
      else {
        assert.ok(needsFlip(solution), queue);
        assertPlays(goal, queue, solution);
        count.flipped++;
      }
    }
    return count;
  });
  assert.deepEqual(counts, [{ flipped: 168, refused: 168 }, { flipped: 6, refused: 123 }]);
});

Deno.test("with the 180 and without, the solver agrees with pressing every button", () => {
  const random = new Random(3);
  let flipped = 0;
  for (let round = 0; round < 40; round++) {
    const row = () =>
      Array.from({ length: 10 }, (_, x) => x === 0 || x < 6 && random.below(4) ? "." : "#").join(
        "",
      );
    const [letter, well] = ["IJLSTZ"[round % 6], Array.from({ length: 5 }, row)];
    const [byTurns, byFlips] = [false, true].map((mayFlip) => placementsIn(well, letter, mayFlip));
    for (const cells of placesThatFit(well, letter)) {
      const covers = (x, y) => cells.some((cell) => `${cell}` === `${[x, y]}`);
      const isMade = ({ piece }) => piece.cells.every(([x, y]) => covers(x, y));
      const target = well.map((row, down) =>
        row.replace(/./g, (mark, x) => covers(x, 4 - down) ? letter : mark)
      );
      const goal = { well, targets: [target] };
      const solution = solve(goal, letter, { mayFlip: true });
      assert.equal(solution !== null, byFlips.some(isMade), `${target}`);
      if (!solution) continue;
      assert.equal(needsFlip(solution), !byTurns.some(isMade), `${target}`);
      assertPlays(goal, letter, solution);
      flipped += needsFlip(solution);
    }
  }
  assert.ok(flipped > 0);
});

/** The cells of each place within a well's rows that a piece fits. */
function placesThatFit(well, letter) {
  const isOpen = ([x, y]) => well[well.length - 1 - y]?.[x] === ".";
  return TETROMINOES[letter].outlines.flatMap(({ cells }) =>
    Array.from(
      { length: 10 * well.length },
      (_, at) => cells.map(({ x, y }) => [x + at % 10, y + (at / 10 | 0)]),
    )
  ).filter((cells) => cells.every(isOpen));
}

Deno.test("a clear may end below its height, and a piece may lie in two parts", () => {
  assert.equal(solve(clearGoal([], 4), "OOOOOSZSZSZ").moves.length, 5);
  const halves = rows("....OO.... IIII###### ####OO..## ######.###");
  assert.deepEqual(drawingOf(solve(buildGoal(halves), "IO")), halves);
});

Deno.test("a stop in mid-fall is no solution for a soft drop that goes all the way", () => {
  const goal = buildGoal(rows("##........ OO........ OO........ ##........ ##........"));
  assertPlays(goal, "O", solve(goal, "O"));
  assert.equal(solve(goal, "O", { dropsAtOnce: true }), null);
});

Deno.test("a game under way is solved from where its piece stands, and with its hold", () => {
  const goal = buildGoal(rows("IIII..#... ####..#... ####..#... ####..#... ####..#.OO ####..#.OO"));
  const first = (queue, script) => {
    const { piece, holdSpent } = play(start({ mode: "zen", well: goal.well, queue }), script);
    return solve(goal, queue, { inPlay: { piece, holdSpent } })?.moves[0].letter;
  };
  const sink = "down ".repeat(20);
  assert.deepEqual(
    [first("OI", ""), first("IO", ""), first("OI", sink), first("IO", `hold ${sink}`)],
    ["O", "I", "I", undefined],
  );
});

function deals(goal, count) {
  const dealer = new DrillDealer(solver, new Random(1), goal);
  return Array.from({ length: count }, () => allAtOnce(dealer.bagOrder()));
}

const areBags = (queue) => queue.match(/.{1,7}/g).every((bag) => new Set(bag).size === 7);

Deno.test("every built-in drill is dealt whole bags that the engine can play to its goal", () => {
  for (const goal of [...OPENERS, ...CLEARS].flatMap(({ goals }) => goals)) {
    const dealt = deals(goal, 8);
    assert.ok(new Set(dealt.map(({ queue }) => queue)).size > 5);
    for (const { queue, goal: { targets: [shown] } } of dealt) {
      assert.ok(areBags(queue), queue);
      assertPlays(goal, queue, solve({ ...goal, targets: [shown] }, (goal.hold ?? "") + queue));
    }
  }
});

Deno.test("a page that few bags build still gets them, and one in mid-bag starts there", () => {
  // Each piece stands on the last, and the hold gives little leeway.
  const tower = buildGoal(rows(`
    OO........ OO........ IIII...... JJJ....... ..J....... ..LLL..... ..L....... .TTT......
    ..T....... .ZZ....... ..ZZ...... ...SS..... ..SS...... ..OO...... ..OO...... IIII......
  `));
  for (const { queue } of deals(tower, 3)) {
    assert.ok(areBags(queue), queue);
    assertPlays(tower, queue, solve(tower, queue));
  }
  const stacked = buildGoal(
    rows("IIII...... OOOO...... OOOO...... IIII...... OOOO...... OOOO......"),
  );
  assert.deepEqual(deals(stacked, 1), [null]);
  const [{ queue }] = deals(buildGoal(rows("OOOO...... OOOO......")), 1);
  assert.match(queue, /^(OO|O.O|.OO)/);
  assert.ok(areBags(queue.slice(queue.length % 7)), queue);
});

Deno.test("no drawing that pieces have really made is refused for a flaw", () => {
  const random = new Random(5);
  for (let round = 0; round < 300; round++) {
    const target = Array(8).fill(round % 2 ? "####******" : "**********");
    const game = start({
      mode: "zen",
      seed: round,
      well: target.map((row) => row.replaceAll("*", ".")),
    });
    const moves = [];
    let left = target;
    while (true) {
      const [field, piece] = [fieldOf(game), TETROMINOES[game.piece.letter]];
      const lowest = new Reach().landings(field, piece, spawnPose(piece, field, 0))
        .sort((a, b) => a.y - b.y);
      const move = moveOf(piece, lowest[random.below(3)]);
      if (!(left = targetAfter(left, move))) break;
      moves.push(move);
      for (const button of keysFor(game, move)) applyInput(game, button | TAP);
    }
    if (moves.length > 0) buildGoal(drawingOf({ target, moves }).filter((row) => /[^.]/.test(row)));
  }
});
