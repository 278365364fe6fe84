// Finds a game in the replay folder by one of its short names.

import { joinPath, statOrNull } from "../files/paths.ts";
import { replayFolderIn, userFolders } from "./folders.ts";
import { GAME_WORDS } from "./names.ts";

/** The path of the game that a name stands for, or else the name, whose reader will refuse it. */
export async function pathOf(name: string, mode?: string): Promise<string> {
  const { data } = userFolders();
  if (GAME_WORDS.includes(name)) {
    return (await import("./last_and_best.ts")).gameCalled(name, data, mode);
  }
  // `./name` and `../name` say where to look.
  if (data === null || /(^|[\\/])\.\.?[\\/]/.test(name)) return name;
  const path = joinPath(replayFolderIn(data), name);
  return [path, `${path}.blocky`, `${path}.match`].find((file) => statOrNull(file)?.isFile) ?? name;
}

/** The names that a shell can offer: none that would need quoting, or act on a terminal. */
export function savedNames(): string[] {
  const { data } = userFolders();
  try {
    const names = data === null
      ? []
      : Array.from(Deno.readDirSync(replayFolderIn(data)), ({ name }) => name);
    return names.filter((name) => /^[\w.-]+\.(blocky|match)$/i.test(name)).sort();
  } catch {
    return [];
  }
}
