import { BLOCKY, DEATH, MASTER, TWENTY_G } from "./arcade/modes.ts";
import { CLUSTER } from "./cluster/modes.ts";
import { DIG, MARATHON, SPRINT, ULTRA } from "./guideline/modes.ts";
import type { Mode } from "./mode.ts";
import { SetupError } from "./setup_error.ts";

/** Every mode and revision, in the order of the welcome screen. None is ever removed. */
export const MODES: readonly Mode[] = [
  BLOCKY,
  MASTER,
  TWENTY_G,
  DEATH,
  MARATHON,
  SPRINT,
  ULTRA,
  DIG,
  CLUSTER,
];

export const MODE_NAMES: readonly string[] = [...new Set(MODES.map((mode) => mode.name))];

/** Such as `master@1`. */
export function modeId({ name, revision }: Mode): string {
  return `${name}@${revision}`;
}

/** Looks up `name@revision`. A bare name means revision 1, for ever. */
export function findMode(id: string): Mode {
  const [name, revision = "1"] = id.split(/@(?=\d+$)/);
  const mode = MODES.find((mode) => mode.name === name && mode.revision === Number(revision));
  if (mode) return mode;
  if (MODE_NAMES.includes(name)) {
    throw new SetupError(`this release has no revision ${Number(revision)} of ${name}`, "mode");
  }
  throw new SetupError("unknown mode", "mode", 0, { word: name, choices: MODE_NAMES });
}

/** The revision in which new games of a mode are played. */
export function newestMode(name: string): Mode {
  return MODES.findLast((mode) => mode.name === name) ?? findMode(name);
}
