// The quick reader of command lines, and the search for flags that need a power, against commander.

import assert from "node:assert/strict";
import process from "node:process";
import * as fc from "fast-check";
import { quickInvocation, sortWords, spellingsOf } from "../../cli/flags/tree.ts";
import { COMMANDS, libraryInvocation } from "../../main.ts";

const VALUES = [
  "1",
  "7",
  "0",
  "1/2",
  "1:30",
  "100ms",
  "2026-12-25",
  "sprint",
  "dark",
  "cluster",
  "bash",
  "a=b",
  "",
];
const ODD_WORDS = ["-", "--", "-1", "-x", "--nonsense", "--listen", "--bot-command", "-o"];

function linesOf([name, { flags }]) {
  const spellings = Object.entries(flags).flatMap(([key, flag]) =>
    spellingsOf(key, flag).map((spelling) => ({ spelling, flag }))
  );
  const word = fc.constantFrom(...VALUES, ...ODD_WORDS);
  const given = ({ spelling, flag: { value } }) => {
    if (!value) return fc.constant([spelling]);
    const valid = [...VALUES, ...ODD_WORDS].filter((text) => value.read(text) !== null);
    const text = fc.oneof({
      weight: 9,
      arbitrary: fc.constantFrom(...valid, ...value.choices ?? []),
    }, word);
    const isLong = spelling.startsWith("--");
    return fc.tuple(text, fc.nat(9)).map(([text, way]) =>
      way > 1
        ? [spelling, text]
        : isLong
        ? [`${spelling}=${text}`]
        : way === 0
        ? [spelling + text]
        : [`-f${spelling[1]}`, text]
    );
  };
  const parts = fc.oneof(
    ...spellings.length > 0
      ? [{ weight: 4, arbitrary: fc.constantFrom(...spellings).chain(given) }]
      : [],
    word.map((text) => [text]),
  );
  return fc.array(parts, { maxLength: 4 }).map((words) => [name, ...words.flat()]);
}

/** What commander reads, or null for a line that it refuses. It would print and exit then. */
async function readByLibrary(line) {
  const [{ exit }, { write }] = [Deno, process.stderr];
  const refusal = new Error("refused");
  Deno.exit = () => {
    throw refusal;
  };
  process.stderr.write = () => true;
  try {
    return await libraryInvocation(line);
  } catch (error) {
    if (error !== refusal) throw error;
    return null;
  } finally {
    Deno.exit = exit;
    process.stderr.write = write;
  }
}

Deno.test("the quick reader and the search for flags agree with commander", async () => {
  const seen = { quick: 0, libraryOnly: 0, refused: 0 };
  const lines = fc.constantFrom(...Object.entries(COMMANDS)).chain(linesOf);
  const agrees = async (line) => {
    const quick = quickInvocation(COMMANDS, line);
    const read = await readByLibrary(line);
    seen[quick ? "quick" : read ? "libraryOnly" : "refused"]++;
    if (quick) assert.deepEqual(quick, read);
    if (!read) return;
    const { command, flags } = read;
    assert.deepEqual(
      new Set(Object.keys(sortWords(command, line.slice(1)).given)),
      new Set(Object.keys(flags)),
    );
  };
  await fc.assert(fc.asyncProperty(lines, agrees), { seed: 1, numRuns: 3000 });
  assert.ok(Object.values(seen).every((count) => count > 100), JSON.stringify(seen));
});
