// The library as a program gets it from npm: in Node, in Deno, through esbuild, and under tsc.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { runInNewContext } from "node:vm";
import * as engine from "../../engine/mod.ts";
import * as replay from "../../replay/mod.ts";
import { ROOT } from "../support/sandbox.ts";
import { newMachine, repositoryIn, succeed } from "./machine.ts";

const TOOLS = ["esbuild@0.28.2", "typescript@7.1.2"];

const PROGRAM = `
import * as blocky from "blocky";
import { Button, createGame, toShareCode, verify } from "blocky";
import { listModes } from "blocky/engine/mod.ts";
import { record } from "blocky/replay/mod.ts";

const setup = { mode: "sprint", queue: "I", well: ["###....###"] };
const game = createGame(setup);
const recording = record(setup);
for (const player of [game, recording]) player.press(Button.drop);
const { status } = verify(toShareCode(recording.finish()));
const hint = verify("blocky 1\\nmode sprnt\\n").error?.message;
console.log(JSON.stringify([Object.keys(blocky).sort(), listModes(), game.lines, status, hint]));
`;

/** Each expected error shows that a type is more than `any`. */
const TYPED = `${PROGRAM}
import type { Game, Recording, Setup, Verdict } from "blocky";
export const typed: [Setup, Game, Recording, Verdict] = [setup, game.clone(), recording, verify("")];
export function misuse() {
  // @ts-expect-error
  game.release(3);
  // @ts-expect-error
  verify("").score;
  // @ts-expect-error
  record({ seed: 1 });
}
`;

const EXPECTED = [
  Object.keys({ ...engine, ...replay }).sort(),
  engine.listModes(),
  1,
  "verified",
  'unknown mode "sprnt"; did you mean "sprint"?',
];

Deno.test("a program can import blocky from npm", async (test) => {
  using sandbox = newMachine();
  const npmInstall = (cwd, ...args) =>
    succeed(sandbox, "npm", ["install", "--no-audit", "--no-fund", ...args], { cwd });
  const newProject = (name) => sandbox.write(`${name}/package.json`, "{}").replace(/\/[^/]*$/, "");
  await npmInstall(newProject("tools"), ...TOOLS);
  const tool = (name) => sandbox.at(`tools/node_modules/.bin/${name}`);
  const tarball = sandbox.at((await succeed(sandbox, "npm", ["pack", "--silent", ROOT])).trim());
  const cwd = newProject("project");
  const run = (program, ...args) => succeed(sandbox, program, args, { cwd });
  // Deno's own package is optional, and the library has no use for it.
  await npmInstall(cwd, "--omit=optional", tarball);
  sandbox.write(`${cwd}/program.mjs`, PROGRAM);
  sandbox.write(`${cwd}/typed.mts`, TYPED);

  await test.step("Node", async () => {
    assert.deepEqual(JSON.parse(await run("node", "program.mjs")), EXPECTED);
  });
  await test.step("Deno, with its types", async () => {
    const printed = await run(Deno.execPath(), "run", "-q", "--check", "typed.mts");
    assert.deepEqual(JSON.parse(printed), EXPECTED);
  });
  await test.step("esbuild, run with only what a browser has", async () => {
    const bundle = await run(tool("esbuild"), "--bundle", "--platform=browser", "program.mjs");
    let printed;
    const console = { log: (line) => printed = line };
    runInNewContext(bundle, { console, TextEncoder, TextDecoder, atob, btoa });
    assert.deepEqual(JSON.parse(printed), EXPECTED);
  });
  await test.step("a strict tsc", async () => {
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck", "false"];
    assert.equal(await run(tool("tsc"), ...flags, "typed.mts"), "");
  });
  await test.step("the package holds all that its pages link to", async () => {
    const pages = (await run("find", `${cwd}/node_modules/blocky`, "-name", "*.md")).trim();
    const links = pages.split("\n").flatMap((page) =>
      [...Deno.readTextFileSync(page).matchAll(/(?:\]\(|src=")([^)"#]+)/g)]
        .map(([, target]) => new URL(target, `file://${page}`))
    );
    assert.ok(links.length > 50);
    assert.deepEqual(links.filter((url) => !existsSync(url)).map(String), []);
  });
  await test.step("a git URL gives the same files as the tarball", async () => {
    const other = newProject("from-git");
    await npmInstall(other, "--omit=optional", `git+file://${await repositoryIn(sandbox)}`);
    await run("diff", "-r", "node_modules/blocky", `${other}/node_modules/blocky`);
  });
});
