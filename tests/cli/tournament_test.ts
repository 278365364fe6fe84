// `scores PATH...`: ranking other people's replays.

import assert from "node:assert/strict";
import { toShareCode } from "../../replay/mod.ts";
import { typed } from "../support/fixtures.ts";
import {
  assertNoControlCodes,
  CONTROL_CODES,
  each,
  parseJsonLines,
  sandboxTest,
  shell,
} from "./samples.ts";

const FRESH = "meta seed random", CHOSEN = "meta practice chosen seed";

/** A game of hard drops, one a second. More of them score more. */
function entry(drops, ...header) {
  const inputs = Array.from({ length: drops }, (_, index) => `${index * 60} drop`);
  return typed("mode marathon", ...header, ...inputs, "400 end quit");
}

function writeEntries(sandbox, entries) {
  for (const [name, text] of Object.entries(entries)) sandbox.write(`in/${name}.blocky`, text);
}

const names = (rows) => rows.map(({ file }) => /(\w+)\.blocky/.exec(file)[1]);
const reasons = (stderr) =>
  Object.fromEntries(
    stderr.matchAll(/(\w+)\.blocky.*left out: (.*)/g).map((match) => match.slice(1)),
  );

sandboxTest(
  "scores ranks every row of files, folders and codes, on any threads",
  async (sandbox) => {
    for (let seed = 0; seed < 12; seed++) {
      sandbox.write(`in/${seed}.blocky`, entry(1 + seed % 4, FRESH, `seed ${seed}`));
    }
    sandbox.write("wide.txt", entry(1, FRESH, "size 12 20"));
    const args = ["scores", "in", "wide.txt", toShareCode(entry(6, FRESH, "meta pauses 3"))];
    const [rows, threaded] = await each(["1", "2"], (jobs) => sandbox.json([...args, "-j", jobs]));
    assert.deepEqual(threaded, rows);
    assert.deepEqual(rows.map(({ pieces }) => pieces), [6, 4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    assert.deepEqual([rows[0].file, rows[0].pauses, rows[12].rank], [
      "blocky1:... (code 1)",
      3,
      11,
    ]);
    assert.deepEqual([rows[13].variant, rows[13].rank], ["12x20", 1]);
    assert.deepEqual([...Deno.readDirSync(sandbox.env.HOME)], []);
  },
);

sandboxTest(
  "scores --seed ranks the games dealt from it, and explains the rest",
  async (sandbox) => {
    writeEntries(sandbox, {
      chosen: entry(4, "seed 7", CHOSEN),
      race: entry(3, "seed 7", "meta practice race"),
      bare: entry(2, "seed 7"),
      fresh: entry(1, "seed 7", FRESH),
      other: entry(5, "seed 8", FRESH),
      queue: entry(5, "seed 7", CHOSEN, "queue I"),
      well: entry(5, "seed 7", CHOSEN, "well #........."),
      taken: entry(5, "seed 7", "meta practice taken over at frame 9"),
      undo: entry(5, "seed 7", "meta practice undo"),
      bot: entry(5, "seed 7", CHOSEN, "meta bot blocky"),
      short: entry(5, "seed 7", CHOSEN).replace("marathon", "sprint"),
      false: entry(1, "seed 7").replace("quit", "quit score=1"),
    });
    sandbox.write("in/notes.txt", "");
    const { code, stdout, stderr } = await sandbox.run(["scores", "in", "--seed", "7", "--json"]);
    assert.deepEqual(names(parseJsonLines(stdout)), ["chosen", "race", "bare", "fresh"]);
    assert.deepEqual(reasons(stderr), {
      other: "dealt from seed 8",
      queue: 'practice "chosen queue"',
      well: 'practice "chosen position"',
      taken: 'practice "taken over at frame 9"',
      undo: 'practice "undo"',
      bot: "bot game",
      short: "not finished",
      false: "mismatch: score is 38, not 1 as claimed",
    });
    assert.match(stderr, /4 games ranked, 8 left out; passed over 1 other file/);
    assert.equal(code, 0);

    const plain = await sandbox.run(["scores", "in", "--json"]);
    assert.deepEqual(names(parseJsonLines(plain.stdout)), ["other", "fresh"]);
    assert.equal(reasons(plain.stderr).chosen, 'practice "chosen seed"; --seed 7 ranks it');
    const ultra = await sandbox.run(["scores", "in", "--mode", "ultra"]);
    assert.equal(reasons(ultra.stderr).fresh, "a game of marathon");
  },
);

sandboxTest("scores --seed with no path ranks the player's own games", async (sandbox) => {
  sandbox.write(`${sandbox.replayFolder}/a.blocky`, entry(1, "seed 7", CHOSEN));
  sandbox.write(`${sandbox.replayFolder}/b.blocky`, entry(2, "seed 8", FRESH));
  assert.deepEqual(names(await sandbox.json(["scores", "--seed", "7"])), ["a"]);
});

sandboxTest(
  "a copy is marked however it is spelt, and stays behind its original",
  async (sandbox) => {
    writeEntries(sandbox, {
      a: entry(2, FRESH, "meta player ada", "meta date 2026-02-02"),
      b: entry(2, FRESH, "meta player bob", "meta date 2026-01-01", "set das 10")
        .replace("60 drop", "# Mine.\n30 -left\n60 +drop -drop"),
      c: entry(2, FRESH, "meta date 2026-03-03").replace("60 drop", "61 drop"),
      d: entry(1, "meta bot blocky"),
      e: entry(1, FRESH),
    });
    const rows = await sandbox.json(["scores", "in"]);
    assert.deepEqual(rows.map(({ player, duplicateOf }) => [player, duplicateOf]), [
      ["ada", null],
      ["bob", "in/a.blocky"],
      [null, null],
      [null, "in/d.blocky"],
    ]);
    const { stdout } = await sandbox.run(["scores", "in"]);
    assert.match(stdout, /ada +in\/a\.blocky\n.* bob +in\/b\.blocky +\[copy of in\/a\.blocky\]\n/);
  },
);

sandboxTest("inputs faster than a hand can give are marked, and still rank", async (sandbox) => {
  const burst = `0 ${"cw ccw ".repeat(30)}drop`;
  writeEntries(sandbox, { hand: entry(2, FRESH), tool: entry(1, FRESH).replace("0 drop", burst) });
  assert.deepEqual((await sandbox.json(["scores", "in"])).map(({ tooFast }) => tooFast), [
    false,
    true,
  ]);
  const { stdout } = await sandbox.run(["scores", "in"]);
  assert.match(stdout, /hand\.blocky\n.*tool\.blocky +\[too fast for a hand\]\n/);
});

sandboxTest("a player's name stays text in a spreadsheet and on a terminal", async (sandbox) => {
  const cells = {
    "=1+1": "'=1+1",
    "@x": "'@x",
    "-2": "'-2",
    'a, "b"': '"a, ""b"""',
    "x;=1+1;": `"x;'=1+1;"`,
    'x; "@a";-b;c': `"x;' ""@a"";'-b;c"`,
    [CONTROL_CODES]: '"\\u001b]0;owned\\u0007\\u009b2J\\u202e"',
  };
  Object.keys(cells).forEach((name, index) =>
    sandbox.write(`in/${index}.blocky`, entry(7 - index, FRESH, `meta player ${name}`))
  );
  const [csv, text, json] = await each(
    [["--csv"], [], ["--json"]],
    (flags) => sandbox.run(["scores", "in", ...flags]),
  );
  const [heading, ...rows] = csv.stdout.trimEnd().split("\n");
  assert.deepEqual(heading.split(","), Object.keys(parseJsonLines(json.stdout)[0]));
  assert.deepEqual(
    rows.map((row) => /blocky,0,(.*),,,false,,\d+,false$/.exec(row)[1]),
    Object.values(cells),
  );
  for (const { stdout } of [csv, text, json]) assertNoControlCodes(stdout);
});

sandboxTest("a path that leads to no replay is exit code 2, and the rest rank", async (sandbox) => {
  sandbox.write("a.blocky", entry(1, FRESH));
  await each(
    [["missing", /no such file/], ["home", /no game in this folder/]],
    async ([path, message]) => {
      const { code, stdout, stderr } = await sandbox.run(["scores", path, "a.blocky"]);
      assert.match(stderr, message);
      assert.match(stdout, /1 game ranked/);
      assert.equal(code, 2);
    },
  );
});

sandboxTest("scores lines up players' names in any script", async (sandbox) => {
  writeEntries(sandbox, {
    a: entry(3, FRESH, "meta player José Luis"),
    b: entry(2, FRESH, "meta player 山田"),
  });
  const { code, stdout } = await sandbox.run(["scores", "in"]);
  assert.equal(code, 0);
  assert.match(stdout, /José Luis {3}in\/a[^]*山田 {8}in\/b/);
});

sandboxTest(
  "--mode takes the id that a verdict gives, for that revision alone",
  async (sandbox) => {
    for (const mode of ["death@1", "death@2", "master@1"]) {
      sandbox.write(`in/${mode}.blocky`, typed(`mode ${mode}`, FRESH, "1 +down", "200 end quit"));
    }
    const found = await each(
      ["death", "death@2", "master@1"],
      async (mode) =>
        (await sandbox.json(["scores", "in", "--mode", mode])).map(({ mode }) => mode).sort(),
    );
    assert.deepEqual(found, [["death@1", "death@2"], ["death@2"], ["master@1"]]);
  },
);

const ranks = (rows) => rows.map(({ rank }, index) => `${rank} ${names(rows)[index]}`);

sandboxTest("each --seed has its own table, and each --mode counts", async (sandbox) => {
  const entries = {
    a: entry(1, "seed 7"),
    b: entry(2, "seed 8"),
    c: entry(3, "seed 7"),
    d: entry(1, "seed 9"),
    e: entry(1, "seed 7").replace("marathon", "ultra"),
    f: entry(1, "seed 7").replace("marathon", "zen"),
  };
  writeEntries(sandbox, entries);
  for (const [name, text] of Object.entries(entries)) {
    sandbox.write(`${sandbox.replayFolder}/${name}.blocky`, text);
  }
  await each([["in", "--seed", "8", "-s", "7", "-s", "8"], ["-s8", "--seed=7"]], async (args) => {
    assert.deepEqual(ranks(await sandbox.json(["scores", ...args])), ["1 b", "1 c", "2 a", "1 e"]);
    const { stdout } = await sandbox.run(["scores", ...args]);
    assert.deepEqual(stdout.match(/^[a-z].*/gm), [
      "marathon, seed 8",
      "marathon, seed 7",
      "ultra, seed 7",
    ]);
  });
  const modes = ["-m", "ultra", "-m", "zen"];
  assert.deepEqual(names(await sandbox.json(["scores", "in", "-s", "7", ...modes])), ["e"]);
  for (const path of ["in", "last"]) {
    assert.deepEqual(names(await sandbox.json(["stats", path, ...modes])), ["e", "f"]);
  }
});

sandboxTest("equal games share a rank, but among one's own the older leads", async (sandbox) => {
  const entries = {
    a: entry(2, FRESH),
    b: entry(2, FRESH, "meta date").replace("60 drop", "61 drop"),
    c: entry(2, FRESH, "meta date 2026-02-02").replace("60 drop", "62 drop"),
    d: entry(2, FRESH, "meta date 2026-01-01").replace("60 drop", "63 drop"),
    e: entry(1, FRESH),
  };
  for (const [name, text] of Object.entries(entries)) {
    sandbox.write(`${sandbox.replayFolder}/${name}.blocky`, text);
  }
  const theirs = ["scores", sandbox.replayFolder];
  assert.deepEqual(ranks(await sandbox.json(theirs)), ["1 d", "1 c", "1 a", "1 b", "5 e"]);
  assert.equal((await sandbox.run(theirs)).stdout.match(/(?<=^ {2})\d/gm).join(""), "11115");
  assert.deepEqual(ranks(await sandbox.json(["scores"])), ["1 d", "2 c", "3 a", "4 b", "5 e"]);
});

sandboxTest("a late daily game is marked in the table, the JSON and the CSV", async (sandbox) => {
  const daily = (drops, mark) =>
    entry(drops, "seed 20261230", "meta entry 1", `meta daily ${mark}`).replace(
      "marathon",
      "ultra",
    );
  writeEntries(sandbox, { a: daily(2, "2026-12-30 late"), b: daily(1, "2026-12-30") });
  const args = ["scores", "in", "--seed", "20261230"];
  assert.deepEqual((await sandbox.json(args)).map(({ late }) => late), [true, false]);
  assert.match((await sandbox.run(args)).stdout, /a\.blocky +\[late\]\n.*b\.blocky\n/);
  assert.match((await sandbox.run([...args, "--csv"])).stdout, /,late\n.*,true\n.*,false\n$/);
});

sandboxTest("the CSV starts with a byte-order mark, which Excel needs", async (sandbox) => {
  await shell(sandbox, "blocky scores --csv > a.csv");
  assert.match(sandbox.read("a.csv"), /^\ufeffmode,/);
});
