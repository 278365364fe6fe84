// What `simulate` says about replays.

import assert from "node:assert/strict";
import { SaxesParser } from "saxes";
import { toShareCode } from "../../replay/mod.ts";
import { filesBelow, fixtureNames, FIXTURES, typed, utf16 } from "../support/fixtures.ts";
import { ROOT } from "../support/sandbox.ts";
import {
  assertNoControlCodes,
  assertRefused,
  BY_STATUS,
  CONTROL_CODES,
  each,
  fixture,
  GAMES,
  parseJsonLines,
  sandboxTest,
  shell,
  T_SPIN,
} from "./samples.ts";

const withoutTime = (text) => text.replace(/ in [\d.]+ s/, "");

function writeEachStatus(sandbox) {
  return Object.entries(BY_STATUS).map(([status, text]) => {
    sandbox.write(`${status}.blocky`, text);
    return `${status}.blocky`;
  });
}

/** The elements in document order. It throws unless the XML is well formed. */
function parseXml(text) {
  const parser = new SaxesParser();
  const elements = [];
  parser.on(
    "opentag",
    ({ name, attributes }) => elements.push({ tag: name, ...attributes, text: "" }),
  );
  parser.on("text", (text) => elements.length > 0 && (elements.at(-1).text += text));
  parser.write(text).close();
  return elements;
}

sandboxTest("simulate exits with its status's code, or the highest of several", async (sandbox) => {
  writeEachStatus(sandbox);
  await each([
    [["verified"], 0],
    [["mismatch"], 1],
    [["incomplete"], 1],
    [["invalid"], 2],
    [["unsupported"], 2],
    [["mismatch", "verified"], 1],
    [["verified", "invalid", "mismatch"], 2],
  ], async ([statuses, exitCode]) => {
    const files = statuses.map((status) => `${status}.blocky`);
    const { code, stdout, stderr } = await sandbox.run(["simulate", "--json", ...files]);
    assert.deepEqual(parseJsonLines(stdout).map(({ status }) => status), statuses);
    assert.deepEqual({ code, stderr }, { code: exitCode, stderr: "" });
  });
});

sandboxTest("simulate --json has the promised keys, with simulated values", async (sandbox) => {
  const results = await sandbox.json(["simulate", ...writeEachStatus(sandbox)]);
  const game = {
    mode: "marathon@1",
    seed: 0,
    frames: 2,
    score: 1403,
    level: 1,
    lines: 3,
    pieces: 2,
    grade: null,
    end: "quit",
    well: ["........S.", "...#....SS"],
    variant: "chosen queue, chosen position",
    origin: "practice",
    practice: null,
    player: null,
    pauses: null,
    daily: null,
    late: false,
  };
  const place = { frame: 1, piece: 2 };
  assert.deepEqual(results.slice(0, 4), [
    { file: "verified.blocky", status: "verified", ...game },
    {
      file: "mismatch.blocky",
      status: "mismatch",
      ...game,
      error: { message: "score is 1403, not 1404 as claimed", line: 14, ...place },
    },
    {
      file: "incomplete.blocky",
      status: "incomplete",
      ...game,
      end: null,
      error: { message: "there is no end line", line: 13, ...place },
    },
    {
      file: "invalid.blocky",
      status: "invalid",
      error: { message: 'unknown input "+lfet"; did you mean "+left"?', line: 3 },
    },
  ]);
  assert.deepEqual(Object.keys(results[4]), ["file", "status", "error"]);
  assert.equal(results[4].error.line, 2);
});

sandboxTest("simulate prints a line for a game of each family, and a summary", async (sandbox) => {
  const { code, stdout } = await sandbox.run(["simulate", ...Object.values(GAMES)]);
  assert.deepEqual(withoutTime(stdout).split("\n"), [
    `verified    ${GAMES.arcade}  master@1  score 0  grade 9  level 17  lines 0  1:17.96  topout  practice`,
    `verified    ${GAMES.guideline}  dig@1 (lines 8)  score 9286  level 1  lines 47  0:29.08  complete  bot game`,
    `verified    ${GAMES.cluster}  cluster@1  score 3  level 0  lines 3  0:17.83  topout  bot game`,
    `verified    ${GAMES.pentomino}  marathon@1 (12x22, pentomino)  score 3734  level 2  lines 14  0:15.61  quit  bot game`,
    "4 replays: 4 verified",
    "",
  ]);
  assert.equal(code, 0);
});

sandboxTest("a changed input is explained from the last check that held", async (sandbox) => {
  sandbox.write("a.blocky", T_SPIN.replace("right cw drop", "cw drop"));
  const { stdout } = await sandbox.run(["simulate", "a.blocky"]);
  for (
    const part of [
      /^mismatch +a\.blocky:13: /,
      /at frame 1 \(0:00\.01\), piece 2, in marathon@1/,
      /claimed +simulated\n +pieces +2 +2\n/,
      /well +44066715 +(?!44066715)[0-9a-f]{8} +<- differs/,
      /last check that held: line 11, frame 0, piece 1\n/,
      /inputs since then:\n +1 right right right cw drop\n/,
      /\|\.{7}S\.\.\|\n +\|\.{7}SS\.\|\n +\|\.\.\.#\.{4}S\.\|\n +\|#{9}\.\|\n +\+-{10}\+\n/,
    ]
  ) assert.match(stdout, part);
});

sandboxTest("simulate --trace gives the state at each piece", async (sandbox) => {
  const args = ["simulate", "--trace", sandbox.write("a.blocky", T_SPIN)];
  const [{ stdout }, [{ trace }]] = await Promise.all([sandbox.run(args), sandbox.json(args)]);
  assert.deepEqual(stdout.split("\n").slice(1, 3), [
    "    piece=1 frame=0 letter=T orientation=2 x=3 y=1 score=1217 level=1 lines=2 wellHash=63a3ab32",
    "    piece=2 frame=1 letter=S orientation=1 x=8 y=0 score=1403 level=1 lines=3 wellHash=44066715",
  ]);
  assert.deepEqual(trace.map(({ letter, score }) => [letter, score]), [["T", 1217], ["S", 1403]]);
});

sandboxTest("simulate --quiet prints only the failures and the summary", async (sandbox) => {
  const { code, stdout } = await sandbox.run(["simulate", "-q", ...writeEachStatus(sandbox)]);
  assert.deepEqual(stdout.match(/^[a-z]+/gm), ["mismatch", "incomplete", "invalid", "unsupported"]);
  assert.equal(
    withoutTime(stdout).split("\n").at(-2),
    "5 replays: 1 verified, 1 mismatch, 1 incomplete, 1 invalid, 1 unsupported",
  );
  assert.equal(code, 2);
});

sandboxTest("simulate --junit tells failures from errors, in XML that parses", async (sandbox) => {
  const odd = `<a & "b">]]>${CONTROL_CODES}\uffff.blocky`;
  sandbox.write(odd, typed("mode master", `0 <&>\x01${CONTROL_CODES}`));
  sandbox.write("report.xml", "an old report");
  const files = [...writeEachStatus(sandbox), odd];
  await sandbox.run(["simulate", "--json", "--jobs", "2", "--junit", "report.xml", ...files]);

  const elements = parseXml(sandbox.read("report.xml"));
  const { tests, failures, errors } = elements[1];
  assert.deepEqual([tests, failures, errors], ["6", "2", "3"]);
  assert.deepEqual(elements.slice(2, -2).map(({ tag, name, type }) => `${tag} ${name ?? type}`), [
    "testcase verified.blocky",
    "testcase mismatch.blocky",
    "failure mismatch",
    "testcase incomplete.blocky",
    "failure incomplete",
    "testcase invalid.blocky",
    "error invalid",
    "testcase unsupported.blocky",
    "error unsupported",
  ]);
  assert.equal(elements[3].line, "14");
  assert.match(elements[4].text, /score +1404 +1403 +<- differs/);
  assert.ok(elements.at(-2).name.startsWith('<a & "b">]]>\\u001b]0;owned'));
});

sandboxTest("an empty shard's report has the one test that Jenkins needs", async (sandbox) => {
  const { code } = await sandbox.run([
    "simulate",
    GAMES.arcade,
    "--shard",
    "2/2",
    "--junit",
    "r.xml",
  ]);
  const [, { tests, failures, errors, skipped }, ...rest] = parseXml(sandbox.read("r.xml"));
  assert.deepEqual([code, tests, failures, errors, skipped], [0, "1", "0", "0", "1"]);
  assert.deepEqual(rest.map(({ tag }) => tag), ["testcase", "skipped"]);
});

sandboxTest("simulate --junit refuses a replay's name or an unwritable one", async (sandbox) => {
  sandbox.write("a.blocky", T_SPIN);
  await each([
    ["a.blocky", /--junit needs the name of a report/],
    ["a.blocky/report.xml", /cannot be written: not a directory/],
  ], async ([report, message]) => {
    assertRefused(await sandbox.run(["simulate", "--junit", report, "a.blocky"]), message);
  });
  assert.equal(sandbox.read("a.blocky"), T_SPIN);
});

sandboxTest("simulate --junit writes its whole report into a named pipe", async (sandbox) => {
  await sandbox.exec("mkfifo", ["report.xml"]);
  const running = sandbox.run(["simulate", "--junit", "report.xml", GAMES.arcade]);
  const { stdout } = await sandbox.exec("cat", ["report.xml"]);
  assert.equal(parseXml(stdout)[0]?.tests, "1");
  assert.equal((await running).code, 0);
});

sandboxTest("shards are even, and together hold each replay once", async (sandbox) => {
  for (let i = 0; i < 7; i++) sandbox.write(`set/${i}.blocky`, T_SPIN);
  const shards = await each(["1/3", "2/3", "3/3"], async (shard) => {
    const results = await sandbox.json(["simulate", "set", "--shard", shard]);
    return results.map(({ file }) => file[4]).join("");
  });
  assert.deepEqual(shards, ["036", "14", "25"]);
  const spare = await sandbox.run(["simulate", "set", "--shard", "8/8"]);
  assert.deepEqual([spare.code, withoutTime(spare.stdout)], [0, "0 replays: 0 verified\n"]);
});

sandboxTest("simulate prints the same whatever --jobs is", async (sandbox) => {
  const folders = ["long", "invalid", "replays"];
  const args = ["simulate", ...folders.map((name) => `${ROOT}/fixtures/${name}`), "-"];
  const [one, ...others] = await each(["1", "2", "5"], async (jobs) => {
    const result = await sandbox.run([...args, "--jobs", jobs], { stdin: T_SPIN });
    return { ...result, stdout: withoutTime(result.stdout) };
  });
  const matches = filesBelow(new URL("replays/", FIXTURES), ".match");
  const files = [...folders.flatMap(fixtureNames), ...matches, "-"];
  assert.equal(one.stdout.match(/^[a-z]/gm).length, files.length);
  assert.equal(one.stderr, "");
  for (const other of others) assert.deepEqual(other, one);
});

sandboxTest("a replay as people save it gives the clean file's result", async (sandbox) => {
  const forms = [
    T_SPIN,
    `\ufeff${T_SPIN.replaceAll("\n", "\r\n")}`,
    utf16(T_SPIN, true),
    utf16(T_SPIN.replaceAll("\n", "\r"), false),
    `\`\`\`\n${T_SPIN.toUpperCase().replaceAll(" ", "\t\u00a0")}\`\`\`\n`,
    T_SPIN.trimEnd(),
  ];
  forms.forEach((form, index) => sandbox.write(`set/${index}.blocky`, form));
  const results = await sandbox.json(["simulate", "set"]);
  assert.deepEqual(
    results.map(({ status, score }) => [status, score]),
    forms.map(() => ["verified", 1403]),
  );
});

sandboxTest("a file of another kind is called that", async (sandbox) => {
  sandbox.write("a.blocky", '{"score": 1}\n');
  sandbox.write("b.blocky", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0));
  const [json, png] = await sandbox.json(["simulate", "a.blocky", "b.blocky"]);
  assert.match(json.error.message, /JSON/);
  assert.match(png.error.message, /picture/);
});

sandboxTest("names and text with control codes stay text", async (sandbox) => {
  const names = [
    "-my game.blocky",
    "игра 方块 🎮.blocky",
    `a\nb${CONTROL_CODES}.blocky`,
    "%s.blocky",
  ];
  for (const name of names) sandbox.write(name, T_SPIN);
  sandbox.write("bad.blocky", typed("mode master", CONTROL_CODES));
  const rest = ["--", ...names, "bad.blocky", `missing${CONTROL_CODES}`];
  const [plain, json] = await each(
    [[], ["--json"]],
    (flags) => sandbox.run(["simulate", ...flags, ...rest]),
  );
  assertNoControlCodes(plain.stdout + plain.stderr + json.stdout);
  assert.match(plain.stdout, /^verified +игра 方块 🎮\.blocky /m);
  assert.deepEqual(
    parseJsonLines(json.stdout).slice(0, 4).map(({ file, status }) => [file, status]),
    names.map((name) => [name, "verified"]),
  );
});

sandboxTest("--junit reports a folder with no replay as an error", async (sandbox) => {
  assert.equal((await sandbox.run(["simulate", "home", "--junit", "r.xml"])).code, 2);
  assert.match(
    sandbox.read("r.xml"),
    /tests="1" failures="0" errors="1"[^]*no \.blocky or \.match file/,
  );
});

sandboxTest(
  "--junit overwrites an input, or a game in any form, only with --force",
  async (sandbox) => {
    const code = toShareCode(T_SPIN);
    const files = {
      "code.txt": `my run: ${code}`,
      "replay.txt": utf16(`# Mine\n${T_SPIN}`, true),
      "game.fumen": "v115@vhAAgH",
      "notes.txt": "not a replay",
    };
    await each(Object.entries(files), async ([name, content]) => {
      const before = Deno.readFileSync(sandbox.write(name, content));
      const input = name === "notes.txt" ? `./${name}` : GAMES.arcade;
      assertRefused(
        await sandbox.run(["simulate", "--junit", name, input]),
        /--force overwrites it/,
      );
      assert.deepEqual(Deno.readFileSync(sandbox.at(name)), before);
      for (const force of [["--force"], []]) {
        assert.equal(
          (await sandbox.run(["simulate", "--junit", name, GAMES.arcade, ...force])).code,
          0,
        );
      }
    });
  },
);

sandboxTest("--junit spares the file that is standard input", async (sandbox) => {
  sandbox.write("notes.txt", "not a replay");
  assertRefused(await shell(sandbox, "blocky simulate - --junit notes.txt <notes.txt"), /an input/);
  assert.equal(sandbox.read("notes.txt"), "not a replay");
  await shell(sandbox, `blocky simulate - --junit notes.txt <'${GAMES.arcade}'`);
  assert.match(sandbox.read("notes.txt"), /tests="1" failures="0" errors="0"/);
});

sandboxTest(
  "a code among other words is found in an argument, a file and a pipe",
  async (sandbox) => {
    const text = `- [12:01] <ada> beat **${toShareCode(T_SPIN)}** if you can`;
    const results = await sandbox.json(["simulate", text, sandbox.write("log.txt", text), "-"], {
      stdin: text,
    });
    assert.deepEqual(results.map(({ score }) => score), [1403, 1403, 1403]);
  },
);

sandboxTest(
  "simulate says what was played and how, and a code keeps the pauses",
  async (sandbox) => {
    const save = (name, ...header) =>
      sandbox.write(name, typed("mode sprint", ...header, "0 end quit"));
    const fresh = "meta seed random";
    const ESCAPED_CODES = "\\u001b]0;owned\\u0007\\u009b2J\\u202e";
    save("a.blocky", fresh, "set das 5", `meta player Ada ${CONTROL_CODES}`, "meta pauses 2");
    save("b.blocky", fresh, "set lines 1", "size 4 20", "meta pauses many");
    save("c.blocky", "meta practice chosen seed", "meta pauses 0");
    const codes = await each(
      ["a", "b"],
      async (name) => (await sandbox.run(["share", `${name}.blocky`])).stdout,
    );
    const results = await sandbox.json(["simulate", ".", ...codes]);
    assert.deepEqual(
      results.map((
        { variant, origin, practice, player, pauses },
      ) => [variant, origin, practice, player, pauses]),
      [
        ["", "fresh", null, `Ada ${CONTROL_CODES}`, 2],
        ["lines 1, 4x20", "fresh", null, null, null],
        ["", "practice", "chosen seed", null, 0],
        ["", "fresh", null, `Ada ${ESCAPED_CODES}`, 2],
        ["lines 1, 4x20", "fresh", null, null, null],
      ],
    );
    const { stdout } = await sandbox.run(["simulate", "."]);
    assert.match(stdout, /quit {2}fresh seed {2}player "Ada \\u001b.*" {2}2 pauses\n/);
    assert.match(stdout, /sprint@1 \(lines 1, 4x20\) .*\n.*practice "chosen seed" {2}0 pauses\n/);
    assertNoControlCodes(stdout);
  },
);

sandboxTest("a folder's summary counts the files that were passed over", async (sandbox) => {
  for (const name of ["a.blocky", "b.blocky.txt", "deep/c"]) sandbox.write(`set/${name}`, T_SPIN);
  const { code, stdout } = await sandbox.run(["simulate", "set", "--quiet"]);
  assert.equal(
    withoutTime(stdout),
    "1 replay: 1 verified; passed over 2 files not named .blocky or .match\n",
  );
  assert.equal(code, 0);
});

sandboxTest(
  "simulate's text gives the time that ranks, and its JSON the frames",
  async (sandbox) => {
    const game = fixture("replays/tap/tap-gmgreen-001");
    assert.match(
      (await sandbox.run(["simulate", game])).stdout,
      / {2}7:41\.66 {2}whole game 8:45\.45 /,
    );
    assert.equal((await sandbox.json(["simulate", game]))[0].frames, 31527);
  },
);
