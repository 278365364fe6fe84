// Turns the words of `drill` and `solve` into a drill.

import {
  CLEARS,
  type Drill,
  DRILL_WORDS,
  OPENERS,
  pageDrill,
  SECTIONS,
} from "../../game/drills/drills.ts";
import { ALL_GREY, fumenRowsOf, isClear } from "../../game/drills/goal.ts";
import { hasFumen, type StartingPosition } from "../../import/fumen.ts";
import { Failure, orError } from "../../replay/failure.ts";
import { unknownWord } from "../../replay/suggest.ts";
import { statOrNull } from "../files/paths.ts";
import { readFumen } from "./game.ts";

export interface DrillFlags {
  readonly page?: number;
  readonly clear?: number;
  readonly level?: number;
}

/**
 * A built-in one by its name, or else a fumen's page. `./tki` names a file called that. A clear with
 * neither is from an empty well.
 */
export async function drillOf(
  argument: string | undefined,
  { page, clear, level }: DrillFlags,
): Promise<{ drill: Drill; position?: StartingPosition }> {
  if (argument === undefined && clear === undefined) {
    throw new Failure("name a drill or give a fumen; blocky drill alone lists the drills");
  }
  argument ??= CLEARS.at(-1)!.name;
  const builtIn = builtInDrill(argument.toLowerCase(), level);
  if (builtIn && page !== undefined) throw new Failure("--page picks a page of a fumen");
  if (builtIn) return { drill: clear === undefined ? builtIn : clearOf(builtIn, clear) };
  const isFile = statOrNull(argument)?.isFile;
  if (!isFile && !hasFumen(argument)) {
    throw new Failure(unknownWord("no drill, fumen or file", argument, DRILL_WORDS));
  }
  const position =
    (await readFumen(argument, page, isFile ? argument : "the fumen"))[(page ?? 1) - 1];
  return { drill: ownDrill(position.rows, clear), position };
}

/** A section goes by its own name, or by its mode's with a level. */
function builtInDrill(name: string, level: number | undefined): Drill | undefined {
  const [, modeName, start = level ?? 0] = /^(.*?)(?:-(\d+))?$/s.exec(name)!;
  const sections = SECTIONS.find(([{ section }]) => section!.mode.name === modeName);
  if (!sections) {
    if (level === undefined) return [...OPENERS, ...CLEARS].find((drill) => drill.name === name);
    throw new Failure("--level picks a section of an arcade mode, as in: drill master --level 500");
  }
  if (level !== undefined && level !== Number(start)) {
    throw new Failure(`${name} names its level already; type: drill ${modeName} --level ${level}`);
  }
  const levels = sections.map(({ section }) => section!.level);
  if (levels.includes(Number(start))) return sections[levels.indexOf(Number(start))];
  throw new Failure(`a section of ${modeName} starts at one of the levels ${levels.join(" ")}`);
}

function clearOf(drill: Drill, rows: number): Drill {
  const [goal] = drill.goals;
  if (goal && isClear(goal) && fumenRowsOf(goal).length === rows) return drill;
  if (!goal || goal.hold) throw new Failure(`--clear ${rows} does not apply to ${drill.name}`);
  return pageDrill(fumenRowsOf(goal).filter((row) => /[^.]/.test(row)), rows);
}

function ownDrill(page: readonly string[], clear: number | undefined): Drill {
  const drill = orError(Failure, () => pageDrill(page, clear));
  if (!(drill instanceof Failure)) return drill;
  if (!drill.message.endsWith(ALL_GREY)) throw drill;
  throw new Failure(`${drill.message}; --clear ROWS asks for a perfect clear from it`);
}
