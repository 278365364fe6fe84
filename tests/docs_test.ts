// The manual is true: its links lead somewhere, and its `sh` blocks run. Commands that need a
// terminal, or that change the machine, are in `console` blocks.

import assert from "node:assert/strict";
import { parseSettings } from "../cli/config/schema.ts";
import { BLOCKY, ROOT, Sandbox } from "./support/sandbox.ts";

const PAGES = [
  "README.md",
  "ARCHITECTURE.md",
  "CHANGELOG.md",
  "fixtures/README.md",
  ...[...Deno.readDirSync(`${ROOT}/docs`)].map(({ name }) => `docs/${name}`).filter((name) =>
    name.endsWith(".md")
  ),
];

const urlOf = (page) => new URL(`../${page}`, import.meta.url);
const blocksOf = (page, language) =>
  [
    ...Deno.readTextFileSync(urlOf(page)).matchAll(
      new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"),
    ),
  ].map((match) => match[1]);

function anchorsOf(url) {
  return [...Deno.readTextFileSync(url).matchAll(/^#+ (.*)/gm)]
    .map(([, title]) => `#${title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")}`);
}

Deno.test("every link in the manual leads to a file, and to a heading if it names one", () => {
  const linked = new Set();
  for (const page of PAGES) {
    for (
      const [, target] of Deno.readTextFileSync(urlOf(page)).matchAll(/(?:\]\(|src=")([^)"]+)/g)
    ) {
      const url = new URL(target, urlOf(page));
      const { hash } = url;
      url.hash = "";
      assert.ok(Deno.statSync(url).isFile, `${page}: ${target}`);
      assert.ok(hash === "" || anchorsOf(url).includes(hash), `${page}: ${target}`);
      linked.add(url.href);
    }
  }
  assert.deepEqual(
    PAGES.filter((page) => page.startsWith("docs/") && !linked.has(urlOf(page).href)),
    [],
  );
});

Deno.test("every source file that ARCHITECTURE.md names exists", async () => {
  using box = new Sandbox();
  const files = (await box.exec("find", [ROOT, "-name", "*.*s", "-type", "f"])).stdout.split("\n");
  const named = [
    ...Deno.readTextFileSync(urlOf("ARCHITECTURE.md")).matchAll(/`([\w/]+\.(?:ts|cjs))`/g),
  ];
  assert.ok(named.length > 10);
  assert.deepEqual(
    named.map(([, name]) => name).filter((name) =>
      !files.some((file) => file.endsWith(`/${name}`))
    ),
    [],
  );
});

Deno.test("the documented config is valid", () => {
  const { mode, handling, keys } = parseSettings(
    blocksOf("docs/configuration.md", "toml")[0],
    "docs",
  );
  assert.deepEqual([mode, handling.sdf, keys.guideline], ["sprint", "instant", {
    hold: ["c", "shift"],
  }]);
});

for (const page of PAGES.filter((page) => blocksOf(page, "sh").length > 0)) {
  Deno.test(`the commands in ${page} run`, async () => {
    using box = new Sandbox();
    const command = [Deno.execPath(), ...BLOCKY].map((word) => `'${word}'`).join(" ");
    Deno.chmodSync(box.write("bin/blocky", `#!/bin/sh\nexec ${command} "$@"\n`), 0o755);
    Deno.symlinkSync(`${ROOT}/fixtures`, box.at("fixtures"));
    // The tests need nothing but Deno, so GNU parallel's block runs only where that is installed.
    const hasParallel = (await box.exec("sh", ["-c", "command -v parallel"])).code === 0;
    const script = blocksOf(page, "sh").filter((block) =>
      hasParallel || !block.startsWith("parallel")
    );
    const env = { PATH: `${box.at("bin")}:${box.env.PATH}` };
    const { code, stderr } = await box.exec("bash", ["-eu", "-c", script.join("")], {
      env,
    });
    assert.equal(code, 0, stderr);
  });
}

Deno.test("the manual installs no copy that npm update -g would replace with a stranger's", () => {
  for (const page of PAGES.filter((page) => page !== "CHANGELOG.md")) {
    assert.doesNotMatch(Deno.readTextFileSync(urlOf(page)), /npm (i|install) .*(-g|--global)\b/);
  }
});
