// The completion scripts, loaded in the real shells, with Tab typed into a pty.

import assert from "node:assert/strict";
import { Pty, ptyTest } from "../support/pty.ts";
import { BLOCKY, Sandbox } from "../support/sandbox.ts";

const SHELLS = {
  bash: { flags: ["--norc"], setUp: "PS1='> '; source <(blocky completions bash)" },
  zsh: {
    flags: ["-f"],
    setUp: "PS1='> '; blocky completions zsh > ~/_blocky; fpath+=~; autoload compinit; compinit -u",
  },
  fish: {
    flags: ["--no-config"],
    setUp: "function fish_prompt; echo '> '; end; set fish_autosuggestion_enabled 0; " +
      "blocky completions fish | source",
  },
};

/** What is typed, and what Tab makes of it. */
const CASES = [
  ["sim", "simulate"],
  ["help sim", "help simulate"],
  ["simulate --ju", "simulate --junit"],
  ["play --mode mas", "play --mode master"],
  ["play --mode=mas", "play --mode=master"],
  ["scores -m spr", "scores -m sprint"],
  ["--the", "--theme"],
  ["--mode dig --theme li", "--mode dig --theme light"],
  ["pieces pen", "pieces pentomino"],
  ["play --pieces pen", "play --pieces pentomino"],
  ["play --pieces ga", "play --pieces game.blocky"],
  ["play --race be", "play --race best"],
  ["watch ga", "watch game.blocky"],
  ["simulate -q game.blocky fol", "simulate -q game.blocky folder/"],
  ["stats folder/m", "stats folder/my\\ game.blocky"],
  ["export game.blocky -o ga", "export game.blocky -o game.blocky"],
  ["simulate $(touch${IFS}ran) --ju", "simulate $(touch${IFS}ran) --junit"],
  ["play --seed ga", "play --seed ga"],
];

for (const [shell, { flags, setUp }] of Object.entries(SHELLS)) {
  ptyTest(`${shell} completes commands, flags, modes and file names`, async () => {
    using sandbox = new Sandbox();
    const words = [Deno.execPath(), ...BLOCKY].map((word) => `'${word}'`).join(" ");
    Deno.chmodSync(sandbox.write("bin/blocky", `#!/bin/sh\nexec ${words} "$@"\n`), 0o755);
    for (const name of ["game.blocky", "folder/my game.blocky"]) sandbox.write(name, "");
    const env = { ...sandbox.env, PATH: `${sandbox.at("bin")}:${sandbox.env.PATH}` };

    await using pty = new Pty(shell, flags, { cwd: sandbox.path, env, columns: 200 });
    await pty.until(/\S/);
    await pty.press(
      `${setUp}; echo ready$?\r`.replace("$?", shell === "fish" ? "$status" : "$&"),
      /^ready0\n>$/m,
    );
    for (const [index, [typed, expected]] of CASES.entries()) {
      if (shell === "fish" && typed.includes("${")) continue;
      // The shell shows the mark only once it has dealt with the Tab.
      const [, line] = await pty.press(
        `blocky ${typed}\t@${index}@`,
        new RegExp(`^> blocky (.*?) ?@${index}@`, "m"),
      );
      assert.equal(line, expected);
      await pty.press("\x15", () => !pty.text.includes(`@${index}@`));
    }
    assert.ok(!sandbox.exists("ran"));
  });
}
