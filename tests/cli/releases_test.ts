// The two promises: what each release stored still opens, and its command lines mean the same.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { loadSettings } from "../../cli/config/config.ts";
import { VERSION } from "../../cli/version.ts";
import { FIXTURES, fixtureText } from "../support/fixtures.ts";
import { sandboxTest, shell } from "./samples.ts";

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

Deno.test("this version has frozen files of its own", () => {
  assert.ok(RELEASES.includes(VERSION.replace(/\d+$/, "0")));
});

for (const release of RELEASES) {
  sandboxTest(`${release}'s command lines and files give what they gave`, async (sandbox) => {
    restore(sandbox, release);
    for (const row of fixtureText(`releases/${release}/commands.jsonl`).trim().split("\n")) {
      const released = JSON.parse(row);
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
