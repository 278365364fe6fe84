// Names as phones paste them, with unseen marks that set the direction of text.

import assert from "node:assert/strict";
import { parseSettings } from "../../cli/config/schema.ts";
import { verify } from "../../replay/mod.ts";
import { FakeTerminal, screenTest } from "../support/fake_terminal.ts";
import { typed } from "../support/fixtures.ts";
import { assertNoControlCodes, each, sandboxTest } from "./samples.ts";

const MARKED = [
  "\u200fZoë\u200e",
  "\u2068\u061c Zo\u2067ë\u2069",
  "\u202a\u202dZoë\u202c \u202b",
  // As 0.3.0 wrote it.
  "\\u200fZoë\\u200e",
];

const game = (name, mode = "marathon", end = 9) =>
  typed(`mode ${mode}`, "meta seed random", `meta player ${name}`, "0 drop", `${end} end quit`);

/** All that the commands print and export of a game and a match with this name. */
async function shownOf(sandbox, name, folder) {
  sandbox.write(`${folder}/a.blocky`, game(name));
  const sides = game(name, "versus") + game("Bob", "versus", 8);
  sandbox.write(`${folder}/a.match`, `blocky match 1\nlag 60\n${sides}`);
  const lines = [
    "simulate a.blocky a.match",
    "stats a.blocky a.match",
    "scores a.blocky",
    "scores a.blocky --csv",
    ...["html", "gif", "cast"].map((format) => `export a.blocky -o a.${format}`),
  ];
  const shown = [];
  for (const line of lines) {
    const { stdout } = await sandbox.run(line.split(" "), { cwd: sandbox.at(folder) });
    assertNoControlCodes(stdout);
    const file = /-o (.*)/.exec(line)?.[1];
    shown.push(file ? sandbox.read(`${folder}/${file}`) : stdout.replace(/ in \S+ s:/, ":"));
  }
  return shown;
}

sandboxTest("a name with direction marks shows everywhere as it does without", async (sandbox) => {
  const [plain, ...marked] = await each(
    ["Zoë", ...MARKED],
    (name, index) => shownOf(sandbox, name, `${index}`),
  );
  assert.match(plain[0], /player "Zoë"[^]*Zoë beat Bob/);
  for (const shown of marked) assert.deepEqual(shown, plain);
});

screenTest("the viewer shows a name without its direction marks", async (box) => {
  using tty = await FakeTerminal.start(box, { watch: box.write("a.blocky", game(MARKED[0])) });
  assert.match(tty.text, /\sZoë\s/);
});

sandboxTest("a name is taken and written without its direction marks", async (sandbox) => {
  sandbox.write("a.blocky", typed("mode marathon", "9 end quit"));
  await each(MARKED, async (name, index) => {
    await sandbox.run(["export", "a.blocky", "--name", name, "-o", `${index}.blocky`]);
    assert.equal(verify(sandbox.read(`${index}.blocky`)).player, "Zoë");
    assert.equal(parseSettings(`name = '${name}'`, "config.toml").name, "Zoë");
  });
});

sandboxTest("a direction mark hides no formula, and is no name by itself", async (sandbox) => {
  sandbox.write("formula.blocky", game("\u200e=1+1"));
  sandbox.write("blank.blocky", game("\u200f"));
  assert.match((await sandbox.run(["scores", "formula.blocky", "--csv"])).stdout, /,'=1\+1,/);
  assert.doesNotMatch((await sandbox.run(["scores", "blank.blocky"])).stdout, /player/);
});
