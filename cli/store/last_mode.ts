// The mode that was played last. Losing it costs nothing, so no failure is reported.

import { MODE_NAMES } from "../../engine/modes.ts";
import { joinPath } from "../files/paths.ts";
import { writeAtomically } from "../files/write_file.ts";

const FILE_NAME = "last-mode";

export function readLastMode(dataFolder: string | null): string | undefined {
  try {
    const name = dataFolder && Deno.readTextFileSync(joinPath(dataFolder, FILE_NAME)).trim();
    return MODE_NAMES.find((known) => known === name);
  } catch {
    return undefined;
  }
}

export function writeLastMode(dataFolder: string | null, name: string): void {
  if (dataFolder === null || readLastMode(dataFolder) === name) return;
  try {
    Deno.mkdirSync(dataFolder, { recursive: true });
    writeAtomically(joinPath(dataFolder, FILE_NAME), new TextEncoder().encode(`${name}\n`));
  } catch {
    // The next start is on the mode before.
  }
}
