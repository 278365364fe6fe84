// The games among which one is sought that notices a change: random ones, and those that were given.

import type { Mode } from "../../engine/mode.ts";
import { findMode, modeId, MODES } from "../../engine/modes.ts";
import { checksum } from "../../replay/format/checksum.ts";
import { dirname } from "node:path";
import { InputLog } from "../../replay/format/input.ts";
import { Dice } from "./dice.ts";
import type { Coverage, Reach } from "./engines.ts";
import { playOn } from "./players.ts";
import type { Mutant } from "./program.ts";
import { cutAt, firstDifference, type Script, type Trace, traceOf } from "./script.ts";
import { randomSetup } from "./setups.ts";

interface Candidate {
  readonly trace: Trace;
  readonly reach: Reach;
}

export class Games {
  /** A mode's games are played when they are first needed, and then serve every change. */
  private readonly byMode = new Map<Mode, Candidate[]>();
  private readonly byFolder = new Map<string, Candidate[]>();

  constructor(
    private readonly coverage: Coverage,
    private readonly given: readonly Script[],
    private readonly perMode: number,
    private readonly seed: number,
  ) {}

  /** The games that run the code of a change, with the fewest inputs first. */
  runningCodeOf(mutant: Mutant): Trace[] {
    const site = this.coverage.siteOf(mutant);
    return this.byFolder.getOrInsertComputed(dirname(mutant.file), (folder) => this.using(folder))
      .filter(({ reach }) => reach.has(site))
      .map(({ trace }) => trace);
  }

  private using(folder: string): Candidate[] {
    return MODES.filter((mode) => this.prepare(this.random(mode, 0, [])).reach.has(folder))
      .flatMap((mode) => this.byMode.getOrInsertComputed(mode, () => this.gamesIn(mode)))
      .sort((a, b) => a.trace.log.inputs.length - b.trace.log.inputs.length);
  }

  private gamesIn(mode: Mode): Candidate[] {
    const given = this.given.filter(({ setup }) => findMode(setup.mode) === mode);
    const random = Array.from({ length: this.perMode }, (_, n) => this.random(mode, n, given));
    return [...random, ...given].map((script) => this.prepare(script));
  }

  /** A few branch off from a given game, which reaches what blind play never would. */
  private random(mode: Mode, index: number, trunks: readonly Script[]): Script {
    const dice = new Dice(checksum(`${modeId(mode)} ${this.seed} ${index}`));
    const trunk = trunks.length > 0 && dice.oneIn(30) && dice.pick(trunks);
    const start = trunk
      ? cutAt(trunk, trunk.frames - dice.skewed(trunk.frames))
      : { setup: randomSetup(mode, dice), log: new InputLog(), frames: 0 };
    return playOn(start, dice);
  }

  private prepare(script: Script): Candidate {
    const trace = traceOf(script);
    return { trace, reach: this.coverage.reachOf((engine) => firstDifference(engine, trace)) };
  }
}
