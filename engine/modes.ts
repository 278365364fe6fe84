import { BLOCKY, DEATH, MASTER, TWENTY_G } from "./arcade/modes.ts";
import { CLASSIC } from "./classic/modes.ts";
import { CLUSTER } from "./cluster/modes.ts";
import { DIG, DIG_2, MARATHON, SPRINT, ULTRA, VERSUS, ZEN } from "./guideline/modes.ts";
import type { Mode } from "./mode.ts";
import { SetupError } from "./setup_error.ts";
import { DEATH_2, TAP } from "./tap/modes.ts";

/** The mode of each side of a match. */
export { VERSUS };

/** Every mode and revision, in the order of the welcome screen. None is ever removed. */
export const MODES: readonly Mode[] = [
  BLOCKY,
  MASTER,
  TWENTY_G,
  TAP,
  DEATH,
  DEATH_2,
  MARATHON,
  SPRINT,
  ULTRA,
  DIG,
  DIG_2,
  ZEN,
  VERSUS,
  CLASSIC,
  CLUSTER,
];

export const MODE_NAMES: readonly string[] = [...new Set(MODES.map((mode) => mode.name))];

/** What a player may ask for: a name, or an older revision such as `death@1`. */
export const MODE_CHOICES: readonly string[] = [
  ...new Set([...MODE_NAMES, ...MODES.map(choiceOf)]),
];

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

/** The revision in which new games are played: a name's newest, or the one that an id gives. */
export function newestMode(name: string): Mode {
  return MODES.findLast((mode) => mode.name === name) ?? findMode(name);
}

/** How a player asks for this revision: by its bare name, unless there is a newer one. */
export function choiceOf(mode: Mode): string {
  return newestMode(mode.name) === mode ? mode.name : modeId(mode);
}

/** Whether a game's mode is asked for. A bare name asks for every revision, and no choice for all. */
export function isOfChoice(id: string, choice?: string): boolean {
  if (choice === undefined) return true;
  const mode = findMode(id);
  return choice === mode.name || choice === modeId(mode);
}
