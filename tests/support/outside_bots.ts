// Commands that start the mock bot, and ways to watch it.

import assert from "node:assert/strict";
import { ROOT } from "./sandbox.ts";

/** Only a broken program makes a test wait this long. */
const GIVE_UP_MS = 30_000;

export function mockBot(sandbox, words = "") {
  const deno = `DENO_DIR='${sandbox.env.DENO_DIR}' '${Deno.execPath()}' run -q -A --no-config`;
  return `cd '${sandbox.path}'; ${deno} '${ROOT}/tests/support/mock_bot.ts' ${words}`;
}

export function heardByBot(sandbox) {
  return sandbox.read("heard.jsonl").trim().split("\n").map((line) => JSON.parse(line));
}

/**
 * Gives a bot a child that ignores polite signals. All of them hold a named pipe open, so its end
 * shows that none is left running.
 */
export async function watched(sandbox, command) {
  const pipe = sandbox.at(crypto.randomUUID());
  await sandbox.exec("mkfifo", [pipe]);
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  const reader = new Deno.Command("cat", { args: [pipe], stdout: "piped", signal }).spawn();
  const output = reader.stdout.getReader();
  return {
    command: `exec 3>'${pipe}'; trap '' HUP INT TERM; sleep 60 & echo >&3; ${command}`,
    started: output.read(),
    async assertGone() {
      assert.ok((await reader.status).success, "the bot or its child was left running");
      await output.cancel();
    },
  };
}
