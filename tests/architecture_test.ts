// The rules of the layout, checked on the source text.

import assert from "node:assert/strict";
import { filesBelow, ROOT_URL } from "./support/fixtures.ts";

/** A layer may import itself and those after it. web/ stands apart: no layer imports it. */
const LAYERS = ["main.ts", "cli", "tui", "web", "replay", "engine"];
const COMMAND_LIBRARIES = /^(npm:)?(commander|@commander-js|@bomb\.sh)\b/;
/** Libraries that do no I/O, and that replay/ may therefore use. */
const PURE_LIBRARIES = ["leven", "@scure/base", "tetris-fumen", "valibot"];
/** The controllers, and the parts that they are made of. */
const BEHIND_THE_DOOR =
  /^engine\/(controller|handling|well|(arcade|tap|guideline|cluster)\/\w+|pieces\/(dealer|falling_piece))\.ts$/;

/** The versus bot searches too much to learn the rules by trying them on clones. */
const KNOWS_THE_RULES = /^engine\/bot\/(versus\/|move\.ts)/;

const IMPURITIES = {
  "the runtime": /\b(Deno|process|globalThis|window|self|navigator)\s*[.[]|\bimport\.meta\b/,
  "a clock": /\b(Date|Temporal|performance)\b/,
  "chance": /\bMath\.random\b|\bcrypto\b/,
  "a timer": /\b(setTimeout|setInterval|setImmediate|queueMicrotask|requestAnimationFrame)\b/,
  "I/O": /\b(console|fetch|WebSocket|Worker|localStorage)\b/,
  "the locale": /\b(Intl|localeCompare|toLocale\w+)\b/,
  "module-level mutable state": /^(export )?(let|var) /m,
};

/** Deno, the network, and the ways in which a replay's text could become markup. */
const UNFIT_FOR_A_PAGE = /\b(Deno|fetch|WebSocket|(inner|outer|insertAdjacent)HTML)\b/;

const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g;

const withoutComments = (source) =>
  source.replace(STRING_OR_COMMENT, (found) => found[0] === '"' ? found : "");
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);

/** What a file imports: a path from the root, or a library's name. */
function importsOf(path, source) {
  const found = withoutComments(source).matchAll(/(?:\bfrom |\bimport ?\(?\s*)"([^"\s]+)"/g);
  return Array.from(found, ([, name]) => {
    const isLibrary = !name.startsWith(".");
    return {
      isLibrary,
      name: isLibrary ? name : new URL(name, `file:///${path}`).pathname.slice(1),
    };
  });
}

const BUILDS_SCREENS = ["tui/screens/directory.ts", "tui/screens/inner_screens.ts"];
const isScreen = (path) =>
  path.startsWith("tui/screens/") &&
  /implements Screen\b/.test(Deno.readTextFileSync(new URL(path, ROOT_URL)));

function brokenImportRule(path, { isLibrary, name }) {
  const inBot = (path) => path.startsWith("engine/bot/");
  if (isLibrary) {
    if (path.startsWith("engine/")) return "the engine uses no library";
    if (path.startsWith("replay/") && !PURE_LIBRARIES.includes(name)) return "replay/ does no I/O";
    if (path.startsWith("web/")) return "the page carries no library of its own";
    if (COMMAND_LIBRARIES.test(name) && path !== "main.ts") return "only main.ts parses commands";
  } else if (name.endsWith(".json") && layerOf(path) < LAYERS.indexOf("replay")) return null;
  else if (layerOf(name) < layerOf(path)) return "imports run one way";
  else if (name.startsWith("web/") && !path.startsWith("web/")) return "web/ runs only in a page";
  else if (!path.startsWith("engine/") && BEHIND_THE_DOOR.test(name)) {
    return "a game is seen through engine/view.ts";
  } else if (isScreen(name) && !BUILDS_SCREENS.includes(path)) return "one place builds screens";
  else if (inBot(path) && !inBot(name) && name !== "engine/mod.ts" && !KNOWS_THE_RULES.test(path)) {
    return "the bot uses only the API";
  } else if (path.startsWith("engine/") && !inBot(path) && inBot(name)) {
    return "no rule uses the bot";
  }
  return null;
}

function faultsOf(path, source) {
  const code = source.replace(STRING_OR_COMMENT, "");
  const isPure = /^(engine|replay)\//.test(path);
  const impurities = Object.keys(IMPURITIES).filter((what) =>
    isPure && IMPURITIES[what].test(code)
  );
  return [
    ...impurities.map((what) => `${path} uses ${what}`),
    ...path.startsWith("web/") && UNFIT_FOR_A_PAGE.test(code)
      ? [`${path} is unfit for a page`]
      : [],
    ...importsOf(path, source).flatMap((target) => {
      const rule = brokenImportRule(path, target);
      return rule ? [`${path} imports ${target.name}, but ${rule}`] : [];
    }),
  ];
}

Deno.test("the engine and replay/ are pure, and every import keeps to the layers", () => {
  const paths = Array.from(Deno.readDirSync(ROOT_URL)).filter(({ name }) => LAYERS.includes(name))
    .flatMap(({ name, isFile }) =>
      isFile
        ? [name]
        : filesBelow(new URL(`${name}/`, ROOT_URL), ".ts").map((path) => `${name}/${path}`)
    );
  assert.ok(paths.includes("engine/pieces/shape.ts") && paths.includes("replay/mod.ts"));
  const read = (path) => Deno.readTextFileSync(new URL(path, ROOT_URL));
  assert.deepEqual(paths.flatMap((path) => faultsOf(path, read(path))), []);
});

/** The files that must be loaded before one can run. */
function loadedWith(entry) {
  const loaded = new Set([entry]);
  for (const path of loaded) {
    const source = Deno.readTextFileSync(new URL(path, ROOT_URL));
    const eager = source.replace(/^import type [^;]*;|\bimport\(/gm, "");
    for (const { isLibrary, name } of importsOf(path, eager)) {
      if (!isLibrary && name.endsWith(".ts")) loaded.add(name);
    }
  }
  return loaded;
}

Deno.test("the first paint does not wait for the verifier, nor the verifier for the screens", () => {
  const [play, simulate] = ["play", "simulate"].map((name) =>
    loadedWith(`cli/commands/${name}.ts`)
  );
  for (
    const [loaded, own, other] of [
      [play, "tui/draw/canvas.ts", "replay/verify.ts"],
      [simulate, "replay/verify.ts", "tui/draw/canvas.ts"],
    ]
  ) assert.deepEqual([loaded.has(own), loaded.has(other)], [true, false], own);
});

Deno.test("the tests run the game's libraries at the game's versions", () => {
  const [game, tests] = ["deno.lock", "tests/deno.lock"].map((path) =>
    Object.keys(JSON.parse(Deno.readTextFileSync(new URL(path, ROOT_URL))).npm)
  );
  assert.deepEqual(game.filter((library) => !tests.includes(library)), []);
});

Deno.test("the architecture check finds each kind of fault", () => {
  const samples = [
    ["engine/a.ts", "Deno.exit();", /the runtime/],
    ["replay/a.ts", 'await Deno.readFile("//a");', /the runtime/],
    ["engine/a.ts", "const now = new Date();", /a clock/],
    ["engine/bot/a.ts", "`${performance.now()}`", /a clock/],
    ["engine/a.ts", "Math.random()", /chance/],
    ["engine/a.ts", "setTimeout(f);", /a timer/],
    ["replay/a.ts", "/* a */ console.log(1); /* b */", /I\/O/],
    ["replay/a.ts", "a.localeCompare(b)", /the locale/],
    ["engine/a.ts", "const a = 1;\nexport let b = 2;", /mutable state/],
    ["engine/a.ts", 'import leven from "leven";', /no library/],
    ["replay/a.ts", 'import "node:fs";', /no I\/O/],
    ["engine/pieces/a.ts", 'import type {\n  A,\n} from "../../replay/a.ts";', /one way/],
    ["replay/a.ts", 'export * from "../tui/a.ts";', /one way/],
    ["tui/a.ts", 'await import("../cli/a.ts");', /one way/],
    ["cli/a.ts", 'import "../main.ts";', /one way/],
    ["web/a.ts", 'import "../tui/a.ts";', /one way/],
    ["web/a.ts", 'import "../cli/a.ts";', /one way/],
    ["replay/a.ts", 'import "../web/a.ts";', /one way/],
    ["tui/a.ts", 'import "../web/a.ts";', /only in a page/],
    ["web/a.ts", 'import "node:fs";', /no library of its own/],
    ["web/a.ts", "title.innerHTML = player;", /unfit for a page/],
    ["web/a.ts", 'import "../engine/well.ts";', /view\.ts/],
    ["cli/a.ts", 'import "../tests/a.ts";', /one way/],
    ["tui/a.ts", 'import type { Controller } from "../engine/controller.ts";', /view\.ts/],
    ["replay/a.ts", 'import "../engine/guideline/guideline_game.ts";', /view\.ts/],
    ["replay/a.ts", 'import "../engine/tap/points.ts";', /view\.ts/],
    ["tui/screens/a.ts", 'import "./play.ts";', /one place builds/],
    ["engine/bot/a.ts", 'import { Well } from "../well.ts";', /only the API/],
    ["engine/mod.ts", 'export { Bot } from "./bot/bot.ts";', /no rule uses the bot/],
    ["cli/a.ts", 'import { Command } from "@commander-js/extra-typings";', /only main/],
    ["cli/a.ts", 'await import("@bomb.sh/tab/commander");', /only main/],
  ];
  for (const [path, source, fault] of samples) {
    assert.match(faultsOf(path, source).join(), fault, source);
  }
});

Deno.test("the architecture check allows comments, strings and imports down the layers", () => {
  const samples = [
    ["engine/a.ts", '// Date\n/** import "node:assert"; */\nf("console");\n{\n  let a;\n}'],
    ["engine/bot/a.ts", 'import "../mod.ts";\nimport "./b.ts";'],
    ["tui/screens/a.ts", 'import "../../engine/bot/bot.ts";\nDeno.exit();'],
    ["main.ts", 'import "commander";\nimport("./cli/a.ts");\nimport "./package.json";'],
  ];
  assert.deepEqual(samples.flatMap(([path, source]) => faultsOf(path, source)), []);
});
