// Turns the words of `drill` and `solve` into a drill.

import {
  CLEARS,
  type Drill,
  DRILL_WORDS,
  OPENERS,
  pageDrill,
  SECTIONS,
} from "../../game/drills/drills.ts";
import { pictureOf } from "../../game/drills/goal.ts";
import { hasFumen, type StartingPosition } from "../../import/fumen.ts";
import { unknownWord } from "../../replay/suggest.ts";
import { statOrNull } from "../files/paths.ts";
import { UserError } from "../output.ts";
import { readFumen } from "./game.ts";

export interface DrillFlags {
  readonly page?: number;
  readonly clear?: number;
  readonly level?: number;
}

/** A built-in one by its name, or else a fumen's page. `./tki` names a file called that. */
export async function drillOf(
  argument: string,
  { page, clear, level }: DrillFlags,
): Promise<{ drill: Drill; position?: StartingPosition }> {
  const builtIn = builtInDrill(argument.toLowerCase(), level);
  if (builtIn && page !== undefined) throw new UserError("--page picks a page of a fumen");
  if (builtIn && clear === undefined) return { drill: builtIn };
  if (builtIn) {
    const [goal] = builtIn.goals;
    if (!goal) throw new UserError("--clear does not apply to a section");
    const rows = pictureOf(goal).map((row) => row.replaceAll("*", "."));
    return { drill: checked(pageDrill(rows.filter((row) => /[^.]/.test(row)), clear), clear) };
  }
  const isFile = statOrNull(argument)?.isFile;
  if (!isFile && !hasFumen(argument)) {
    throw new UserError(unknownWord("no drill, fumen or file", argument, DRILL_WORDS));
  }
  const position =
    (await readFumen(argument, page, isFile ? argument : "the fumen"))[(page ?? 1) - 1];
  return { drill: checked(pageDrill(position.rows, clear), clear), position };
}

/** A section goes by its own name, or by its mode's with a level. */
function builtInDrill(name: string, level: number | undefined): Drill | undefined {
  const [, modeName, start = level ?? 0] = /^(.*?)(?:-(\d+))?$/s.exec(name)!;
  const sections = SECTIONS.find(([{ section }]) => section!.mode.name === modeName);
  if (!sections) {
    if (level === undefined) return [...OPENERS, ...CLEARS].find((drill) => drill.name === name);
    throw new UserError(
      "--level picks a section of an arcade mode, as in: drill master --level 500",
    );
  }
  const levels = sections.map(({ section }) => section!.level);
  if (levels.includes(Number(start))) return sections[levels.indexOf(Number(start))];
  throw new UserError(`a section of ${modeName} starts at one of the levels ${levels.join(" ")}`);
}

function checked(drill: Drill | string, clear: number | undefined): Drill {
  if (typeof drill !== "string") return drill;
  const isGrey = clear === undefined && drill.includes("no coloured");
  throw noDrill(isGrey ? `${drill}; --clear ROWS asks for a perfect clear from it` : drill);
}

export function noDrill(cause: string): UserError {
  return new UserError(`this page is no drill: ${cause}`);
}
