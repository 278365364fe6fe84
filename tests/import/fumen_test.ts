import assert from "node:assert/strict";
import { encoder, Field } from "tetris-fumen";
import { hasFumen, positionsIn } from "../../import/fumen.ts";
import { orError } from "../../replay/failure.ts";
import { ReplayFault } from "../../replay/format/fault.ts";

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
    rows: ["LL...ZZ.JJ", "##########", "##########", "IOTS##...."],
  });
});

Deno.test("the first fumen of a text opens, whatever is around it", () => {
  const wrapped = FUMEN.match(/.{1,40}/g).join("\r\n");
  const texts = [
    `${FUMEN} is my opener`,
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
