// `deno task tune NAME [STEPS]` tunes one judge's weights, and writes them into the engine.
// Each run is seeded. `deno task bench:bot` then says whether they are any better.

import { fileURLToPath } from "node:url";
import { tuneDig } from "./dig.ts";
import { COURSES, tuneStacker } from "./stacker.ts";

interface Tuning {
  readonly file: string;
  readonly usualSteps: number;
  /** Gives the weights after each step. */
  run(steps: number): Iterable<unknown>;
}

const TUNINGS: Readonly<Record<string, Tuning>> = {
  dig: { file: "dig/weights.json", usualSteps: 40, run: tuneDig },
  classic: {
    file: "stacker/classic_weights.json",
    usualSteps: 8000,
    run: (steps) => tuneStacker(COURSES.classic, steps),
  },
  arcade: {
    file: "stacker/arcade_weights.json",
    usualSteps: 4000,
    run: (steps) => tuneStacker(COURSES.arcade, steps),
  },
};
const REPORTS = 40;

const [name = "", given] = Deno.args;
if (!Object.hasOwn(TUNINGS, name) || !/^[1-9]\d*$/.test(given ?? "1")) {
  console.error(`Usage: deno task tune ${Object.keys(TUNINGS).join("|")} [STEPS]`);
  Deno.exit(2);
}
const { file, usualSteps, run } = TUNINGS[name];
const steps = Number(given ?? usualSteps);
let weights: unknown;
let step = 0;
for (weights of run(steps)) {
  if (++step % Math.ceil(steps / REPORTS) === 0) console.log(`Step ${step} of ${steps}`);
}
const path = new URL(`../../engine/bot/${file}`, import.meta.url);
Deno.writeTextFileSync(path, `${JSON.stringify(weights)}\n`);
const formatter = new Deno.Command(Deno.execPath(), { args: ["fmt", "-q", fileURLToPath(path)] });
await formatter.spawn().status;
console.log(`Wrote engine/bot/${file}. Run deno task build for the page to have it too.`);
