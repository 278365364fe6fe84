// The rules of the layout, checked on the source text.

import assert from "node:assert/strict";
import { filesBelow, ROOT_URL } from "./support/fixtures.ts";

/** A layer may import itself and those after it. tui/ and web/ stand side by side. */
const LAYERS = ["main.ts", "cli", "tui", "web", "game", "import", "replay", "engine"];
/** Where cli/ may import tui/: it starts the app, and draws a cast. */
const USES_THE_SCREENS = /^cli\/(host\/|export\/cast\.ts)/;
const COMMAND_LIBRARIES = /^(npm:)?(commander|@commander-js|@bomb\.sh)\b/;
/** Libraries that do no I/O, and that the pure layers may therefore use. */
const PURE_LIBRARIES = ["leven", "tetris-fumen", "valibot"];
/** The controllers, and the parts that they are made of. */
const BEHIND_THE_DOOR =
  /^engine\/(controller|handling|well|(arcade|tap|guideline|classic|cluster)\/\w+|pieces\/(dealer|falling_piece))\.ts$/;

/** The library's example. The judges and the solver search too much to try the rules on clones. */
const GENERAL_BOT = /^engine\/bot\/(general\/|bot\.ts)/;

const IMPURITIES = {
  "the runtime": /\b(Deno|process|globalThis|window|self|navigator)\s*[.[]|\bimport\.meta\b/,
  "a clock": /\bDate\.now\b|\bDate\(\)|\b(Temporal|performance)\b/,
  "chance": /\bMath\.random\b|\bcrypto\b/,
  "a timer": /\b(setTimeout|setInterval|setImmediate|queueMicrotask|requestAnimationFrame)\b/,
  "I/O": /\b(console|fetch|WebSocket|Worker|localStorage)\b/,
  "the locale": /\b(Intl|localeCompare|toLocale\w+)\b/,
  "module-level mutable state": /^(export )?(let|var) /m,
};

/** Deno, the network, and the ways in which a replay's text could become markup. */
const UNFIT_FOR_A_PAGE = /\b(Deno|fetch|WebSocket|(inner|insertAdjacent)HTML)\b|outerHTML *\+?=/;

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

/** The drill's screen builds no other, but extends the play screen. */
const BUILDS_SCREENS = ["tui/screens/build.ts", "tui/app.ts", "tui/screens/drill.ts"];
/** The API, and helpers that know nothing but the API's types. */
const OPEN_TO_THE_BOT = ["engine/mod.ts", "engine/steps.ts", "engine/bot/bits.ts"];
const isPure = (path) => layerOf(path) >= LAYERS.indexOf("game");
const isScreen = (path) =>
  path.startsWith("tui/screens/") &&
  /implements Screen\b/.test(Deno.readTextFileSync(new URL(path, ROOT_URL)));

function brokenImportRule(path, { isLibrary, name }) {
  const inBot = (path) => path.startsWith("engine/bot/");
  if (isLibrary) {
    if (path.startsWith("engine/")) return "the engine uses no library";
    if (isPure(path) && !PURE_LIBRARIES.includes(name)) return "its layer does no I/O";
    if (path.startsWith("web/")) return "the page carries no library of its own";
    if (COMMAND_LIBRARIES.test(name) && path !== "main.ts") return "only main.ts parses commands";
  } else if (name.endsWith(".json") && !isPure(path)) return null;
  else if (layerOf(name) < layerOf(path)) return "imports run one way";
  else if (name.startsWith("web/") && !path.startsWith("web/")) return "web/ runs only in a page";
  else if (path.startsWith("cli/") && name.startsWith("tui/") && !USES_THE_SCREENS.test(path)) {
    return "cli/ uses tui/ only to start the app or draw a cast";
  } else if (!path.startsWith("engine/") && BEHIND_THE_DOOR.test(name)) {
    return "a game is seen through engine/view.ts";
  } else if (isScreen(name) && !BUILDS_SCREENS.includes(path)) return "one place builds screens";
  else if (GENERAL_BOT.test(path) && !GENERAL_BOT.test(name) && !OPEN_TO_THE_BOT.includes(name)) {
    return "the bot uses only the API";
  } else if (path.startsWith("engine/") && !inBot(path) && inBot(name)) {
    return "no rule uses the bot";
  }
  return null;
}

function faultsOf(path, source) {
  const code = source.replace(STRING_OR_COMMENT, "");
  const impurities = Object.keys(IMPURITIES).filter((what) =>
    isPure(path) && IMPURITIES[what].test(code)
  );
  return [
    ...impurities.map((what) => `${path} uses ${what}`),
    ...path.startsWith("web/") && UNFIT_FOR_A_PAGE.test(code)
      ? [`${path} is unfit for a page`]
      : [],
    ...path.startsWith("tui/") && /\bDeno\b/.test(code) ? [`${path} uses the runtime`] : [],
    ...importsOf(path, source).flatMap((target) => {
      const rule = brokenImportRule(path, target);
      return rule ? [`${path} imports ${target.name}, but ${rule}`] : [];
    }),
  ];
}

const read = (path) => Deno.readTextFileSync(new URL(path, ROOT_URL));
const SOURCES = LAYERS.flatMap((name) =>
  name.endsWith(".ts")
    ? [name]
    : filesBelow(new URL(`${name}/`, ROOT_URL), ".ts").map((path) => `${name}/${path}`)
);

Deno.test("the layers below the front ends are pure, and every import keeps to the layers", () => {
  assert.ok(SOURCES.includes("engine/pieces/shape.ts") && SOURCES.includes("game/play/loop.ts"));
  assert.deepEqual(SOURCES.flatMap((path) => faultsOf(path, read(path))), []);
});

const TYPE_IMPORT = /^(import|export) type [^;]*;|\btypeof import\(/gm;

/** The files that a file imports for more than their types, at once or later. */
function valueImportsOf(path, source = read(path)) {
  return importsOf(path, source.replace(TYPE_IMPORT, ""))
    .flatMap(({ name }) => name.endsWith(".ts") ? name : []);
}

/** The files that lie on a circle of imports, or that lead to one. */
function entangled(imports) {
  const left = new Set(Object.keys(imports));
  for (let size = Infinity; left.size < size;) {
    size = left.size;
    for (const path of left) if (!imports[path].some((name) => left.has(name))) left.delete(path);
  }
  return [...left];
}

Deno.test("imports make no circle, but for those of types", () => {
  const importsAmong = (sources) =>
    Object.fromEntries(sources.map(([path, source]) => [path, valueImportsOf(path, source)]));
  assert.deepEqual(entangled(importsAmong(SOURCES.map((path) => [path, read(path)]))), []);
  const pair = (back) => entangled(importsAmong([["a.ts", 'import "./b.ts";'], ["b.ts", back]]));
  assert.deepEqual(pair('await import("./a.ts");'), ["a.ts", "b.ts"]);
  assert.deepEqual(pair('import type { A } from "./a.ts";'), []);
});

/** The files and libraries that must be loaded before one can run. */
function loadedWith(entry) {
  const loaded = new Set([entry]);
  for (const path of loaded) {
    if (!path.endsWith(".ts")) continue;
    const eager = read(path).replace(TYPE_IMPORT, "").replace(/\bimport\(/g, "");
    for (const { name } of importsOf(path, eager)) loaded.add(name);
  }
  return loaded;
}

Deno.test("no library is loaded before main.ts has given up the powers that it does not need", () => {
  assert.deepEqual([...loadedWith("main.ts")].filter((name) => !name.endsWith(".ts")), []);
});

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
    ["replay/a.ts", 'import "../game/a.ts";', /one way/],
    ["import/a.ts", 'import "../game/a.ts";', /one way/],
    ["game/a.ts", 'import "../tui/a.ts";', /one way/],
    ["game/a.ts", "Date.now()", /a clock/],
    ["tui/a.ts", "Deno.exit();", /the runtime/],
    ["cli/link/a.ts", 'import "../../tui/a.ts";', /only to start the app/],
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
    ["engine/bot/general/a.ts", 'import { Well } from "../../well.ts";', /only the API/],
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
    ["engine/bot/general/a.ts", 'import "../../mod.ts";\nimport "./b.ts";'],
    ["tui/screens/a.ts", 'import "../../engine/bot/bot.ts";'],
    ["main.ts", 'import "commander";\nimport("./cli/a.ts");\nimport "./package.json";'],
  ];
  assert.deepEqual(samples.flatMap(([path, source]) => faultsOf(path, source)), []);
});
