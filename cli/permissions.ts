// Gives up, for good, each power that the command line does not ask for. An installed blocky has
// one set of flags for every command, so main.ts imports this before any other code can run.

/** The flags that take any word as their value, even one that looks like a flag. */
const TAKES_ANY_WORD = /^(-\w*o|--(output|bot-command|listen|join|name|pieces|queue|fumen))$/;

function flagsAmong(words: readonly string[]): string[] {
  const flags: string[] = [];
  for (let at = 0; at < words.length && words[at] !== "--"; at++) {
    flags.push(words[at].split("=")[0]);
    if (TAKES_ANY_WORD.test(words[at])) at++;
  }
  return flags;
}

function giveUpUnasked([command, ...words]: readonly string[]): void {
  const flags = flagsAmong(words);
  const meetsFriend = command === "versus" &&
    (flags.includes("--listen") || flags.includes("--join"));
  if (!meetsFriend) Deno.permissions.revokeSync({ name: "net" });

  const runsBot = (command === "versus" || command === "bot") && flags.includes("--bot-command");
  if (runsBot) return;
  for (const shell of ["sh", "cmd"]) Deno.permissions.revokeSync({ name: "run", command: shell });
}

// No way of installing lets any program run. Whoever chose `deno run -A` keeps all that it gives:
// devices such as /dev/stdin, and the `kill` of Ctrl-Z, would be lost with the first power given up.
if (Deno.permissions.querySync({ name: "run" }).state !== "granted") giveUpUnasked(Deno.args);
