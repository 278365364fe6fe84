#!/usr/bin/env node
// What `npm install -g` puts on the PATH. It runs main.ts on the Deno that npm installed with it.

const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { join } = require("node:path");
const process = require("node:process");

/** @returns {string} */
function findDeno() {
  try {
    // An internal file of Deno's package, which is why package.json pins its version.
    return require("deno/install_api.cjs").runInstall();
  } catch {
    // It is an optional dependency, so it may have been left out.
    return "deno";
  }
}

const root = join(__dirname, "..");
const flags = ["-q", "--no-prompt", "--frozen", "-P=blocky", "--config", join(root, "deno.json")];
const game = spawn(findDeno(), ["run", ...flags, join(root, "main.ts"), ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
});

for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => game.kill(signal));
}
game.on("error", (error) => {
  console.error(`blocky: Deno could not be started: ${error.message}`);
  process.exit(2);
});
game.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
