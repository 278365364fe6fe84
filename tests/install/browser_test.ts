// The library in a real headless Chromium.

import assert from "node:assert/strict";
import { toShareCode, verify } from "../../replay/mod.ts";
import { fixtureNames, fixtureText } from "../support/fixtures.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { CHROMIUM_FLAGS, findChromium } from "./chromium.ts";

const PAGE_SCRIPT = `
import { listModes } from ${JSON.stringify(`${ROOT}/engine/mod.ts`)};
import { fromShareCode, verify } from ${JSON.stringify(`${ROOT}/replay/mod.ts`)};
const verdicts = [...REPLAYS, fromShareCode(CODE)].map((replay) => verify(replay));
document.body.textContent = encodeURIComponent(JSON.stringify({ modes: listModes(), verdicts }));
`;

Deno.test("every fixture gives the same verdict in Chromium as in Deno", async () => {
  using sandbox = new Sandbox();
  const replays = ["long", "replays", "invalid"].flatMap(fixtureNames).map(fixtureText);
  sandbox.write("page.ts", PAGE_SCRIPT);
  // Not in the sandbox, since Deno may have to fetch its bundler.
  const bundling = await new Deno.Command(Deno.execPath(), {
    args: [
      "bundle",
      "--platform=browser",
      "--format=iife",
      "-o",
      sandbox.at("page.js"),
      `--config=${ROOT}/deno.json`,
      sandbox.at("page.ts"),
    ],
  }).output();
  assert.ok(bundling.success, new TextDecoder().decode(bundling.stderr));
  sandbox.write(
    "data.js",
    `var REPLAYS = ${JSON.stringify(replays)}, CODE = "${toShareCode(replays[0])}";`,
  );
  const page = sandbox.write(
    "page.html",
    '<meta charset="utf-8"><body><script src="data.js"></script><script src="page.js"></script>',
  );

  const { stdout, stderr } = await sandbox.exec(findChromium(sandbox), [
    ...CHROMIUM_FLAGS,
    `--user-data-dir=${sandbox.at("profile")}`,
    "--dump-dom",
    `file://${page}`,
  ]);
  const [, encoded] = /<body>(%7B[^<]*)/.exec(stdout) ?? assert.fail(stdout + stderr);
  const { modes, verdicts } = JSON.parse(decodeURIComponent(encoded));
  assert.deepEqual(verdicts, [...replays, replays[0]].map((replay) => verify(replay)));
  const verified = verdicts.filter(({ status }) => status === "verified");
  assert.deepEqual(new Set(verified.map(({ mode }) => mode)), new Set(modes));
});
