import assert from "node:assert/strict";
import { listModes } from "../../engine/mod.ts";
import { fromShareCode, verify } from "../../replay/mod.ts";
import { filesBelow, fixtureNames, FIXTURES, fixtureText, ROOT_URL } from "../support/fixtures.ts";
import { gradeComments } from "../support/hidden_points.ts";

function assertAllVerify(folder) {
  const names = filesBelow(folder, ".blocky");
  const faults = names.flatMap((name) => {
    const { status, error } = verify(Deno.readFileSync(new URL(name, folder)));
    return status === "verified" ? [] : [`${name}:${error.line}: ${status}: ${error.message}`];
  });
  assert.ok(names.length > 0);
  assert.deepEqual(faults, []);
}

function assertHiddenPoints(folder) {
  let comments = 0;
  for (const name of filesBelow(folder, ".blocky").filter((name) => !name.startsWith("pins/"))) {
    const { written, simulated } = gradeComments(Deno.readFileSync(new URL(name, folder)));
    assert.deepEqual(simulated, written, name);
    comments += written.length;
  }
  assert.ok(comments > 0);
}

function exists(url) {
  try {
    return Deno.statSync(url).isDirectory;
  } catch {
    return false;
  }
}

Deno.test("verify verifies every file in fixtures/replays and fixtures/long", () => {
  assertAllVerify(new URL("replays/", FIXTURES));
  assertAllVerify(new URL("long/", FIXTURES));
});

const FULL_SET = new URL("../shared/replays/", ROOT_URL);

Deno.test({
  name: "verify verifies the full conformance set, when it is beside the checkout",
  ignore: !exists(FULL_SET),
  fn: () =>
    ["arcade/", "classic/", "guideline/", "long/", "seeded/", "tap/"]
      .forEach((folder) => assertAllVerify(new URL(folder, FULL_SET))),
});

Deno.test("tap's hidden points are those that the comments of its games give", () => {
  assertHiddenPoints(new URL("replays/tap/", FIXTURES));
  if (exists(FULL_SET)) assertHiddenPoints(new URL("tap/", FULL_SET));
});

Deno.test("fixtures/replays has a folder for each mode, with only that mode's games", () => {
  for (const id of listModes()) {
    const name = id.split("@")[0];
    const modes = fixtureNames(`replays/${name}`).map((file) => verify(fixtureText(file)).mode);
    assert.ok(modes.includes(id), id);
    assert.ok(modes.every((mode) => mode.startsWith(`${name}@`)), name);
  }
});

for (const name of fixtureNames("invalid")) {
  Deno.test(`verify gives ${name} the status, line and message that it expects`, () => {
    const text = fixtureText(name);
    const { status, error } = verify(text);
    const [, expected, line, message] = /^# expect (\w+)(?: at line (\d+))?: (.+)/.exec(text);
    assert.deepEqual([status, error.line], [expected, line && Number(line)], error.message);
    assert.ok(error.message.includes(message), error.message);
  });
}

for (const { replay, code, result } of JSON.parse(fixtureText("share-codes.json"))) {
  Deno.test(`fromShareCode still reads the released code of ${replay}`, () => {
    // A later release may add keys, but must keep these.
    assert.partialDeepStrictEqual(verify(fromShareCode(code)), result);
    assert.deepEqual(verify(fromShareCode(code)).well, result.well);
    assert.partialDeepStrictEqual(verify(fixtureText(replay)), result);
  });
}
