// An installed blocky has one set of permissions for every command. So before any library is loaded,
// main.ts gives up for good each power that the command line does not ask for.

import { type Commands, type Power, sortWords } from "./flags/tree.ts";

const PERMISSIONS: Readonly<Record<Power, readonly Deno.PermissionDescriptor[]>> = {
  network: [{ name: "net" }],
  shell: [{ name: "run", command: "sh" }, { name: "run", command: "cmd" }],
};

/** The programs to which sound is piped. */
const PLAYERS = ["pacat", "pw-cat", "aplay", "play"];

export function giveUpUnaskedPowers(commands: Commands, [name, ...words]: readonly string[]): void {
  // Only `deno run -A` grants unrestricted `run`; leave its permissions alone. With the first one
  // given up, it would lose devices such as /dev/stdin, and the `kill` of Ctrl-Z.
  if (Deno.permissions.querySync({ name: "run" }).state === "granted") return;
  // Deno grants imports from a few hosts unasked. Packages from npm do not need that.
  Deno.permissions.revokeSync({ name: "import" });
  const command = Object.hasOwn(commands, name) ? commands[name] : null;
  const keys = command ? Object.keys(sortWords(command, words).given) : [];
  // M can turn the sound on without its flag.
  if (!command?.flags.sound) {
    for (const player of PLAYERS) Deno.permissions.revokeSync({ name: "run", command: player });
  }
  for (const [power, permissions] of Object.entries(PERMISSIONS)) {
    if (keys.some((key) => command!.flags[key].needs === power)) continue;
    for (const permission of permissions) Deno.permissions.revokeSync(permission);
  }
}
