// `deno task mutate`: changes each number and operator of the rules in turn, and finds a replay for
// each change that the fixtures miss.

import { relative } from "node:path";
import { EXIT_BAD_INPUT, print, printLines, ProgressBar, warn } from "../../cli/output.ts";
import { Failure } from "../../replay/failure.ts";
import { isMatch, readReplay } from "../../replay/open.ts";
import { Dice } from "./dice.ts";
import { Coverage, loadMutant } from "./engines.ts";
import { type Flags, inProject, readFlags, USAGE } from "./flags.ts";
import { Games } from "./games.ts";
import { pinOf, shrunk } from "./pin.ts";
import { buildProgram, type Mutant, type Program } from "./program.ts";
import { readReplays, scriptsIn, Suite } from "./suite.ts";

const OUTCOMES = {
  caught: "caught by the replays",
  missed: "missed, though some game notices",
  unseen: "noticed by no game that was tried",
  unused: "in code that no game ran",
} as const;

interface Finding {
  readonly outcome: keyof typeof OUTCOMES;
  /** The replay that was written for it. */
  readonly path?: string;
}

class Trial {
  constructor(
    private readonly program: Program,
    private readonly suite: Suite,
    private readonly games: Games,
    /** A match claims what its sides send, which neither side's replay does. It is not shrunk. */
    private readonly matches: Suite,
    private readonly writes: boolean,
  ) {}

  run(mutant: Mutant): Finding {
    const { suite } = this;
    const engine = loadMutant(this.program, mutant);
    if (!engine || suite.notices(mutant, engine)) return { outcome: "caught" };
    const traces = this.games.runningCodeOf(mutant);
    for (const trace of traces) {
      const found = pinOf(engine, trace);
      if (!found) continue;
      if (!this.writes) return { outcome: "missed" };
      const pin = shrunk(engine, found);
      suite.include(readReplay(pin.text));
      return { outcome: "missed", path: suite.save(pin, mutant) };
    }
    if (this.matches.notices(mutant, engine)) return { outcome: "missed" };
    return { outcome: traces.length > 0 ? "unseen" : "unused" };
  }
}

function chooseMutants(all: readonly Mutant[], { paths, seed, sample }: Flags): Mutant[] {
  const isUnder = (path: string) => ({ file }: Mutant): boolean =>
    !relative(path, inProject(file)).startsWith("..");
  const stray = paths.find((path) => !all.some(isUnder(path)));
  if (stray) throw new Failure(`${stray} holds no rules; give a file or a folder of engine/`);
  const chosen = all.filter((mutant) => paths.some((path) => isUnder(path)(mutant)));
  new Dice(seed).shuffle(chosen);
  return chosen.slice(0, sample).sort((a, b) => a.change.at - b.change.at);
}

async function mutate(flags: Flags): Promise<number> {
  const program = await buildProgram();
  const mutants = chooseMutants(program.mutants, flags);
  const replays = await readReplays([flags.suite]);
  const others = await readReplays(flags.also);
  const coverage = new Coverage(program);
  const suite = new Suite(flags.suite, coverage);
  for (const replay of replays) suite.include(replay);
  const given = [...replays, ...others].flatMap(scriptsIn);
  const games = new Games(coverage, given, flags.games, flags.seed);
  const matches = new Suite(flags.suite, coverage);
  for (const other of others) if (isMatch(other.replay)) matches.include(other);
  const trial = new Trial(program, suite, games, matches, !flags.check);

  const counts = { caught: 0, missed: 0, unseen: 0, unused: 0 };
  using progress = new ProgressBar(`${mutants.length} changes`, mutants.length);
  for (const [index, mutant] of mutants.entries()) {
    const finding = trial.run(mutant);
    counts[finding.outcome]++;
    progress.update(index + 1);
    if (finding.outcome === "caught") continue;
    const place = `${index + 1}/${mutants.length}`;
    progress.interrupt(() => printLines([`${place} ${describe(finding, mutant)}`]));
  }
  progress.finish();
  const totals = Object.entries(counts).map(([outcome, count]) =>
    `${`${count}`.padStart(6)} ${outcome}: ${OUTCOMES[outcome as Finding["outcome"]]}`
  );
  printLines(["", ...totals]);
  return flags.check && counts.missed > 0 ? 1 : 0;
}

function describe({ outcome, path }: Finding, { file, line, before, after }: Mutant): string {
  const pinned = path ? `\n  wrote ${relative(".", path)}` : "";
  return `${outcome} ${file}:${line}  ${before}  ->  ${after}${pinned}`;
}

try {
  Deno.chdir(Deno.env.get("BLOCKY_CWD") || ".");
  const flags = readFlags(Deno.args);
  if (flags.help) print(USAGE);
  else Deno.exit(await mutate(flags));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  warn(error.message);
  Deno.exit(EXIT_BAD_INPUT);
}
