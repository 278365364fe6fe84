// `solve`, and what `drill` says without a terminal.

import assert from "node:assert/strict";
import { decoder } from "tetris-fumen";
import { positionsIn } from "../../import/fumen.ts";
import { verify } from "../../replay/mod.ts";
import { FLIP_PAGE, fumenOf, fumenOfPages, PIECE_BY_PIECE } from "../support/drills.ts";
import { assertRefused, each, sandboxTest } from "./samples.ts";

const PCO = "##.....###/###....###/####...###/###....###";
const TKI = [".......J..", "L..ZZ.SJJJ", "LTTTZZSSOO", "LLTIIIISOO"];

sandboxTest(
  "solve prints a well and a fumen, and writes a replay that ends on the goal",
  async (box) => {
    const { code, stdout } = await box.run([
      "solve",
      "TKI",
      "--queue",
      "ilo szjt",
      "-o",
      "a.blocky",
    ]);
    const lines = stdout.split("\n");
    assert.deepEqual([code, ...lines.slice(0, 4)], [0, ...TKI]);
    assert.deepEqual(positionsIn(stdout)[0].rows, TKI);
    const order = decoder.decode(lines[5]).slice(1).map(({ operation }) => operation.type).join("");
    assert.equal(lines[4], `Order: ${order}`);
    const { status, well, origin } = verify(box.read("a.blocky"));
    assert.deepEqual([status, well, origin], ["verified", TKI.slice(0, 2), "practice"]);
    assert.deepEqual((await box.json(["stats", "a.blocky"]))[0].clears, { "t-spin double": 1 });
    assertRefused(
      await box.run(["solve", "tki", "--queue", "ILOSZJT", "-o", "a.blocky"]),
      /--force/,
    );
    // Its own output is a drill.
    assert.equal((await box.run(["solve", lines[5], "--queue", order])).code, 0);
  },
);

sandboxTest("solve takes a page, a height, notes above an empty row and full rows", async (box) => {
  const fumen = fumenOf("TTT......./........../OO......../OO####..../##########", PCO);
  const ends = await each([
    [fumen, "--queue", "O"],
    [box.write("a.fumen", fumen), "--page", "2", "--clear", "4", "--queue", "ITJZO"],
    [fumenOf("##########/######...."), "--clear", "2", "--queue", "I"],
    ["pco-clear", "--clear", "4", "--queue", "TJZO"],
    ["--clear", "2", "--queue", "OOOOO"],
  ], async (args) => {
    const name = `${crypto.randomUUID()}.blocky`;
    const { code, stderr } = await box.run(["solve", ...args, "-o", name]);
    assert.equal(code, 0, stderr);
    return verify(box.read(name)).well;
  });
  assert.deepEqual(ends, [["OO........", "OO####...."], [], [], [], []]);
});

sandboxTest("with no solution solve exits with 1, and writes nothing", async (box) => {
  await each(
    [
      [["tki", "--queue", "TJZSOLI"], /no solution with this queue$/m],
      [["tki", "--queue", "ILO"], /no solution with this queue: it takes 7 pieces/],
      [[fumenOf(PCO), "--clear", "4", "--queue", "OOOOO"], /no solution/],
    ],
    async ([args, message]) =>
      assertRefused(await box.run(["solve", ...args, "-o", "a"]), message, 1),
  );
  assert.ok(!box.exists("a"));
});

sandboxTest("a page that is no drill is refused with its cause, by both commands", async (box) => {
  const cases = [
    [[fumenOf(PCO)], /no coloured cell to build; --clear ROWS/],
    [[fumenOf("OO......../OO......../..........")], /all above an empty row/],
    [[fumenOf("TTT.......")], /3 cells of T, and a piece has 4/],
    [[fumenOf("TTTT......")], /column 1, row 1 has the shape of I but the colour of T/],
    [[fumenOf("OO..LLL.../OO..J.....")], /at column 5, row 1 it has 1 cell of J/],
    [[fumenOf("JJJJ....../J..JJJ....")], /8 cells at column 1, row 1 have the colour of J but not/],
    [[fumenOf("...IIII.../OO......../OO#####..#")], /second drawing seems to start in row 3/],
    [[fumenOf("OO..IIII../OO........")], /the I at column 5, row 2 rests on nothing/],
    [
      [fumenOf("....OO..../....OO..../##########/IIII......")],
      /second drawing seems to start in row 3/,
    ],
    [
      [fumenOf("#OO......./#OO######./##########/IIII#.....")],
      /no order .*; a second drawing .* row 3/,
    ],
    [[fumenOf("####....../IIII#.....")], /no order of pieces can build it/],
    [[fumenOf(`IIII......${"/#.........".repeat(20)}`)], /higher than the well's 20 rows/],
    [[fumenOf(PCO), "--clear", "3"], /4 rows high, and the clear is of 3/],
    [[fumenOf("#........."), "--clear", "4"], /cannot fill the 39 empty cells of its 4 rows/],
    [[fumenOf(PCO), "--page", "2"], /this fumen has 1 page/],
    [[fumenOf(PCO).slice(0, 12)], /damaged or cut short/],
    [["tkl"], /did you mean "tki"/],
    [["tki", "--page", "2"], /--page picks a page of a fumen/],
  ];
  await each(cases, async ([args, message]) => {
    assertRefused(await box.run(["solve", ...args, "--queue", "TIO"]), message);
    assertRefused(await box.run(["drill", ...args]), message);
  });
  await each([
    [["solve", "tki"], /needs the pieces/],
    [["solve", "tki", "--queue", "TIX"], /unknown piece "X"/],
    [["solve", "master-500", "--queue", "T"], /is a section/],
    [["drill", "master", "--level", "550"], /one of the levels 0 100/],
    [["drill", "master-500", "--level", "100"], /type: drill master --level 100/],
    [["drill", "tki", "--level", "100"], /--level picks a section/],
    [["solve", "pco-clear", "--clear", "6", "--queue", "T"], /does not apply to pco-clear/],
    [["solve", "--queue", "T"], /name a drill/],
    [["drill", "tki"], /needs a terminal/],
  ], async ([args, message]) => assertRefused(await box.run(args), message));
});

sandboxTest("without a terminal drill lists each picture, line and record", async (box) => {
  const record = { drill: "tki", attempts: 3, passes: 2, streak: 1, best: 300, outline: true };
  box.write(
    `${box.replayFolder}/../drills.jsonl`,
    `\ufeff${JSON.stringify(record)}\r\n{"drill\r\n`,
  );
  const { code, stdout, stderr } = await box.run(["drill"]);
  assert.equal(code, 0);
  assert.match(
    stdout,
    /^\.{7}J\.\. +tki .*\n.* A T-spin double.*\n.* passed 2\/3, streak 1, best 0:05\.00$/m,
  );
  assert.match(stdout, /perfect-clear[^]*master-0 to master-900/);
  assert.match(stderr, /drills\.jsonl:2: this record is damaged/);
});

sandboxTest(
  "solve uses the 180 only where nothing else works, says so and plays it",
  async (box) => {
    await each([
      [["dt-cannon", "--queue", "IOSTJZL"], "Needs the 180: piece 6 (L)"],
      [["pco-clear", "--queue", "IJLZ"], "Needs the 180: piece 3 (L)"],
      [[fumenOf(FLIP_PAGE), "--queue", "L"], "Needs the 180: piece 1 (L)"],
      [["dt-cannon", "--queue", "IOSZJLT"], undefined],
    ], async ([args, line]) => {
      const name = `${crypto.randomUUID()}.blocky`;
      const { code, stdout } = await box.run(["solve", ...args, "-o", name]);
      assert.deepEqual([code, stdout.match(/^Needs.*/m)?.[0]], [0, line]);
      assert.equal(verify(box.read(name)).status, "verified");
      assert.equal(/\bflip\b/.test(box.read(name)), line !== undefined);
    });
    assertRefused(await box.run(["solve", fumenOf(FLIP_PAGE), "--queue", "J"]), /this queue/, 1);
    assertRefused(await box.run(["drill", fumenOf(FLIP_PAGE)]), /it needs the 180/);
  },
);

sandboxTest("a page's piece in play is part of a build, and of a clear's start", async (box) => {
  const built = await box.run(["solve", PIECE_BY_PIECE, "--page", "3", "--queue", "IOL"]);
  assert.match(built.stdout, /^\.\.L\.{5}OO\nLLLIIII\.OO\n/);
  const operation = { type: "O", rotation: "spawn", x: 6, y: 0 };
  const quiz = fumenOfPages({ drawing: "####....##/####....##", operation, comment: "#Q=[](O)O" });
  assert.match(
    (await box.run(["solve", quiz, "--clear", "2"])).stdout,
    /^####OO####\n.*\nOrder: O$/m,
  );
  await box.run(["bot", "-m", "sprint", "--fumen", PIECE_BY_PIECE, "--page", "2", "-o", "a"]);
  assert.match(box.read("a"), /^well \.\.\.IIII\.\.\.$/m);
});

sandboxTest("every --queue takes a hold, and says that it takes no pattern", async (box) => {
  await each(["[T]ILOSZJ", "[t] i,l,o,s,z,j", "#Q=[T](I)LOSZJ"], async (queue) => {
    const [solved, played] = [crypto.randomUUID(), crypto.randomUUID()];
    await box.run(["solve", "tki", "--queue", queue, "-o", solved]);
    await box.run(["bot", "-m", "sprint", "--lines", "1", "--queue", queue, "-o", played]);
    for (const name of [solved, played]) assert.match(box.read(name), /^queue ILOSZJ\nhold T$/m);
  });
  assertRefused(await box.run(["solve", "pco-clear", "--queue", "[]TJZ"]), /takes 4 pieces/, 1);
  assertRefused(await box.run(["play", "--queue", "[T]IZO"]), /needs a terminal/);
  await each(["*p7", "[TI]p2", "T,*p4", "[^T]!", "I[SZ]O"], async (queue) => {
    for (const command of [["solve", "tki"], ["play"], ["bot"]]) {
      assertRefused(await box.run([...command, "--queue", queue]), /patterns .* are not taken/);
    }
  });
});
