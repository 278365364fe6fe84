// `--mode` where it picks games out of many, and so may be repeated. With none, every game is picked.

import { isOfChoice } from "../../engine/modes.ts";
import { GAME_WORDS, resolveAnyNames } from "../store/open.ts";

export function isOfAny(mode: string, choices: readonly string[] = []): boolean {
  return choices.length === 0 || choices.some((choice) => isOfChoice(mode, choice));
}

/** Such as `game` or `game of sprint or dig`. */
export function gameOfAny(choices: readonly string[] = []): string {
  return choices.length === 0 ? "game" : `game of ${choices.join(" or ")}`;
}

/** Arguments with each short name as its path. `last` and `best` name a game of each mode. */
export async function resolveInEach(
  names: readonly string[],
  choices: readonly (string | undefined)[] = [undefined],
): Promise<string[]> {
  const paths: string[][] = [];
  for (const name of names) {
    const found = new Set<string>();
    for (const mode of GAME_WORDS.includes(name) ? choices : [undefined]) {
      for (const path of await resolveAnyNames([name], mode)) found.add(path);
    }
    paths.push([...found]);
  }
  return paths.flat();
}
