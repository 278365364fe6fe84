// The short names of the player's own games: `last`, `best`, and a name in the replay folder.

import { isAbsolute, statOrNull } from "../files/paths.ts";
import { UserError } from "../report/errors.ts";

export const GAME_WORDS: readonly string[] = ["last", "best"];

/** Arguments with each short name as its path. A real file comes first, and needs no home folder. */
export async function resolveNames(args: readonly string[], mode?: string): Promise<string[]> {
  if (mode !== undefined && !args.some((argument) => GAME_WORDS.includes(argument))) {
    throw new UserError(`--mode says which "last" or "best" game, so it needs one of those words`);
  }
  return await resolveAnyNames(args, mode);
}

/** The same, for a command in which `--mode` has a use of its own. */
export async function resolveAnyNames(args: readonly string[], mode?: string): Promise<string[]> {
  const paths: string[] = [];
  for (const argument of args) {
    const isPlain = argument === "-" || isAbsolute(argument) ||
      statOrNull(argument, Deno.lstatSync);
    paths.push(
      isPlain ? argument : await (await import("./saved_games.ts")).pathOf(argument, mode),
    );
  }
  return paths;
}

export async function resolveName(argument: string, mode?: string): Promise<string> {
  return (await resolveNames([argument], mode))[0];
}
