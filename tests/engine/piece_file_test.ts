import assert from "node:assert/strict";
import { createGame } from "../../engine/mod.ts";
import { BUILT_IN_SETS } from "../../engine/pieces/built_in.ts";
import { parsePieceFile } from "../../engine/pieces/piece_file.ts";

const CLEAN = "# Two forms.\n\npiece L orange\n#..\n###\n\npiece O #aabbcc\n##\n##\n";
const setOf = (text, more = {}) =>
  createGame({ mode: "sprint", pieces: parsePieceFile(text).drawings, ...more }).setup.pieces;

Deno.test("parsePieceFile reads each drawing and the line that names it", () => {
  assert.deepEqual(parsePieceFile(CLEAN), {
    drawings: [
      { letter: "L", colour: "orange", rows: ["#..", "###"] },
      { letter: "O", colour: "#aabbcc", rows: ["##", "##"] },
    ],
    lines: [3, 7],
  });
});

const SAVED = {
  "a byte-order mark": `\ufeff${CLEAN}`,
  "a byte-order mark before the first piece": `\ufeff${CLEAN.slice(CLEAN.indexOf("piece"))}`,
  "CRLF": CLEAN.replaceAll("\n", "\r\n"),
  "CR": CLEAN.replaceAll("\n", "\r"),
  "tabs": CLEAN.replaceAll(" ", "\t").replace("###", "\t###"),
  "trailing spaces": CLEAN.replaceAll("\n", " \u00a0\n"),
  "an even indent": CLEAN.replace(/^/gm, "    "),
  "ragged rows": CLEAN.replace("#..", "#").replace("##\n##", "##...\n##"),
  "other letter case": CLEAN.toUpperCase().replace(" L ", " l "),
  "no blank lines or last newline": CLEAN.replaceAll("\n\n", "\n").trimEnd(),
};

for (const [name, text] of Object.entries(SAVED)) {
  Deno.test(`parsePieceFile reads the same set with ${name}`, () => {
    assert.deepEqual(setOf(text), setOf(CLEAN));
  });
}

Deno.test("parsePieceFile takes gray for grey", () => {
  assert.equal(setOf("piece A Gray\n#")[0].colour, "grey");
});

Deno.test("parsePieceFile names the line of a fault in the layout", () => {
  const faults = [
    ["\n##\n", 2, /needs a line such as "piece T purple" above/],
    ["piece A\n#", 1, /a letter and a colour/],
    ["piece A red\n#\nXX", 3, /a row of # and \./],
    ["piece A red\r\n# #", 2, /with a dot, not a space/],
    ["piece A red\n #\n###", 3, /with a dot, not a space/],
  ];
  for (const [text, line, message] of faults) {
    assert.throws(() => parsePieceFile(text), { name: "PieceFileError", line, message });
  }
});

Deno.test("checkDrawings names the drawing that is malformed or too large", () => {
  const faults = [
    ["piece B red", /piece B is empty/],
    ["piece B red\n..", /piece B is empty/],
    ["piece a blue\n##", /A is already taken/],
    ["piece BB red\n#", /one letter/],
    ["piece B #12345\n#", /unknown colour/],
    ["piece B red\n#....#", /limit of 5x5/],
    [`piece B red${"\n#".repeat(200000)}`, /limit of 5x5/],
    ["piece B red\n#\n#\n#\n#\n#", /too large for a 4x20 well/],
  ];
  for (const [text, message] of faults) {
    const read = () => setOf(`piece A red\n#\n${text}`, { width: 4 });
    assert.throws(read, { name: "SetupError", field: "pieces", at: 1, message });
  }
  assert.throws(() => setOf("# Nothing yet."), /has no piece/);
});

Deno.test("BUILT_IN_SETS has 18 pentominoes, none a turn of another", () => {
  const turn = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
  const kinds = setOf(BUILT_IN_SETS.get("pentomino")).map(({ rows }) => {
    assert.equal(rows.join("").replaceAll(".", ""), "#####");
    return [0, 1, 2, 3].map(() => (rows = turn(rows)).join("/")).sort()[0];
  });
  assert.deepEqual([kinds.length, new Set(kinds).size], [18, 18]);
});
