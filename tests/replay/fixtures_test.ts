import assert from "node:assert/strict";
import { listModes } from "../../engine/mod.ts";
import { fromShareCode, verify } from "../../replay/mod.ts";
import { filesBelow, fixtureNames, FIXTURES, fixtureText, ROOT } from "../support/fixtures.ts";

function assertAllVerify(folder) {
  const names = filesBelow(folder, ".blocky");
  const faults = names.flatMap((name) => {
    const { status, error } = verify(Deno.readFileSync(new URL(name, folder)));
    return status === "verified" ? [] : [`${name}:${error.line}: ${status}: ${error.message}`];
  });
  assert.ok(names.length > 0);
  assert.deepEqual(faults, []);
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

const FULL_SET = new URL("../shared/replays/", ROOT);

Deno.test({
  name: "verify verifies the full conformance set, when it is beside the checkout",
  ignore: !exists(FULL_SET),
  fn: () => assertAllVerify(FULL_SET),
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
    const text = fixtureText(name), { status, error } = verify(text);
    const [, expected, line, message] = /^# expect (\w+)(?: at line (\d+))?: (.+)/.exec(text);
    assert.deepEqual([status, error.line], [expected, line && Number(line)], error.message);
    assert.ok(error.message.includes(message), error.message);
  });
}

for (const { replay, code, result } of JSON.parse(fixtureText("share-codes.json"))) {
  Deno.test(`fromShareCode still reads the released code of ${replay}`, () => {
    assert.deepEqual(verify(fromShareCode(code)), result);
    assert.deepEqual(verify(fixtureText(replay)), result);
  });
}
