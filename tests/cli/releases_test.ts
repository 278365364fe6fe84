// The two promises: what each release stored still opens, and its command lines mean the same.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { loadSettings } from "../../cli/config/config.ts";
import { DrillFile } from "../../cli/store/drill_file.ts";
import { FRIENDS, readScoreBook } from "../../cli/store/replay_folder.ts";
import { VERSION } from "../../cli/version.ts";
import { resolveRules } from "../../engine/rules.ts";
import { CLEARS, OPENERS, pageDrillNamed } from "../../game/drills/drills.ts";
import { dailyRules } from "../../game/start/daily.ts";
import { FIXTURES, fixtureText } from "../support/fixtures.ts";
import { parseJsonLines, sandboxTest, shell } from "./samples.ts";

const RELEASES = [...Deno.readDirSync(new URL("releases", FIXTURES))].map(({ name }) => name);

function restore(sandbox, release) {
  cpSync(new URL(`releases/${release}`, FIXTURES), sandbox.path, { recursive: true });
  sandbox.env.XDG_DATA_HOME = sandbox.at("data");
  sandbox.env.XDG_CONFIG_HOME = sandbox.at("config");
}

/** A later release may add keys to an object, at any depth, and change nothing else. */
function withKeysOf(released, value) {
  if (Array.isArray(value)) return value.map((item, index) => withKeysOf(released?.[index], item));
  if (!(released instanceof Object && value instanceof Object)) return value;
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, withKeysOf(released[key], value[key])]),
  );
}

/** The changelog gives these changes: 0.3.0 called some entries practice, and `dig` has a revision. */
const ENTRIES = /entry\.blocky$|-0448(35|39|46|54)-/;
const isEntry = ({ file, seed }) => ENTRIES.test(file) || [2027, 20261230, 20261225].includes(seed);

function upgraded(line) {
  if (line === "mode dig@1") return "mode dig@2";
  return line.origin && isEntry(line) ? { ...line, origin: "entry" } : line;
}

Deno.test("this version has frozen files of its own", () => {
  assert.ok(RELEASES.includes(VERSION.replace(/\d+$/, "0")));
});

for (const release of RELEASES) {
  sandboxTest(`${release}'s command lines and files give what they gave`, async (sandbox) => {
    restore(sandbox, release);
    for (const row of fixtureText(`releases/${release}/commands.jsonl`).trim().split("\n")) {
      const released = JSON.parse(row);
      released.stdout = released.stdout.map(upgraded);
      const { code, stdout } = await shell(sandbox, released.line);
      const lines = stdout.replaceAll(`${sandbox.path}/`, "").split("\n").filter(Boolean)
        .map((line) => line.startsWith("{") ? JSON.parse(line) : line);
      const now = { line: released.line, code, stdout: lines };
      assert.deepEqual(withKeysOf(released, now), released);
    }
    assert.ok(sandbox.read("data/blocky/scores.index").startsWith(`blocky ${VERSION} `));
  });

  sandboxTest(`${release}'s config opens whole`, async (sandbox) => {
    restore(sandbox, release);
    const released = JSON.parse(sandbox.read("settings.json"));
    const settings = await loadSettings(sandbox.at("config/blocky"));
    assert.deepEqual(withKeysOf(released, settings), released);
  });
}

// No command prints these as JSON, so they are read as the screens read them.
sandboxTest(
  "0.3.0's drill records, tries, streak and versus record open whole",
  async (sandbox) => {
    restore(sandbox, "0.3.0");
    const data = sandbox.at("data/blocky");
    const drills = new DrillFile({ data, config: null, home: null });
    drills.read();
    const stored = parseJsonLines(sandbox.read("data/blocky/drills.jsonl"));
    assert.deepEqual(Array.from(drills.all, ([drill, record]) => ({ drill, ...record })), stored);
    const [page, ...names] = drills.all.keys();
    assert.deepEqual(pageDrillNamed(page).goals[0].targets, [["OO........", "OO........"]]);
    const known = [...OPENERS, ...CLEARS].map(({ name }) => name);
    assert.deepEqual(names.filter((name) => known.includes(name)), ["tki", "pco-clear"]);

    const book = await readScoreBook(data);
    const { count, best } = book.tries(resolveRules({ mode: "ultra@1", seed: 2027 }));
    assert.deepEqual([count, best.score], [2, 146]);
    assert.equal(book.tries(dailyRules("2026-12-25")).count, 1);
    assert.deepEqual([...book.playedDays()], ["2026-12-30"]);
    assert.deepEqual(
      book.rounds().map(({ opponent, outcome, winsSeries }) => [opponent, outcome, winsSeries]),
      [["blocky novice", "lost", false], ["Bob", "won", true]],
    );
  },
);

sandboxTest("0.4.0's drill records and friends' games open whole", async (sandbox) => {
  restore(sandbox, "0.4.0");
  const data = sandbox.at("data/blocky");
  const drills = new DrillFile({ data, config: null, home: null });
  drills.read();
  const record = { attempts: 2, passes: 0, streak: 0, best: null, outline: false };
  assert.deepEqual([[...drills.all], drills.warning], [[["tki", record]], null]);

  const [friend, ...others] = (await readScoreBook(data, FRIENDS)).history();
  assert.deepEqual(
    [friend.player, friend.kind.day, friend.level, others],
    ["Bob", "2027-01-02", 3, []],
  );
});
