import assert from "node:assert/strict";
import { fixtureText, typed } from "../support/fixtures.ts";
import { MISDROPS } from "../support/misdrop.ts";
import { ROOT } from "../support/sandbox.ts";
import { assertNoControlCodes, BY_STATUS, CONTROL_CODES, each, sandboxTest } from "./samples.ts";

const MATCH = `${ROOT}/fixtures/matches/versus-013.match`;

sandboxTest("review prints the accuracy, the counts and the costliest pieces", async (box) => {
  box.write("a.blocky", MISDROPS.replace("queue", `meta player ${CONTROL_CODES}\nqueue`));
  const { code, stdout } = await box.run(["review", "a.blocky"]);
  assert.equal(code, 0);
  assertNoControlCodes(stdout);
  assert.match(
    stdout,
    /accuracy \d+.*\n {2}3 best, 0 good, 0 inaccuracies, 0 mistakes, 2 blunders/,
  );
  assert.match(stdout, /Piece 2, I, at 0:01\n {2}blunder: makes holes, 4\.50 s/);
  assert.match(stdout, /\|\.\.\.IIII\.\.\.\| +\|.*\n {2}\|\.\.\.\.##\.\.\.\.\|[^]*played +better/);
});

sandboxTest("review --json has every piece, and is the same on each run", async (box) => {
  box.write("a.blocky", MISDROPS);
  const [[review], [again]] = await each([1, 2], () => box.json(["review", "a.blocky"]));
  assert.deepEqual(review, again);
  const { file, mode, unit, worst, pieces } = review;
  assert.deepEqual([file, mode, unit, worst.toSorted()], ["a.blocky", "sprint@1", "seconds", [
    2,
    5,
  ]]);
  assert.deepEqual(pieces.map(({ frame }) => frame), [0, 60, 120, 180, 240]);
  const cells = [[4, 1], [5, 1], [4, 0], [5, 0]];
  assert.deepEqual(pieces[0], {
    ...{ piece: 1, frame: 0, letter: "O", cells },
    ...{ loss: 0, grade: "best", best: { letter: "O", cells }, reason: null },
  });
  assert.equal(box.read("a.blocky"), MISDROPS);
});

sandboxTest("a match has a review for each side, and one side has the same alone", async (box) => {
  const text = fixtureText("matches/versus-013.match");
  box.write("side.blocky", text.slice(text.lastIndexOf("blocky 1")));
  const [[match], [side]] = await each(
    [MATCH, "side.blocky"],
    (file) => box.json(["review", file]),
  );
  assert.deepEqual(match.games.map(({ pieces }) => pieces.length), [29, 6]);
  assert.deepEqual([side.unit, side.pieces], ["rows", match.games[1].pieces]);
  assert.match((await box.run(["review", MATCH])).stdout, /game 1: first[^]*game 2: second/);
});

sandboxTest("a replay is reviewed up to its fault, with simulate's exit code", async (box) => {
  const cases = [
    ["mismatch", MISDROPS.replace("121 +left", "120 check 2 9 1 0 00000000"), 1, 2],
    ["incomplete", MISDROPS.replace("400 end quit", ""), 1, 5],
    ["invalid", MISDROPS.replace("181 +right", "181 +rihgt").replaceAll("\n", "\r\n"), 2, 3],
    ["invalid", BY_STATUS.invalid, 2, undefined],
    ["unsupported", BY_STATUS.unsupported, 2, undefined],
    ["verified", typed("mode master", "3 end quit"), 0, 0],
  ];
  await each(cases, async ([status, text, code, pieces], index) => {
    const file = box.write(`${index}.blocky`, text);
    const [json, plain] = await each(
      [["--json"], []],
      (more) => box.run(["review", file, ...more]),
    );
    const review = JSON.parse(json.stdout);
    assert.deepEqual([review.status, json.code, review.pieces?.length], [status, code, pieces]);
    assert.deepEqual([plain.code, plain.stdout.includes("accuracy")], [code, pieces !== undefined]);
    assert.match(plain.stderr, code ? new RegExp(`^blocky: .*: ${status}: .*\n$`) : /^$/);
  });
});
