// The games among which one is sought that notices a change: random ones, and those that were given.

import type { Mode } from "../../engine/mode.ts";
import { findMode, modeId, MODES } from "../../engine/modes.ts";
import { checksum } from "../../replay/format/checksum.ts";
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
  /** Each game is played when it is first needed, and then serves every change. */
  private readonly prepared = new Map<Script | string, Candidate>();

  constructor(
    private readonly coverage: Coverage,
    private readonly given: readonly Script[],
    private readonly perMode: number,
    private readonly seed: number,
  ) {}

  /** The games that run the code of a change. */
  *runningCodeOf(mutant: Mutant): Generator<Trace> {
    const site = this.coverage.siteOf(mutant);
    const folder = this.coverage.siteOf({ ...mutant, body: null });
    const modes = MODES.filter((mode) => this.random(mode, 0).reach.has(folder));
    for (const { trace, reach } of this.candidates(modes)) if (reach.has(site)) yield trace;
  }

  /** The random ones come first, since they are shorter. */
  private *candidates(modes: readonly Mode[]): Generator<Candidate> {
    for (let index = 0; index < this.perMode; index++) {
      for (const mode of modes) yield this.random(mode, index);
    }
    for (const script of modes.flatMap((mode) => this.givenIn(mode))) {
      yield this.prepare(script, () => script);
    }
  }

  private givenIn(mode: Mode): Script[] {
    return this.given.filter(({ setup }) => findMode(setup.mode) === mode);
  }

  /** A few branch off from a given game, which reaches what blind play never would. */
  private random(mode: Mode, index: number): Candidate {
    const name = `${modeId(mode)} ${this.seed} ${index}`;
    return this.prepare(name, () => {
      const dice = new Dice(checksum(name));
      const trunk = dice.oneIn(20) ? dice.pick(this.givenIn(mode)) : undefined;
      const start = trunk
        ? cutAt(trunk, trunk.frames - dice.skewed(trunk.frames))
        : { setup: randomSetup(mode, dice), log: new InputLog(), frames: 0 };
      return playOn(start, dice);
    });
  }

  private prepare(key: Script | string, play: () => Script): Candidate {
    return this.prepared.getOrInsertComputed(key, () => {
      const trace = traceOf(play());
      return { trace, reach: this.coverage.reachOf((engine) => firstDifference(engine, trace)) };
    });
  }
}
