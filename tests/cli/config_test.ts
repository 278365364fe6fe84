import assert from "node:assert/strict";
import { loadSettings } from "../../cli/config/config.ts";
import { saveSetting } from "../../cli/config/edit.ts";
import { foldersFor } from "../../cli/store/folders.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { utf16, utf8 } from "../support/fixtures.ts";
import {
  assertNoControlCodes,
  assertRefused,
  CONTROL_CODES,
  each,
  GAMES,
  sandboxTest,
} from "./samples.ts";

const whyUnsaved = (...args) => orError(Failure, () => saveSetting(...args))?.message ?? null;

const CONFIG = `# Mine.
mode = "sprint"

[handling]
das = 7 # fast

# The usual keys, nearly.
[keys.guideline]
left = [
  "left",
  "j",
]
`;

function configWith(sandbox, content) {
  sandbox.write("config.toml", content);
  return {
    load: () => loadSettings(sandbox.path),
    save: (...args) => whyUnsaved(sandbox.path, ...args),
  };
}

sandboxTest("play names a config's mistake, with its line and a mend", async (sandbox) => {
  await each([
    ['mode = "sprnt"', /:2: unknown mode "sprnt"; did you mean "sprint"/],
    ["das = 8", /:2: das belongs under a line \[handling\]/],
    ["theme = light # mine", /:2: .*did you mean "light", in quotes/],
    ["theme = \u201clight\u201d", /:2: .*use straight quotes/],
    ["name = Zo\u00eb King", /:2: .*did you mean "Zo\u00eb King", in quotes/],
    ["name = 7", /:2: name must be in quotes/],
    [`name = "${"a".repeat(41)}"`, /:2: name may have at most 40 characters/],
    ['[keys.guideline]\nhold = "Ctrl"', /:3: Ctrl cannot be bound, since/],
    ["```toml", /:2: .*remove this Markdown fence/],
    ["[handling]\ndsa = 7", /:3: unknown setting "dsa"; did you mean "das"/],
    [
      "[handling]\narr = 0\ndas = 99",
      /:4: das must be 1 to 60 frames, or a time such as "100ms", not 99/,
    ],
    ["[handling]\ndas = 100ms", /:3: .*did you mean "100ms", in quotes/],
    ['previews = "3"', /:2: .*write a number without quotes/],
    ['[keys.arcade]\nleft = "lfet"', /:3: unknown key "lfet"; did you mean "left"/],
    ['[keys.arcade]\nleft = "j"\nright = "J"', /:4: the key "j" is bound to both left and right/],
    ['mode = "dig"\nMode = "dig"', /:3: "mode" is set twice/],
    [`mode = ${JSON.stringify(CONTROL_CODES)}`, /:2: unknown mode/],
  ], async ([text, message], index) => {
    const path = sandbox.write(`${index}/blocky/config.toml`, `# Mine.\n${text}\n`);
    const result = await sandbox.run(["play"], {
      env: { XDG_CONFIG_HOME: sandbox.at(`${index}`) },
    });
    assertRefused(result, new RegExp(`config.toml${message.source}`));
    assertNoControlCodes(result.stderr);
    assert.equal(sandbox.read(path), `# Mine.\n${text}\n`);
  });
});

sandboxTest("a damaged config does not stop simulate", async (sandbox) => {
  sandbox.write(sandbox.configFile, "[[[");
  assertRefused(await sandbox.run(["play"]), /home\/\.config\/blocky\/config\.toml:1: /);
  assert.equal((await sandbox.run(["simulate", GAMES.arcade])).code, 0);
});

sandboxTest("a config as people save it reads the same", async (sandbox) => {
  const crlf = CONFIG.replaceAll("\n", "\r\n");
  for (const form of [CONFIG, `\ufeff${crlf}`, utf16(crlf, true), CONFIG.toUpperCase()]) {
    assert.deepEqual(await configWith(sandbox, form).load(), {
      mode: "sprint",
      theme: "auto",
      notices: [],
      ...{ motion: true, ghost: true, finesse: false, previews: 5, drop_guard: true, taps: 12 },
      ...{ sound: false, volume: 80 },
      handling: { das: 7 },
      keys: { arcade: {}, guideline: { left: ["left", "j"] } },
    });
  }
});

sandboxTest("saving a setting keeps the comments and the other settings", (sandbox) => {
  const config = configWith(sandbox, CONFIG);
  assert.deepEqual([
    config.save(["handling", "das"], 9),
    config.save(["handling", "arr"], 0),
    config.save(["theme"], "light"),
    config.save(["keys", "guideline", "left"], ["#"]),
    config.save(["keys", "arcade", "cw"], ["k"]),
  ], Array(5).fill(null));
  assert.equal(
    sandbox.read("config.toml"),
    `# Mine.
mode = "sprint"
theme = "light"

[handling]
das = 9 # fast
arr = 0

# The usual keys, nearly.
[keys.guideline]
left = [
  "#",
]

[keys.arcade]
cw = [ "k", ]
`,
  );
});

sandboxTest("saving changes a table that is written inline or with dots", async (sandbox) => {
  for (const text of ["handling = { das = 7 }", "Handling.das = 7\n"]) {
    const config = configWith(sandbox, text);
    assert.equal(config.save(["handling", "arr"], 0), null);
    assert.deepEqual((await config.load()).handling, { das: 7, arr: 0 });
  }
});

sandboxTest("saving writes UTF-8, and keeps the file's line ends and spelling", (sandbox) => {
  for (const encode of [(text) => utf8(`\ufeff${text}`), (text) => utf16(text, true)]) {
    const config = configWith(sandbox, encode("[Handling]\r\nDAS = 7\r\n"));
    assert.equal(config.save(["handling", "das"], 9), null);
    assert.deepEqual(
      Deno.readFileSync(sandbox.at("config.toml")),
      utf8("[Handling]\r\nDAS = 9\r\n"),
    );
  }
});

sandboxTest("saving never overwrites a config that it cannot keep whole", (sandbox) => {
  const latin1 = Uint8Array.of(...utf8("# Zo"), 0xeb, 10);
  for (
    const bytes of [utf8("[[["), utf8('mode = "sprnt"'), latin1]
  ) {
    assert.match(configWith(sandbox, bytes).save(["handling", "das"], 9), /^config\.toml/);
    assert.deepEqual(Deno.readFileSync(sandbox.at("config.toml")), bytes);
  }
});

sandboxTest("saving creates the folder, or says why it cannot", (sandbox) => {
  assert.equal(whyUnsaved(sandbox.at("new/blocky"), ["mode"], "dig"), null);
  assert.equal(sandbox.read("new/blocky/config.toml"), 'mode = "dig"\n');
  assert.equal(
    whyUnsaved(`${sandbox.write("file", "")}/blocky`, ["mode"], "dig"),
    "not a directory",
  );
  assert.match(whyUnsaved(null, ["mode"], "dig"), /neither HOME nor XDG_CONFIG_HOME/);
});

Deno.test("the data and config folders follow each system's convention", () => {
  const support = "/Users/ada/Library/Application Support/blocky";
  const windows = { HOME: "/c/ada", APPDATA: "C:\\Roaming", LOCALAPPDATA: "C:\\Local" };
  for (
    const [os, env, data, config] of [
      ["linux", { HOME: "/ada/" }, "/ada/.local/share/blocky", "/ada/.config/blocky"],
      [
        "linux",
        { HOME: "/ada", XDG_DATA_HOME: "/d", XDG_CONFIG_HOME: "c" },
        "/d/blocky",
        "/ada/.config/blocky",
      ],
      ["linux", {}, null, null],
      ["darwin", { HOME: "/Users/ada" }, support, support],
      ["darwin", { HOME: "/Users/ada", XDG_CONFIG_HOME: "/c" }, support, "/c/blocky"],
      ["windows", windows, "C:\\Local\\blocky", "C:\\Roaming\\blocky"],
      ["windows", { ...windows, XDG_DATA_HOME: "D:\\" }, "D:\\blocky", "C:\\Roaming\\blocky"],
    ]
  ) assert.deepEqual(foldersFor(os, (name) => env[name]), { data, config, home: env.HOME ?? null });
});

sandboxTest("Config.save never writes a config that the next start would refuse", (sandbox) => {
  const text = '[keys.arcade]\nleft = "j"\n';
  const config = configWith(sandbox, text);
  assert.match(config.save(["keys", "arcade", "right"], ["j"]), /bound to both left and right/);
  assert.equal(sandbox.read("config.toml"), text);
});

sandboxTest("saving follows a link to a file that is not there yet", (sandbox) => {
  Deno.symlinkSync("home/dotfile.toml", sandbox.at("config.toml"));
  assert.equal(whyUnsaved(sandbox.path, ["mode"], "dig"), null);
  assert.equal(sandbox.read("home/dotfile.toml"), 'mode = "dig"\n');
  assert.ok(Deno.lstatSync(sandbox.at("config.toml")).isSymlink);
});
