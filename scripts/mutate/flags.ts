import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { failingAs } from "../../cli/output.ts";
import { Failure } from "../../replay/failure.ts";
import { ROOT } from "../bundle.ts";

const GAMES = 1000;
/** The full conformance set is too large to commit, but may lie beside the checkout. */
const OTHER_GAMES = ["fixtures/long", "fixtures/matches", "../shared/replays"];

export const USAGE = `Usage: deno task mutate [options] [path...]

Changes each number and operator of the rules in turn, and writes a replay for
each change that the suite misses. A path is a file or a folder of engine/.

  --check         write nothing, and exit with 1 if a change is missed
  --sample N      try only so many changes
  --seed N        choose the sample and the random games (default: 1)
  --games N       the random games of each mode (default: ${GAMES})
  --also PATH     search these replays, in place of the conformance games
  --suite FOLDER  the replays to test and add to (default: fixtures/replays)
`;

export interface Flags {
  readonly help?: boolean;
  readonly check?: boolean;
  readonly paths: readonly string[];
  readonly sample: number;
  readonly seed: number;
  readonly games: number;
  readonly also: readonly string[];
  readonly suite: string;
}

export function inProject(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

/** Throws a `Failure` for a mistake. */
export function readFlags(args: string[]): Flags {
  const options = {
    help: { type: "boolean", short: "h" },
    check: { type: "boolean" },
    sample: { type: "string" },
    seed: { type: "string" },
    games: { type: "string" },
    also: { type: "string", multiple: true },
    suite: { type: "string" },
  } as const;
  const { values, positionals } = failingAs(
    (cause) => new Failure(cause),
    () => parseArgs({ args, options, allowPositionals: true }),
  );
  const count = (name: "sample" | "seed" | "games"): number | undefined => {
    const text = values[name];
    if (text === undefined || /^\d+$/.test(text)) return text === undefined ? text : Number(text);
    throw new Failure(`--${name} takes a whole number`);
  };
  return {
    also: OTHER_GAMES.map(inProject).filter(existsSync),
    suite: inProject("fixtures/replays"),
    ...values,
    paths: positionals.length > 0 ? positionals : [inProject("engine")],
    sample: count("sample") ?? Infinity,
    seed: count("seed") ?? 1,
    games: count("games") ?? GAMES,
  };
}
