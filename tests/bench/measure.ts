import { median } from "../../cli/benchmark.ts";

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, Math.max(0, milliseconds)));
}

export function report(figure, value, target) {
  console.log(`${figure.padEnd(34)}${value.padEnd(47)} target: ${target}`);
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median milliseconds of measurements that take turns, after one round to warm caches. */
export async function interleaved(rounds, ...measurements) {
  const times = measurements.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, measure] of measurements.entries()) times[index].push(await measure());
  }
  return times.map((list) => median(list.slice(1)));
}

/** A start-up time, against that of Deno with an empty script. */
export async function startUpRatio(box, measure) {
  const script = box.write("empty.ts", "");
  const empty = () => timed(() => box.exec(Deno.execPath(), ["run", "-q", script]));
  const [base, time] = await interleaved(25, empty, measure);
  return `${(time / base).toFixed(1)} times (${time.toFixed(0)} ms against ${base.toFixed(0)} ms)`;
}
