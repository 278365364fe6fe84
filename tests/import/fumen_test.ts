import assert from "node:assert/strict";
import { encoder, Field } from "tetris-fumen";
import { hasFumen, positionsIn } from "../../import/fumen.ts";
import { orError } from "../../replay/failure.ts";
import { ReplayFault } from "../../replay/format/fault.ts";
import { fumenOfPages, PIECE_BY_PIECE } from "../support/drills.ts";

const ROWS = ["LL___ZZ_JJ", "XXXXXXXXXX", "XXXXXXXXXX", "IOTSXX____"];
const FUMEN = encoder.encode([
  { field: Field.create(ROWS.join("")), comment: "#Q=[O](I)TZ" },
  { field: Field.create("SS________"), comment: "The second page" },
  { operation: { type: "T", rotation: "spawn", x: 5, y: 0 } },
]);
const OTHER = encoder.encode([{ field: Field.create("TTT_______") }]);
const PAGES = positionsIn(FUMEN);

Deno.test("a page gives its well, queue and hold, and its drawing with the full rows", () => {
  assert.deepEqual(PAGES[0], {
    well: ["LL...ZZ.JJ", "IOTS##...."],
    queue: "ITZ",
    hold: "O",
    fullRows: 2,
    piecesLeft: { queue: "ITZ", hold: "O" },
    rows: ["LL...ZZ.JJ", "##########", "##########", "IOTS##...."],
  });
});

Deno.test("the first fumen of a text opens, whatever is around it", () => {
  const wrapped = FUMEN.match(/.{1,40}/g).join("\r\n");
  const texts = [
    `${FUMEN} is my opener`,
    `tom100@example.com says ${FUMEN}`,
    `team115@example.org, m110@example.org and dad105@home: ${FUMEN} from tom115@example.com`,
    `look${FUMEN}`,
    `${FUMEN}.thanks`,
    encodeURIComponent(`https://example.org/?${FUMEN}`),
    `${FUMEN} internationalization is hard`,
    `try ${FUMEN} or 100% of these`,
    `${wrapped}\nthanks for looking`,
    `${FUMEN}\n${OTHER}\n`,
    `https://example.org/?${FUMEN}\nhttps://example.org/?${OTHER}`,
    `${encodeURIComponent(FUMEN)}%20next`,
    FUMEN.match(/.{1,8}/g).join(" "),
  ];
  for (const text of texts) assert.deepEqual(positionsIn(text), PAGES, text);
  assert.deepEqual(positionsIn(`${OTHER} first\n${FUMEN}`)[0].well, ["TTT......."]);
});

Deno.test("a fumen that has lost a character opens or is refused, and never crashes", () => {
  const damaged = [...FUMEN].map((_, at) => FUMEN.slice(0, at) + FUMEN.slice(at + 1));
  const results = damaged.map((text) => orError(ReplayFault, () => positionsIn(text)));
  assert.ok(results.filter((result) => result instanceof ReplayFault).length > FUMEN.length / 2);
  assert.throws(
    () => positionsIn("v115@Rhh0Fehlg0R4DeBtgleRGYDAMH2BAvhCyaB2dBAAA"),
    { name: "ReplayFault", message: /damaged or cut short/ },
  );
});

Deno.test("an old fumen is named as too old", () => {
  assert.ok(hasFumen("v105@7eAA4G"));
  assert.throws(() => positionsIn("v105@7eAA4G"), /a v105 fumen is too old/);
});

Deno.test("an e-mail address is no fumen", () => {
  for (
    const text of ["tom100@example.com", "tom115@example.com", "v100@example.com", "tom100@home"]
  ) {
    assert.ok(!hasFumen(text), text);
  }
});

const quizzes = (...pages) =>
  positionsIn(fumenOfPages(...pages)).map(({ hold = "", queue }) => `[${hold}]${queue}`);

Deno.test("a quiz goes on past spaces, and ends where words begin", () => {
  const expected = {
    "#Q=[](O) O": "[]OO",
    " #Q = [ T ] ( O ) I, L  SZ": "[T]OILSZ",
    "#q=[t](o)i l": "[T]OIL",
    "#Q=[](O)il": "[]OIL",
    "#Q=[](O)IL is it lost?": "[]OIL",
    "#Q=[](O) I L T-spin": "[]OIL",
    "#Q=[](O) IL. Solve it": "[]OIL",
    "#Q=[](O) IL Solve it": "[]OIL",
    "#Q=[](O)ILnice": "[]OIL",
    "#Q=[](O)ILパフェ": "[]OIL",
    "#Q=[](O)Build it": "[]O",
    "#Q=[](O)IL;#Q=[](T)S": "[]OIL",
    "It is TIZO": "[]",
  };
  for (const [comment, pieces] of Object.entries(expected)) {
    assert.deepEqual(quizzes({ comment }), [pieces], comment);
  }
});

Deno.test("later pages have what is left of a quiz, and none of its words", () => {
  const played = (comment, letters) =>
    quizzes(
      ...[...letters].map((type, at) => ({
        ...at === 0 && { comment },
        operation: { type, rotation: "spawn", x: 4, y: 1 + 3 * at },
      })),
      {},
    );
  assert.deepEqual(played("#Q=[](O)IL T so it goes", "IOTL"), [
    "[]OILT",
    "[O]LT",
    "[L]T",
    "[]L",
    "[]",
  ]);
  assert.deepEqual(played("#Q=[](O)I;#Q=[S](T)Z", "OIT"), ["[]OI", "[]I", "[S]TZ", "[S]Z"]);
});

Deno.test("a page's piece in play is drawn, unless it is still falling, and is not in its well", () => {
  const { well, rows } = positionsIn(PIECE_BY_PIECE)[2];
  assert.deepEqual([well, rows], [["........OO", "...IIII.OO"], ["..L.....OO", "LLLIIII.OO"]]);
  const [filling, falling] = [0, 19].map((y) =>
    positionsIn(
      fumenOfPages({ drawing: "###....###", operation: { type: "I", rotation: "spawn", x: 4, y } }),
    )[0]
  );
  assert.deepEqual([filling.rows, filling.fullRows], [["###IIII###"], 0]);
  assert.deepEqual(falling.rows, ["###....###"]);
});
