// A folder of replays as a test suite: whether it notices a change, and adding a pin to it.

import { existsSync } from "node:fs";
import { located } from "../../cli/output.ts";
import { findSources, locatingFaults, noReplayIn, SourceReader } from "../../cli/store/sources.ts";
import { findMode } from "../../engine/modes.ts";
import { Failure } from "../../replay/failure.ts";
import { gamesOf, isMatch, type Opened, readReplay } from "../../replay/open.ts";
import { type Coverage, type Engine, type Reach, unlessBroken } from "./engines.ts";
import type { Pin } from "./pin.ts";
import type { Mutant } from "./program.ts";
import type { Script } from "./script.ts";

/** Throws a `Failure` for a replay that does not verify: it would seem to notice every change. */
export async function readReplays(paths: readonly string[]): Promise<Opened[]> {
  const { sources, empty } = await findSources(paths);
  if (empty.length > 0) throw new Failure(noReplayIn(empty[0]));
  const reader = new SourceReader();
  return sources.map((source) => {
    const opened = locatingFaults(source, () => readReplay(reader.read(source).slice()));
    const { status, error } = opened.replay.verdict;
    if (error) throw new Failure(located(source.file, error.line, `${status}: ${error.message}`));
    return opened;
  });
}

export function scriptsIn({ replay }: Opened): Script[] {
  return gamesOf(replay).map(({ header, log, verdict }) => ({
    setup: header.rules.setup,
    log,
    frames: verdict.frames,
  }));
}

interface Test {
  readonly reach: Reach;
  passes(engine: Engine): boolean;
}

export class Suite {
  private readonly tests: Test[] = [];

  constructor(private readonly folder: string, private readonly coverage: Coverage) {}

  include({ replay, bytes }: Opened): void {
    const passes = (engine: Engine): boolean =>
      (isMatch(replay) ? engine.verifyMatch : engine.verify)(bytes).status === "verified";
    this.tests.unshift({ passes, reach: this.coverage.reachOf(passes) });
  }

  notices(mutant: Mutant, engine: Engine): boolean {
    const { tests } = this;
    const site = this.coverage.siteOf(mutant);
    const index = tests.findIndex(({ reach, passes }) =>
      reach.has(site) && !unlessBroken(() => passes(engine))
    );
    // The next change is a neighbour of this one, so the same replay is likely to notice it.
    if (index > 0) tests.unshift(...tests.splice(index, 1));
    return index >= 0;
  }

  /** Writes a pin under a free name, and returns its path. */
  save({ script, text }: Pin, { rule, file, before, after }: Mutant): string {
    const folder = `${this.folder}/${findMode(script.setup.mode).name}/pins`;
    const stem = rule.replace(/(?<=[a-z])(?=[A-Z])|_/g, "-").toLowerCase();
    const pathOf = (number: number): string => `${folder}/${stem}-${number}.blocky`;
    let number = 1;
    while (existsSync(pathOf(number))) number++;

    const comment = [
      `Pins ${rule} in ${file}. It fails if`,
      `  ${before}`,
      "becomes",
      `  ${after}`,
    ];
    Deno.mkdirSync(folder, { recursive: true });
    Deno.writeTextFileSync(pathOf(number), comment.map((line) => `# ${line}\n`).join("") + text);
    return pathOf(number);
  }
}
