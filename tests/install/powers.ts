// What each command is able to do, found by a probe that is added to a copy of the project.

import assert from "node:assert/strict";
import { succeed } from "./machine.ts";

/** It runs just before the command line is read, which is when the first library may be loaded. */
const PROBE = `
if (Deno.args.at(-1) === "probe") {
  const attempts = {
    listen: () => Deno.listen({ hostname: "127.0.0.1", port: 0 }).close(),
    shell: () => new Deno.Command("sh", { args: ["-c", ":"], clearEnv: true }).outputSync(),
    other: () => new Deno.Command("git", { args: ["--version"], clearEnv: true }).outputSync(),
  };
  const isAllowed = (name) => {
    try {
      attempts[name]();
      return true;
    } catch (error) {
      if (error instanceof Deno.errors.NotCapable) return false;
      throw error;
    }
  };
  const imports = Deno.permissions.querySync({ name: "import", host: "jsr.io:443" });
  const powers = Object.keys(attempts).filter(isAllowed);
  const player = Deno.permissions.querySync({ name: "run", command: "pacat" });
  if (Deno.args[0] === "simulate" && player.state === "granted") powers.push("sound");
  console.log(...powers, ...imports.state === "granted" ? ["import"] : []);
  Deno.exit();
}
`;

const PLAIN_COMMANDS =
  "record simulate watch share export stats scores bot versus bench keys pieces";

/** A command line, and the powers that it must have. */
const CASES = [
  ...PLAIN_COMMANDS.split(" ").map((command) => [command, ""]),
  ["play --listen 0 --bot-command x", ""],
  ["--mode sprint --join x", ""],
  ["simulate versus --listen", ""],
  ["bot -o --bot-command", ""],
  ["versus -- --listen", ""],
  ["versus --listen 0", "listen"],
  ["versus --join=x", "listen"],
  ["versus --bot-command --listen", "shell"],
  ["bot --listen 0 --bot-command=x", "shell"],
];

const TASK_CASES = [
  ["play", ""],
  ["record", ""],
  ["simulate", ""],
  ["versus", ""],
  ["versus --listen 0", "listen"],
  ["versus --bot-command x", "shell"],
  ["blocky play", ""],
  ["blocky simulate", ""],
  ["blocky bot --bot-command x", "shell"],
];

export function addProbe(sandbox, folder) {
  sandbox.write(`${folder}/cli/probe.ts`, PROBE);
  const main = `${folder}/main.ts`;
  const reading = "  const { command, operands, flags } =";
  assert.ok(sandbox.read(main).includes(reading));
  sandbox.write(main, sandbox.read(main).replace(reading, 'await import("./cli/probe.ts");\n$&'));
}

async function assertCases(cases, run) {
  const found = cases.map(async ([line]) => [line, (await run(`${line} probe`.split(" "))).trim()]);
  assert.deepEqual(await Promise.all(found), cases);
}

export function assertPowers(sandbox, blocky) {
  return assertCases(CASES, (words) => succeed(sandbox, blocky, words));
}

export function assertTaskPowers(sandbox, cwd) {
  return assertCases(
    TASK_CASES,
    (words) => succeed(sandbox, Deno.execPath(), ["task", "-q", ...words], { cwd }),
  );
}
