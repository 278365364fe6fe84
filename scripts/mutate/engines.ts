// Runs copies of the program: a changed one safely, and one that tells which rules a game uses.

import { dirname } from "node:path";
import { createContext, Script } from "node:vm";
import { changed } from "./changes.ts";
import type { Body, Mutant, Program } from "./program.ts";
import type * as subject from "./subject.ts";

export type Engine = typeof subject;

function load(code: string, onEnter?: (body: number) => void): Engine {
  const module = { exports: {} };
  new Function("module", "onEnter", code)(module, onEnter);
  return module.exports as Engine;
}

/** Far more than any game takes, but too little for an endless loop to use up the memory. */
const HANG_MS = 400;
const CALL = new Script("work()");
const CALLER = createContext();

/** Does some work with a changed engine. Null if it throws or hangs, which a change may well cause. */
export function unlessBroken<Result>(work: () => Result): Result | null {
  CALLER.work = work;
  try {
    return CALL.runInContext(CALLER, { timeout: HANG_MS });
  } catch {
    return null;
  }
}

/** Null if it cannot even start. */
export function loadMutant({ code }: Program, { change }: Mutant): Engine | null {
  return unlessBroken(() => load(changed(code, change)));
}

/** The functions that a game has run, and their folders. */
export type Reach = ReadonlySet<Body | string>;

/** A game that never runs a rule cannot notice a change to it, and so need not be tried. */
export class Coverage {
  private readonly engine: Engine;
  private readonly runAtLoad: Reach;
  private entered = new Set<Body>();

  constructor({ code, bodies }: Program) {
    const marks = bodies.map(({ start }, index) => ({
      at: start,
      from: "{",
      to: `{onEnter(${index});`,
    }));
    const marked = marks.sort((a, b) => b.at - a.at).reduce(changed, code);
    this.engine = load(marked, (index) => this.entered.add(bodies[index]));
    this.runAtLoad = this.entered;
  }

  reachOf(run: (engine: Engine) => unknown): Reach {
    const entered = this.entered = new Set<Body>();
    run(this.engine);
    return new Set([...entered, ...entered.values().map(({ file }) => dirname(file))]);
  }

  /** What a game must reach. A table is made at load, and any function of its folder may read it. */
  siteOf({ body, file }: Mutant): Body | string {
    return body && !this.runAtLoad.has(body) ? body : dirname(file);
  }
}
